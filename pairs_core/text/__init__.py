"""Whole sentences for players, in English and marked for translation.

Each module has the sentences of one subject. This one has those that any game may need.
"""

from pairs_core.cards import RANKS, SUITS
from pairs_core.language import _, current, formatted, ngettext, pgettext
from pairs_core.seats import Seat, is_usable_name, people
from pairs_core.table import ORDINARY, Sitting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


_RANKS = (
    # Translators: the thirteen ranks are nouns, written as in the middle of a sentence. Each is
    # only ever the {rank} of "{rank} of {suit}". Use your own names for the courts.
    pgettext("rank", "ace"),
    pgettext("rank", "two"),
    pgettext("rank", "three"),
    pgettext("rank", "four"),
    pgettext("rank", "five"),
    pgettext("rank", "six"),
    pgettext("rank", "seven"),
    pgettext("rank", "eight"),
    pgettext("rank", "nine"),
    pgettext("rank", "ten"),
    pgettext("rank", "jack"),
    pgettext("rank", "queen"),
    pgettext("rank", "king"),
)
_SUITS = (
    # Translators: the four suits are used only in "{rank} of {suit}", so give that form.
    pgettext("suit", "clubs"),
    pgettext("suit", "diamonds"),
    pgettext("suit", "hearts"),
    pgettext("suit", "spades"),
)
RANK_NAMES, SUIT_NAMES = dict(zip(RANKS, _RANKS)), dict(zip(SUITS, _SUITS))
LEVEL_NAMES = {
    # Translators: how well a computer plays. Each level stands alone, under its name.
    "easy": pgettext("level", "Easy"),
    "normal": pgettext("level", "Normal"),
    "hard": pgettext("level", "Hard"),
}
# Translators: a computer player, named after the animal that is its face. Keep it short.
COMPUTER_NAMES = (_("Heron"), _("Otter"), _("Puffin"), _("Turtle"), _("Seal"), _("Beaver"))
ORIGIN_LABELS = {
    ORDINARY: "",
    # Translators: a deal is one shuffle of the cards. This one came from somebody's link.
    "link": _("Shared deal"),
    # Translators: the day's game, which has the same cards for everyone.
    "daily": _("Daily deal"),
    # Translators: a noun, for a game with the same cards as an earlier one.
    "replay": pgettext("kind of game", "Replay"),
}
# Translators: labels the seat and score of the only person playing. Address a child.
YOU = _("You")

# Translators: a best is the player's lowest number of turns.
NOT_KEEPING = _("This browser is not keeping your games or bests.")
TAP_TO_GO_ON = _("Tap to go on.")
ERASED = _("Everything has been erased.")
# Translators: Undo is a button.
UNDO_OFFERED = _("Undo brings your last game back.")
PRACTICE = _("A deal played before is only practice.")
FAULT = _("Sorry, something went wrong. Your game is safe: carry on from here.")
STILL_LOADING = _("Still loading part of the game. Nothing is lost: wait, or reload the page.")

FOREIGN = "\x01"
RIGHT_TO_LEFT = any(0x590 <= ord(letter) < 0x900 for letter in YOU)


def listed(items: list[str]) -> str:
    """Joins items into a list, as in "a, b and c"."""
    if len(items) < 2:
        return "".join(items)
    return formatted("list", *items) or f"{', '.join(items[:-1])} and {items[-1]}"


def with_commas(parts: list[str]) -> str:
    """Joins separate facts with commas, as in a label. Empty ones are left out."""
    # Translators: what goes between separate facts, as in "face down, row 1, column 2".
    return pgettext("separator", ", ").join([part for part in parts if part])


def running(sentences: list[str]) -> str:
    """Joins sentences, skipping empty ones. No space follows a full-width stop, which has one."""
    return "".join([s if s[-1] in "。！？" else s + " " for s in sentences if s]).rstrip(" ")


def titled(title: str, details: str) -> str:
    # Translators: only punctuation, between a title and its facts: "New game: 6 pairs".
    return _("{title}: {details}").format(title=title, details=details)


def with_full_stop(words: str) -> str:
    # Translators: only punctuation, to end a card's name or a list of facts.
    return _("{words}.").format(words=words)


def pair_count(count: int) -> str:
    # Translators: pairs of cards. It stands alone, or among other facts with commas between.
    return ngettext("{count} pair", "{count} pairs", count).format(count=count)


