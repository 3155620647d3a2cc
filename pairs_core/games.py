"""The games. No other shared code names one."""

from pairs_core.gofish.game import GO_FISH
from pairs_core.pairs.game import PAIRS

GAMES = (PAIRS, GO_FISH)
