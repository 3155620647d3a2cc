"""The list of games. No other shared code names a particular game, apart from the migrations."""

from pairs_core.gofish.game import GO_FISH
from pairs_core.pairs.game import PAIRS

GAMES = (PAIRS, GO_FISH)