def card_name(card: str) -> str:
    # Translators: a playing card, with no article: "queen of hearts".
    return _("{rank} of {suit}").format(rank=RANK_NAMES[card[0]], suit=SUIT_NAMES[card[1]])


def usual_name(is_person: bool, place: int, alone: bool) -> str:
    if not is_person:
        return COMPUTER_NAMES[place]
    # Translators: the name of a person, of any gender, who has not typed one.
    return YOU if alone else _("Player {number}").format(number=place + 1)


def plain_names(
    lineup: list[Seat], unnamed: "Callable[[bool, int, bool], str]" = usual_name
) -> list[str]:
    """Names each place in the line-up. No two names are alike, and typed names come first."""
    alone = len(people(lineup)) == 1
    given = [seat.name if seat.is_person and is_usable_name(seat.name) else "" for seat in lineup]
    called: list[str] = []
    for place, seat in enumerate(lineup):
        name = given[place] or unnamed(seat.is_person, place, alone)
        if not seat.is_person:
            free = COMPUTER_NAMES[place:] + COMPUTER_NAMES[:place]
            name = next(name for name in free if name not in given + called)
        while name in called or (name in given and name != given[place]):
            name = f"{name} {place + 1}"
        called.append(name)
    return called


def lineup_names(lineup: list[Seat]) -> list[str]:
    """Names each place in the line-up, in a form that is safe to put in a sentence."""
    return [
        name if name == YOU and not is_usable_name(seat.name) else isolated(name)
        for seat, name in zip(lineup, plain_names(lineup))
    ]


def names(sitting: Sitting) -> list[str]:
    """Returns the names from `lineup_names` by seat, which is the order of play."""
    called = lineup_names(sitting.lineup)
    return [called[sitting.place(seat)] for seat in range(len(called))]


def is_you(name: str) -> bool:
    """Whether this name is the "You" given to a lone person who has typed no name."""
    return name == YOU


def isolated(name: str) -> str:
    """Wraps a player's text in Unicode isolates if needed, to make it safe in a sentence.

    That stops it from reordering the words around it, or from being mistaken for "You".
    """
    mixed = RIGHT_TO_LEFT or any(ord(letter) >= 0x590 for letter in name)
    return f"\u2068{name}\u2069" if mixed or (name == YOU and is_usable_name(name)) else name


def in_language(code: str, word: str) -> str:
    """Marks a word that is not in the page's language, for the page to tag and voice."""
    return word if code in ("", current()) else f"{FOREIGN}{code} {word}{FOREIGN}"


def runs(words: str) -> list[tuple[str, str]]:
    """Splits a sentence into (text, language code) runs. The page's language has the code ""."""
    found = []
    for number, run in enumerate(words.split(FOREIGN)):
        code, _, word = run.partition(" ")
        found.append((word, code) if number % 2 else (run, ""))
    return found


def unmarked(words: str) -> str:
    return "".join([run for run, _ in runs(words)])


def whose_turn(name: str) -> str:
    # Translators: {name}, here and everywhere, cannot be declined and may be of any gender. The
    # present tense, or a colon ("Turn: {name}."), often helps.
    return _("Your turn.") if is_you(name) else _("{name}’s turn.").format(name=name)


def winners_line(called: list[str], winners: list[int]) -> str:
    who = [called[seat] for seat in winners]
    if len(who) == 1:
        # Translators: the present tense avoids the winner's gender.
        return _("You win!") if is_you(who[0]) else _("{name} wins!").format(name=who[0])
    if YOU not in who:
        # Translators: a tie between two to six players, of any gender.
        return _("{names} share the win!").format(names=listed(who))
    # Translators: "You" when it is not the first of a list: "Otter and you".
    who[1:] = [pgettext("later in a list", "you") if is_you(name) else name for name in who[1:]]
    # Translators: a tie, where {names} is "You and Otter" or "Otter and you".
    return pgettext("with you", "{names} share the win!").format(names=listed(who))


def next_to_play(called: list[str]) -> str:
    # Translators: New game is a button. {names} is a list of players, and cannot be declined.
    said = _("This game is not finished yet. New game will seat: {names}.")
    return said.format(names=listed(called))


def broken_link(cause: str) -> str:
    # Translators: {cause} is one of the messages with the context "broken link".
    return _("That link is broken: {cause}. Here is an ordinary game.").format(cause=cause)
