"""Where the choices that are made on the decks' page are remembered."""

from pairs_core.saves.checks import mapping, sequence
from pairs_core.saves.store import Record

SHARING = Record("sharing:", mapping)  # by the deck's key: what was chosen, by name
TERM_TABLE = Record("term-table", sequence)  # the names of the subjects that it leaves out
