"""What a rank is called in each of its roles in a sentence of Go Fish.

`names` has a deck's name for each card. It is empty for playing cards.
"""

from pairs_core.cards import RANKS
from pairs_core.language import _, pgettext
from pairs_core.play import text

TYPE_CHECKING = False
if TYPE_CHECKING:
    Names = dict[str, str] | None

_ASKED = (
    # Translators: these are the {ranks} of "{name} asked {other} for {ranks}.", and of every
    # other message about asking.
    pgettext("asked for", "aces"),
    pgettext("asked for", "twos"),
    pgettext("asked for", "threes"),
    pgettext("asked for", "fours"),
    pgettext("asked for", "fives"),
    pgettext("asked for", "sixes"),
    pgettext("asked for", "sevens"),
    pgettext("asked for", "eights"),
    pgettext("asked for", "nines"),
    pgettext("asked for", "tens"),
    pgettext("asked for", "jacks"),
    pgettext("asked for", "queens"),
    pgettext("asked for", "kings"),
    # Translators: the same with a picture deck. {picture} is a name that cannot be declined.
    pgettext("asked for", "“{picture}” cards"),
)
_ONE = (
    # Translators: these are the {cards} of "{name} gave {other} {cards}.", and the {card} of
    # "{name} caught {card} in the pond!"
    pgettext("one card", "an ace"),
    pgettext("one card", "a two"),
    pgettext("one card", "a three"),
    pgettext("one card", "a four"),
    pgettext("one card", "a five"),
    pgettext("one card", "a six"),
    pgettext("one card", "a seven"),
    pgettext("one card", "an eight"),
    pgettext("one card", "a nine"),
    pgettext("one card", "a ten"),
    pgettext("one card", "a jack"),
    pgettext("one card", "a queen"),
    pgettext("one card", "a king"),
    # Translators: the same with a picture deck. {picture} is a name that cannot be declined.
    pgettext("one card", "one “{picture}” card"),
)
_OF_A_SET = (
    # Translators: these are the {ranks} of "a pair of {ranks}" and "a book of {ranks}".
    pgettext("of a set", "aces"),
    pgettext("of a set", "twos"),
    pgettext("of a set", "threes"),
    pgettext("of a set", "fours"),
    pgettext("of a set", "fives"),
    pgettext("of a set", "sixes"),
    pgettext("of a set", "sevens"),
    pgettext("of a set", "eights"),
    pgettext("of a set", "nines"),
    pgettext("of a set", "tens"),
    pgettext("of a set", "jacks"),
    pgettext("of a set", "queens"),
    pgettext("of a set", "kings"),
    # Translators: the same with a picture deck. {picture} is a name that cannot be declined.
    pgettext("of a set", "“{picture}” cards"),
)


def plural(rank: str, names: "Names" = None) -> str:
    """As it is asked for."""
    return _form(_ASKED, rank, names)


def of_a_set(rank: str, names: "Names" = None) -> str:
    return _form(_OF_A_SET, rank, names)


def some(rank: str, count: int = 1, names: "Names" = None) -> str:
    if count <= 1:
        return _form(_ONE, rank, names)
    # Translators: {ranks} is in its "asked for" form. If a number cannot agree with every rank,
    # write "{ranks} (2 cards)".
    several = (_("two {ranks}"), _("three {ranks}"), _("four {ranks}"))
    return several[count - 2].format(ranks=plural(rank, names))


def cards_named(cards: list[str], names: "Names" = None) -> str:
    return text.listed(
        [text.isolated(names[card]) if names else text.card_name(card) for card in cards]
    )


def _form(forms: tuple[str, ...], rank: str, names: "Names") -> str:
    if names:
        return forms[-1].format(picture=text.isolated(names[rank + "C"]))
    return forms[RANKS.index(rank)]
