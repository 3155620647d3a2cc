"""Go Fish on the Progress sheet."""

from pairs_core.gofish import records
from pairs_core.play import sheet_words as words
from pairs_core.play import text
from pairs_core.play.game import Game
from pairs_core.play.progress import Block, outcomes, wins_by_person
from pairs_core.play.world import World
from pairs_core.seats import LEVELS


def blocks(world: World, game: Game) -> list[Block]:
    store = world.store
    rows = [
        outcomes(text.LEVEL_NAMES[level], store.read(records.AGAINST[level])) for level in LEVELS
    ]
    against = Block("table", words.AGAINST_COMPUTERS, [[words.AGAINST] + words.OUTCOMES] + rows)
    return wins_by_person(store, game) + [against]
