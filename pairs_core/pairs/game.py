"""Pairs, as shared code sees it."""

from pairs_core.language import pgettext
from pairs_core.pairs.options import OPTIONS
from pairs_core.play.game import Game
from pairs_core.play.world import World
from pairs_core.saves.store import Record
from pairs_core.seats import PERSON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pairs_core.play.progress import Block


def _results() -> list[Record]:
    from pairs_core.pairs.records import ALL

    return ALL


def _progress(world: World, game: Game) -> "list[Block]":
    from pairs_core.pairs.progress import blocks

    return blocks(world, game)


# Translators: your own short name for the game of finding pairs, also called Memory.
_TITLE = pgettext("game", "Pairs")
PAIRS = Game("pairs", _TITLE, "./", OPTIONS, [PERSON], _results, _progress)
