"""Deals Pairs: ordinary games, links and the daily deal."""

from pairs_core.days import MOST_DAYS_AHEAD, daily_seed
from pairs_core.pairs.options import DECK, ONE_FACE, OPTIONS, WORDS
from pairs_core.pairs.records import best_record
from pairs_core.pairs.rules import SIZES, deal
from pairs_core.pairs.table import PairsTable, table_from_data
from pairs_core.play.world import World
from pairs_core.saves import links
from pairs_core.saves.checks import overlaid
from pairs_core.seats import Seat
from pairs_core.table import Sitting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from pairs_core.decks.dealing import Dealing


class PairsDealer:
    """`decks` returns the game's `DEALING`. It is called only for a player's own deck, so that a
    page can deal any other before the code for decks has arrived.
    """

    def __init__(self, world: World, decks: "Callable[[], Dealing]") -> None:
        self._world, self._decks = world, decks

    def deal(self, sitting: Sitting, options: "dict[str, Any]") -> PairsTable:
        if options.get("faces") == "own" and "own" not in options:
            options = self._decks().with_own_deck(self._world, options, sitting.seed)
        return PairsTable(sitting, deal(options["pairs"], sitting.seed), 0, options)

    def daily(self, pairs: int, faces: str = "cards") -> PairsTable:
        """With playing cards, if that deck will not do."""
        seed = daily_seed(self._world.now().day, pairs)
        table = self._known({"pairs": pairs, "faces": faces}, seed)
        fits = table.sitting.origin == "daily" and table.game.pairs == pairs
        return table if fits else self._known({"pairs": pairs}, seed)

    def resume(self, data: "dict[str, Any]") -> PairsTable:
        table = table_from_data(data)
        if table.sitting.origin == "link" and not table.over and table.deck == "cards":
            self._recognise(table)
        return table

    def renew(self, table: PairsTable) -> PairsTable:
        """New cards too: two tabs with one deal could learn it in one and score in the other."""
        old, seed = table.sitting, self._world.random_seed
        if old.is_ordinary:
            sitting = Sitting(seed(), seed(), old.lineup, old.first)
            return self.deal(sitting, table.options)
        if old.origin == "daily" and table.day < self._world.now().day:
            return self.daily(table.game.pairs, table.deck if table.deck in ONE_FACE else "cards")
        old.key = seed()
        return table

    def from_link(self, fragment: str) -> PairsTable | None:
        fields = links.read_fields(fragment, ("seed",) + OPTIONS.link_keys)
        fields.pop("look", None)  # it could be used to learn a deal
        if not fields or ("deck" in fields and "seed" not in fields):
            return None
        if fields.get("deck") not in DECK.spellings:  # the positions are the same with any
            fields["deck"] = "cards"
        if fields.get("words") not in WORDS.spellings:
            fields["words"] = WORDS.default
        fields.setdefault("pairs", "")  # a seed means nothing without its grid
        options, seed = OPTIONS.from_link(fields), links.read_seed(fields)
        if options["faces"] == "own":
            options = self._decks().with_linked_deck(options, fragment, seed)
        return self._known(options, seed)

    def to_link(self, table: PairsTable) -> str:
        options, deck = overlaid({"look": False}, table.options), ""
        if "own" in options:
            deck = self._decks().deck_for_link(table)
            options["faces"] = "own" if deck else "cards"
        return f"{OPTIONS.to_link(options)}&seed={table.sitting.seed}{deck}"

    def best(self, pairs: int, deck: str = "cards") -> int | None:
        best: int | None = self._world.store.read(best_record(pairs, deck))
        return best

    def _known(self, options: "dict[str, Any]", seed: int) -> PairsTable:
        table = self.deal(Sitting(self._world.random_seed(), seed, [Seat()], 0, "link"), options)
        self._recognise(table)
        return table

    def _recognise(self, table: PairsTable) -> None:
        """A link to a daily deal that is not past is that daily deal, so it is no rehearsal."""
        today = self._world.now().day
        for day in range(today, today + MOST_DAYS_AHEAD + 1):
            if table.sitting.seed == daily_seed(day, table.game.pairs) and self._may_be_daily(
                table
            ):
                table.sitting.origin, table.day = "daily", day

    def _may_be_daily(self, table: PairsTable) -> bool:
        """It needs a usual grid, and pairs that are two of the same."""
        own = table.options.get("own")
        if own:
            one_face = all(len(item) == 1 for item in self._decks().as_deck("", own).items)
        else:
            one_face = table.deck in ONE_FACE
        return one_face and table.game.pairs in SIZES
