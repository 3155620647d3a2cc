"""How large a list and its decks can be. Lengths are in characters."""

MAX_PAIRS = 300  # in one deck
MAX_SIDE = 150
MAX_NAME = 60
MAX_ROWS = 5000  # in one list, under its heading
MAX_LINES = 4 * MAX_ROWS  # there may be blank lines between rows, and line breaks in cells
MAX_LINE = 200_000  # a whole list may be on one line
MAX_TEXT = 2_000_000
