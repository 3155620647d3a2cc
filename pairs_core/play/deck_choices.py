"""The decks that both games offer, as choices of an option."""

from pairs_core.language import _
from pairs_core.options import Option
from pairs_core.play.languages import LANGUAGES

PLAYING_CARDS = _("Playing cards")
# In these decks, the two cards of a pair look the same.
_ONE_FACE_DECKS = (
    ("cards", PLAYING_CARDS),
    ("animals", _("Animals")),
    ("food", _("Food")),
    # Translators: a deck of vehicles, as a child would say it.
    ("vehicles", _("Things that go")),
    # Translators: a deck with pictures of all kinds of things.
    ("mixed", _("All sorts")),
)
_TWO_FACE_DECKS = (
    # Translators: a deck of numbers and dots.
    ("counting", _("Counting")),
    # Translators: a deck of the Latin letters, A to Z.
    ("letters", _("Letters")),
    ("words", _("Words")),
    # Translators: a deck of additions.
    ("sums", _("Sums")),
    # Translators: a deck of subtractions, as a child would say it.
    ("takeaway", _("Take away")),
    ("times", _("Times tables")),
    ("dividing", _("Dividing")),
)
ONE_FACE = tuple([key for key, label in _ONE_FACE_DECKS])
WORDS = Option(
    "words",
    _("Language of the Words deck"),
    # Translators: the first in a list of languages.
    (("page", _("Same as the page")),) + LANGUAGES,
    "page",
)
# What a side of a deck can show, and what the two sides of the Words deck usually show.
SHOWS = ("all", "word", "picture", "sound")
SIDES_OF_WORDS = "picture-word"


def deck_option(*of_one_game: tuple[str, str]) -> Option:
    # Translators: a deck that the player has made.
    own = ("own", _("Your own"))
    choices = _ONE_FACE_DECKS + of_one_game + _TWO_FACE_DECKS + (own,)
    return Option("deck", _("Deck"), choices, "cards")
