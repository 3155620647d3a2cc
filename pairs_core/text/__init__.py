"""Whole sentences for players, kept together and ready for translation.

This module has what both games say; `text.pairs` and `text.gofish` have the rest.
"""

from pairs_core.cards import RANKS, SUITS
from pairs_core.seats import people
from pairs_core.table import Sitting

RANK_NAMES = dict(
    zip(RANKS, "ace two three four five six seven eight nine ten jack queen king".split())  # noqa: SIM905
)
SUIT_NAMES = dict(zip(SUITS, ("clubs", "diamonds", "hearts", "spades")))
LEVEL_NAMES = {"easy": "Easy", "normal": "Normal", "hard": "Hard"}
COMPUTER_NAMES = ("Heron", "Otter", "Puffin", "Turtle")
ORIGIN_LABELS = {"own": "", "link": "Shared deal", "daily": "Daily deal", "replay": "Replay"}
YOU = "You"

NOT_KEEPING = "This browser is not keeping your games or bests."
COPIED = "Copied. Paste it to a friend."
COPY_BY_HAND = "Copy this to share it:"
NO_VOICE = "This device has no voice of its own, so nothing can be read aloud."
SPEECH_ON = "Moves will be read aloud."
BACKED_UP = "Your backup has been downloaded."
ERASED = "Everything has been erased."
UNREADABLE = "it could not be read"
GO_BACK = "Back to your game"
TAP_TO_GO_ON = "Tap to go on."


def sentence(words: str) -> str:
    return words[:1].upper() + words[1:]


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def listed(items: list[str]) -> str:
    return "".join(items) if len(items) < 2 else f"{', '.join(items[:-1])} and {items[-1]}"


def card_name(card: str) -> str:
    return f"{RANK_NAMES[card[0]]} of {SUIT_NAMES[card[1]]}"


def usual_name(is_person: bool, place: int, alone: bool) -> str:
    if not is_person:
        return COMPUTER_NAMES[place]
    return YOU if alone else f"Player {place + 1}"


def names(sitting: Sitting) -> list[str]:
    """What each seat is called. No two are called the same."""
    alone, called = len(people(sitting.lineup)) == 1, []
    for place, seat in enumerate(sitting.lineup):
        name = (seat.name if seat.is_person else "") or usual_name(seat.is_person, place, alone)
        while name in called:
            name = f"{name} {place + 1}"
        called.append(name)
    return [_isolated(called[sitting.place(seat)]) for seat in range(len(called))]


def _isolated(name: str) -> str:
    """Keeps a right-to-left name from reordering the sentence around it."""
    return f"\u2068{name}\u2069" if any(ord(letter) >= 0x590 for letter in name) else name


def as_object(name: str) -> str:
    return "you" if name == YOU else name


def whose_turn(name: str) -> str:
    return "Your turn." if name == YOU else f"{name}’s turn."


def winners_line(called: list[str], winners: list[int]) -> str:
    if len(winners) > 1:
        return sentence(f"{listed([as_object(called[seat]) for seat in winners])} share the win!")
    return "You win!" if called[winners[0]] == YOU else f"{called[winners[0]]} wins!"


def scores_line(called: list[str], scores: list[int], noun: str) -> str:
    order = sorted(range(len(scores)), key=lambda seat: (-scores[seat], seat))
    return ", ".join([f"{called[seat]}: {counted(scores[seat], noun)}" for seat in order]) + "."


def seat_field(place: int) -> str:
    return f"Player {place + 1}"


def name_field(place: int) -> str:
    return f"Name of player {place + 1}"


def grid_record(games: int, turns: int, best: int | None) -> str:
    parts = [counted(games, "game") if games else "No games yet"]
    if best:
        parts.append(f"best {best}")
    if games:
        tenths = (20 * turns + games) // (2 * games)
        parts.append(f"average {tenths // 10}.{tenths % 10}")
    return ", ".join(parts)


def broken_link(cause: str) -> str:
    return f"That link is broken: {cause}. Here is an ordinary game."


def not_restored(cause: str) -> str:
    return f"That file was not restored: {cause}. Nothing has changed."


def restored(damaged: int) -> str:
    if damaged:
        return f"Your backup has been restored, except for {counted(damaged, 'damaged value')}."
    return "Your backup has been restored."


def streak_line(days: int, longest: int) -> str:
    if not longest:
        return "Finish a daily deal to start a streak."
    return f"Daily streak: {counted(days, 'day')}. Longest: {counted(longest, 'day')}."


def chart_label(pairs: int, games: list[tuple[int, int]]) -> str:
    scores = "; ".join([f"{turns} against {par}" for turns, par in games])
    return f"Turns against par with {pairs} pairs, oldest first: {scores}."
