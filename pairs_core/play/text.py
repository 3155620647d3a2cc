"""Whole sentences for players that any game may need. The sheets' are in `sheet_words`."""

from pairs_core.cards import RANKS, SUITS
from pairs_core.seats import Seat, is_usable_name, people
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
GO_BACK = "Back to your game"
TAP_TO_GO_ON = "Tap to go on."
ERASED = "Everything has been erased."
UNDO_OFFERED = "Undo brings your last game back."
PRACTICE = "A deal played before is only practice."
FAULT = "Sorry, something went wrong. Your game is safe: carry on from here."
STILL_LOADING = "Still loading part of the game. Nothing is lost: wait, or reload the page."


def sentence(words: str) -> str:
    return words[:1].upper() + words[1:]


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def listed(items: list[str]) -> str:
    return "".join(items) if len(items) < 2 else f"{', '.join(items[:-1])} and {items[-1]}"


def with_commas(parts: list[str]) -> str:
    """Separate facts, as in a label. Empty ones are left out."""
    return ", ".join([part for part in parts if part])


def card_name(card: str) -> str:
    return f"{RANK_NAMES[card[0]]} of {SUIT_NAMES[card[1]]}"


def usual_name(is_person: bool, place: int, alone: bool) -> str:
    if not is_person:
        return COMPUTER_NAMES[place]
    return YOU if alone else f"Player {place + 1}"


def plain_names(lineup: list[Seat]) -> list[str]:
    """What each place is called. No two are called the same, and people have the first choice."""
    alone = len(people(lineup)) == 1
    given = [seat.name if seat.is_person and is_usable_name(seat.name) else "" for seat in lineup]
    called: list[str] = []
    for place, seat in enumerate(lineup):
        name = given[place] or usual_name(seat.is_person, place, alone)
        if not seat.is_person:
            free = COMPUTER_NAMES[place:] + COMPUTER_NAMES[:place]
            name = next(name for name in free if name not in given + called)
        while name in called or (name in given and name != given[place]):
            name = f"{name} {place + 1}"
        called.append(name)
    return called


def names(sitting: Sitting) -> list[str]:
    """What each seat is called, ready to go in a sentence."""
    called = plain_names(sitting.lineup)
    return [isolated(called[sitting.place(seat)]) for seat in range(len(called))]


def is_you(name: str) -> bool:
    """Whether one of `names` is the only person, who has no name and is spoken to."""
    return name == YOU


def isolated(name: str) -> str:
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


def broken_link(cause: str) -> str:
    return f"That link is broken: {cause}. Here is an ordinary game."
