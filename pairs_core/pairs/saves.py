"""Where Pairs keeps its set-up and its saved games."""

from pairs_core.pairs.options import OPTIONS
from pairs_core.play.saves import Saves
from pairs_core.seats import PERSON

SAVES = Saves("pairs", OPTIONS, [PERSON])
