"""Deals Pairs: ordinary games, links and the daily deal."""

from pairs_core.pairs.bests import best_record
from pairs_core.pairs.options import OPTIONS
from pairs_core.pairs.rules import deal
from pairs_core.pairs.table import PairsTable, table_from_data
from pairs_core.play.world import World
from pairs_core.saves import links
from pairs_core.saves.days import MOST_DAYS_AHEAD, daily_seed
from pairs_core.seats import Seat
from pairs_core.table import Sitting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class PairsDealer:
    def __init__(self, world: World) -> None:
        self._world = world

    def deal(self, sitting: Sitting, options: "dict[str, Any]") -> PairsTable:
        return PairsTable(sitting, deal(options["pairs"], sitting.seed))

    def daily(self, pairs: int) -> PairsTable:
        return self._known({"pairs": pairs}, daily_seed(self._world.now().day, pairs))

    def resume(self, data: "dict[str, Any]") -> PairsTable:
        table = table_from_data(data)
        if table.sitting.origin == "link" and not table.over:
            self._recognise(table)
        return table

    def renew(self, table: PairsTable) -> PairsTable:
        """New cards too: two tabs with one deal could learn it in one and score in the other."""
        old, seed = table.sitting, self._world.random_seed
        if old.origin == "own":
            return self.deal(Sitting(seed(), seed(), old.lineup, old.first), table.options)
        if old.origin == "daily" and table.day < self._world.now().day:
            return self.daily(table.game.pairs)
        old.key = seed()
        return table

    def from_link(self, fragment: str) -> PairsTable | None:
        fields = links.read_fields(fragment, ("seed",) + OPTIONS.link_keys)
        if not fields:
            return None
        fields.setdefault("pairs", "")  # a seed means nothing without its grid
        return self._known(OPTIONS.from_link(fields), links.read_seed(fields))

    def to_link(self, table: PairsTable) -> str:
        return f"{OPTIONS.to_link(table.options)}&seed={table.sitting.seed}"

    def count(self, table: PairsTable) -> None:
        from pairs_core.pairs.results import count_result

        count_result(self._world, table)

    def best(self, pairs: int) -> int | None:
        best: int | None = self._world.store.read(best_record(pairs))
        return best

    def _known(self, options: "dict[str, Any]", seed: int) -> PairsTable:
        table = self.deal(Sitting(self._world.random_seed(), seed, [Seat()], 0, "link"), options)
        self._recognise(table)
        return table

    def _recognise(self, table: PairsTable) -> None:
        """A link to a daily deal that is not past is that daily deal, so it is no rehearsal."""
        today = self._world.now().day
        for day in range(today, today + MOST_DAYS_AHEAD + 1):
            if table.sitting.seed == daily_seed(day, table.game.pairs):
                table.sitting.origin, table.day = "daily", day
