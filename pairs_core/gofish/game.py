"""Describes Go Fish to the code that all games share."""

from pairs_core.gofish import records
from pairs_core.gofish.decks import DEALING
from pairs_core.gofish.presets import PRESETS
from pairs_core.gofish.saves import SAVES
from pairs_core.language import pgettext
from pairs_core.play.game import Game

# Translators: your own short name for the game of asking for cards.
_TITLE = pgettext("game", "Go Fish")
GO_FISH = Game(_TITLE, "go-fish.html", SAVES, PRESETS, DEALING, records.ALL, records.blocks)
