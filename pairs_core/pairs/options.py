"""What can be chosen in Pairs."""

from pairs_core.language import _
from pairs_core.options import Option, Options
from pairs_core.play.deck_choices import ONE_FACE_DECKS, OWN_DECK
from pairs_core.play.languages import LANGUAGES

GRID = Option("pairs", _("Number of pairs"), tuple([(n, str(n)) for n in (2, 4, 6, 8, 12)]), 6)
DECK = Option(
    "faces",
    _("Deck"),
    ONE_FACE_DECKS
    + (
        # Translators: a deck of numbers and dots.
        ("counting", _("Counting")),
        # Translators: a deck of the Latin letters, A to Z.
        ("letters", _("Letters")),
        ("words", _("Words")),
        # Translators: a deck of additions.
        ("sums", _("Sums")),
        ("times", _("Times tables")),
        OWN_DECK,
    ),
    "cards",
    link="deck",
)
ONE_FACE = tuple([key for key, label in ONE_FACE_DECKS])
WORDS = Option(
    "words",
    _("Language of the Words deck"),
    # Translators: the first in a list of languages.
    (("page", _("Same as the page")),) + LANGUAGES,
    "page",
)
# A preset chooses this, so players never see its labels.
LOOK = Option("look", "First look at the cards", ((False, "No"), (True, "Yes")), False)
OPTIONS = Options([GRID, DECK, WORDS, LOOK], version_1={"pairs": (6, 8, 12)})
