"""Deals Pairs: ordinary games, links and the daily deal."""

from pairs_core.days import MOST_DAYS_AHEAD, daily_seed
from pairs_core.pairs.options import DECK, OF_THE_WORDS_DECK, ONE_FACE, OPTIONS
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

    from pairs_core.pairs.decks import PairsDealing

# With their usual values. A link is for one player, and a first look would let them learn the deal.
_NOT_IN_LINKS = {"look": False, "match": "again", "little": False}


class PairsDealer:
    """Makes tables of Pairs from a seed, a saved game, a link or the date.

    `decks` returns `DEALING`. Playing cards and most links can be dealt before it loads.
    """

    def __init__(self, world: World, decks: "Callable[[], PairsDealing]") -> None:
        self._world, self._decks = world, decks

    def deal(self, sitting: Sitting, options: "dict[str, Any]") -> PairsTable:
        is_new = sitting.is_ordinary and options.get("faces", "cards") != "cards"
        if "own" not in options and (is_new or options.get("faces") == "own"):
            return self._decks().deal(self._world, sitting, options)
        if options.get("play") == "learn":
            options = overlaid({"play": "open"}, options)
        return PairsTable(sitting, deal(options["pairs"], sitting.seed), 0, options)

    def daily(self, pairs: int, faces: str = "cards") -> PairsTable:
        """Deals today's daily deal. It has playing cards if the deck `faces` is unsuitable."""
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
        """Deals new cards, or a player could learn the deal in one tab and score in another."""
        old, seed = table.sitting, self._world.random_seed
        if old.is_ordinary and not table.round:
            sitting = Sitting(seed(), seed(), old.lineup, old.first)
            return self.deal(sitting, table.options)
        if old.origin == "daily" and table.day < self._world.now().day:
            todays = self.daily(table.game.pairs, table.deck if table.deck in ONE_FACE else "cards")
            todays.seats[0].give_to(table.seats[0])
            return todays
        old.key = seed()
        return table

    def from_link(self, fragment: str) -> PairsTable | None:
        fields = links.read_fields(fragment, ("seed",) + OPTIONS.link_keys)
        for name in _NOT_IN_LINKS:
            fields.pop(name, None)
        is_learnt = fields.get("play") == "learn"  # then the round depends on who opens the link
        if not fields or ("deck" in fields and (is_learnt or "seed" not in fields)):
            return None
        if fields.get("deck") not in DECK.spellings:  # an unknown deck deals the same
            fields["deck"] = "cards"
        for option in OF_THE_WORDS_DECK:
            if fields.get(option.link) not in option.spellings:
                fields[option.link] = option.default
        fields.setdefault("pairs", "")  # a seed means nothing without its grid
        options, seed = OPTIONS.from_link(fields), links.read_seed(fields)
        if options["faces"] == "own":
            options = self._decks().with_linked_deck(options, fragment, seed)
        return self._known(options, seed)

    def to_link(self, table: PairsTable) -> str:
        options, deck = overlaid(_NOT_IN_LINKS, table.options), ""
        if "own" in options:
            deck = self._decks().deck_for_link(table)
            options["faces"] = "own" if deck else "cards"
        return f"{OPTIONS.to_link(options)}&seed={table.sitting.seed}{deck}"

    def _known(self, options: "dict[str, Any]", seed: int) -> PairsTable:
        table = self.deal(Sitting(self._world.random_seed(), seed, [Seat()], 0, "link"), options)
        self._recognise(table)
        if table.day and table.is_open:  # that would show a daily deal's cards
            return self._known(overlaid({"play": "hidden"}, options), seed)
        return table

    def _recognise(self, table: PairsTable) -> None:
        """Turns a link to today's daily deal, or a coming one, into that daily deal.

        Otherwise a player could use the link to rehearse the deal before it counts.
        """
        today, seed = self._world.now().day, table.sitting.seed
        for day in range(today, today + MOST_DAYS_AHEAD + 1):
            if seed == daily_seed(day, table.game.pairs) and self._may_be_daily(table):
                table.sitting.origin, table.day = "daily", day

    def _may_be_daily(self, table: PairsTable) -> bool:
        """A daily deal needs one of the usual grids, and a deck whose pairs are identical cards."""
        if "own" in table.options:
            one_face = self._decks().has_one_face(table)
        else:
            one_face = table.deck in ONE_FACE
        return one_face and table.game.pairs in SIZES
