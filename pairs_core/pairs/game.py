"""Describes Pairs to the code that all games share."""

from pairs_core.language import pgettext
from pairs_core.pairs import progress, records
from pairs_core.pairs.daily import CALENDARS
from pairs_core.pairs.decks import DEALING
from pairs_core.pairs.presets import PRESETS
from pairs_core.pairs.saves import SAVES
from pairs_core.play.game import Game

# Translators: your own short name for the game of finding pairs, also called Memory.
_TITLE = pgettext("game", "Pairs")
_RESULTS = records.ALL + [CALENDARS]
PAIRS = Game(
    _TITLE, "./", SAVES, PRESETS, DEALING, _RESULTS, progress.blocks, progress.blocks_of_person
)
