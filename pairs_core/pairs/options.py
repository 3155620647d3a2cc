"""What can be chosen in Pairs."""

from pairs_core.options import Option, Options

GRID = Option(
    "pairs", "Grid", ((2, "2 pairs"), (4, "4 pairs"), (6, "Short"), (8, "Medium"), (12, "Long")), 6
)
DECK = Option(
    "faces",
    "Deck",
    (
        ("cards", "Playing cards"),
        ("animals", "Animals"),
        ("food", "Food"),
        ("vehicles", "Things that go"),
        ("counting", "Counting"),
        ("letters", "Letters"),
        ("words", "Words"),
        ("sums", "Sums"),
        ("times", "Times tables"),
        ("own", "Your own"),
    ),
    "cards",
    link="deck",
)
ONE_FACE = ("cards", "animals", "food", "vehicles")
LOOK = Option("look", "First look at the cards", ((False, "No"), (True, "Yes")), False)
OPTIONS = Options([GRID, DECK, LOOK], version_1={"pairs": (6, 8, 12)})
