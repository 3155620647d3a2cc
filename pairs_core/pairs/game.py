"""Describes Pairs to the code that all games share."""

from pairs_core.language import pgettext
from pairs_core.pairs.options import OPTIONS
from pairs_core.play.game import Game
from pairs_core.seats import PERSON

# Translators: your own short name for the game of finding pairs, also called Memory.
_TITLE = pgettext("game", "Pairs")
PAIRS = Game("pairs", _TITLE, "./", OPTIONS, [PERSON])
