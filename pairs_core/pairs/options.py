"""What can be chosen in Pairs."""

from pairs_core.language import _
from pairs_core.options import Option, Options
from pairs_core.play.deck_choices import ONE_FACE_DECKS, OWN_DECK
from pairs_core.play.languages import LANGUAGES

# The labels of GRID and LOOK are not translated, because the page's HTML has the words for them.
GRID = Option(
    "pairs", "Grid", ((2, "2 pairs"), (4, "4 pairs"), (6, "Short"), (8, "Medium"), (12, "Long")), 6
)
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
LOOK = Option("look", "First look at the cards", ((False, "No"), (True, "Yes")), False)
OPTIONS = Options([GRID, DECK, WORDS, LOOK], version_1={"pairs": (6, 8, 12)})
