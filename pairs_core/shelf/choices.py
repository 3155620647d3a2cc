"""Where the choices for sharing a deck are remembered."""

from pairs_core.saves.checks import mapping
from pairs_core.saves.store import Record

SHARING = Record("sharing:", mapping)  # by the deck's key: what was chosen, by name
