"""The limits on what players download and wait for, which the tests and the benchmark check."""

# Sizes are in bytes, as GitHub Pages sends them.
FIRST_VISIT_IN_ENGLISH = 300_000
FIRST_VISIT_IN_ANY_LANGUAGE = 310_000
OFFLINE_COPY = 2_000_000
PYODIDE_SITE = 7_000_000
# A server sends ten packets, 14,600 bytes with the headers, before it waits for an answer. A page
# that fits in them is painted a round trip sooner. To make room, move styles to drawn.css.
FIRST_ROUND_TRIP = 14_000

# Times are multiples of the time that an empty PyScript page takes to start.
FIRST_START_IN_ENGLISH = 1.05
FIRST_START_IN_ANY_LANGUAGE = 1.1
FIRST_START_BY_A_DECKS_LINK = 1.4
REPEAT_START = 1.3
FIRST_TAP = 0.3

# Starting a game or opening Set-up with a full shelf, as a multiple of the time with no decks.
WITH_A_FULL_SHELF = 1.2

CHOICE = 50  # milliseconds that a computer may take to choose a card
