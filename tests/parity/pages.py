"""Sessions that are put together, saved and counted as the pages do it. It runs on every Python."""

from pairs_core.days import Moment
from pairs_core.gofish import records as gofish_records
from pairs_core.gofish.dealer import GoFishDealer
from pairs_core.gofish.decks import DEALING as GO_FISH_DECKS
from pairs_core.gofish.game import GO_FISH
from pairs_core.gofish.staged import StagedTable
from pairs_core.links import Link
from pairs_core.migrations import convert_storage
from pairs_core.pairs import results as pairs_results
from pairs_core.pairs.dealer import PairsDealer
from pairs_core.pairs.decks import DEALING as PAIRS_DECKS
from pairs_core.pairs.game import PAIRS
from pairs_core.play.session import Session
from pairs_core.play.world import World
from pairs_core.saves.formats import has_old_data
from pairs_core.saves.store import Backend, Store


def world_on(storage, rng):
    """A new tab of a browser that has this storage."""
    return World(Store(storage), Store(Backend()), rng.next, lambda: Moment(1798200000, -300))


class Page:
    def __init__(self, world, game):
        self.world = world
        if game is PAIRS:
            self.dealer = PairsDealer(world, lambda: PAIRS_DECKS)
            self._count = pairs_results.count_result
        else:
            assert game is GO_FISH
            self.dealer = GoFishDealer(world, lambda: GO_FISH_DECKS, StagedTable)
            self._count = gofish_records.count_result
        self.session = Session(world, game.saves, self.dealer)

    def start(self, fragment=""):
        if has_old_data(self.world.store, self.world.tab):
            convert_storage(self.world)
        return self.session.start(Link(fragment))

    def follow_up(self):
        """What site/app/shell/loop.py does after a move, apart from drawing and telling it."""
        self.session.save()
        if self.session.table.over:
            self.count()

    def count(self):
        self.session.settle(self._count)
