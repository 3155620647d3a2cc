"""Describes Go Fish to the code that all games share."""

from pairs_core.gofish.options import OPTIONS
from pairs_core.language import pgettext
from pairs_core.play.game import Game
from pairs_core.seats import PERSON

# Translators: your own short name for the game of asking for cards.
_TITLE = pgettext("game", "Go Fish")
GO_FISH = Game("gofish", _TITLE, "go-fish.html", OPTIONS, [PERSON, "normal"])
