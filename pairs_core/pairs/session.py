"""Pairs from game to game: grids, links, the daily deal, bests and results."""

from pairs_core.pairs.rules import SIZES, deal
from pairs_core.pairs.table import PairsTable, table_from_data
from pairs_core.saves import daily, links, records, tally
from pairs_core.seats import PERSON, Seat
from pairs_core.session import Session
from pairs_core.table import Sitting, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class PairsSession(Session):
    name = "pairs"
    usual_setup = {"pairs": SIZES[0], "seats": [[PERSON, ""]], "dealt": 0}
    table: PairsTable

    def best(self, pairs: int) -> int | None:
        best: int | None = self.store.read(records.BEST[pairs])
        return best

    def choose_grid(self, pairs: int) -> None:
        self._change_setup({"pairs": pairs})
        super().new_game()

    def new_game(self) -> None:
        self.choose_grid(self.table.game.pairs)

    def open_daily(self, pairs: int) -> None:
        self._open(self._daily_deal(pairs))

    def daily_result(self, pairs: int, day: int | None = None) -> int | None:
        """The turns of the first attempt on that day, by default today."""
        day = self.world.now().day if day is None else day
        return daily.first_result(self.store.read(records.DAILY), day, pairs)

    def daily_is_begun(self, pairs: int) -> bool:
        today = self._daily_deal(pairs)
        tables = [self.table] + [self._resume(data) for data in self.shelved()]
        return any(t and t.in_progress and self._same_deal(t, today) for t in tables)

    @property
    def streak(self) -> int:
        return daily.streak(self.store.read(records.DAILY), self.world.now())

    def _deal(self) -> PairsTable:
        sitting = self._new_sitting()
        return PairsTable(sitting, deal(self.setup["pairs"], sitting.seed))

    def _deal_again(self, sitting: Sitting) -> PairsTable:
        return PairsTable(sitting, self.table.game.cards)

    def _deal_link(self, fragment: str) -> PairsTable | None:
        fields = links.read_fields(fragment, ("pairs", "seed"))
        if not fields:
            return None
        return self._known_deal(links.read_number(fields, "pairs", SIZES), links.read_seed(fields))

    def _daily_deal(self, pairs: int) -> PairsTable:
        return self._known_deal(pairs, daily.daily_seed(self.world.now().day, pairs))

    def _known_deal(self, pairs: int, seed: int) -> PairsTable:
        """A link to today's daily deal is the daily deal, so it cannot be used for a rehearsal."""
        today = self.world.now().day
        is_daily = seed == daily.daily_seed(today, pairs)
        origin = "daily" if is_daily else "link"
        sitting = Sitting(self.world.random_seed(), seed, [Seat()], 0, origin)
        return PairsTable(sitting, deal(pairs, seed), today if is_daily else 0)

    def _renew(self, table: Table) -> Table:
        """New cards too: two tabs with one deal could learn it in one and score in the other."""
        assert isinstance(table, PairsTable)
        old = table.sitting
        if old.origin == "daily":  # it may have lain untouched since an earlier day
            return self._daily_deal(table.game.pairs)
        if old.origin != "own":
            return super()._renew(table)
        sitting = Sitting(self.world.random_seed(), self.world.random_seed(), old.lineup, old.first)
        return PairsTable(sitting, deal(table.game.pairs, sitting.seed))

    def _from_data(self, data: "dict[str, Any]") -> PairsTable:
        return table_from_data(data)

    def _fragment(self, table: PairsTable) -> str:
        return f"pairs={table.game.pairs}&seed={table.sitting.seed}"

    def _record_result(self) -> None:
        from pairs_core.pairs.review import par  # not needed before a game ends

        table, game, origin = self.table, self.table.game, self.table.sitting.origin
        if not table.solo:
            return
        played = origin == "daily" and self.daily_result(game.pairs, table.day) is not None
        # A backup can bring back a game that has been finished since.
        results = self.store.read(records.PAIRS_RESULTS[game.pairs])
        if origin == "replay" or played or tally.has_game(results, table.sitting.key):
            table.verdict = "practice"
            return
        table.verdict = "counted"
        self._count(records.PAIRS_RESULTS[game.pairs], [game.turns, par(game)])
        if origin == "daily":
            known, now = self.store.read(records.DAILY), self.world.now()
            result = daily.one_result(known, table.day, game.pairs, game.turns, now)
            self.store.add(records.DAILY, result)
        elif origin == "own":
            best = self.best(game.pairs)
            if best is None or game.turns < best:
                table.verdict = "best"
                self.store.add(records.BEST[game.pairs], game.turns)
