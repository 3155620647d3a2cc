"""Deals Pairs: ordinary games, links and the daily deal."""

from pairs_core.days import MOST_DAYS_AHEAD, daily_seed
from pairs_core.links import Link, read_seed
from pairs_core.pairs.options import DECK, GRID, NOT_FOR_LEARN, OF_THE_WORDS_DECK, OPTIONS
from pairs_core.pairs.records import daily_of
from pairs_core.pairs.rules import SIZES, deal
from pairs_core.pairs.saves import SAVES
from pairs_core.pairs.table import PairsTable, table_from_data
from pairs_core.play.dealer import Linked
from pairs_core.play.deck_choices import ONE_FACE
from pairs_core.play.world import World
from pairs_core.saves.daily import sizes_played
from pairs_core.seats import Seat
from pairs_core.table import Sitting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pairs_core.decks.dealing import Arrival
    from pairs_core.links import Fields
    from pairs_core.pairs.decks import PairsDealing
    from pairs_core.shapes import Own, SavedGame, Values

# With their usual values. A link is for one player, and a first look would let them learn the deal.
# Whether there is a clock is up to whoever opens it.
_NOT_IN_LINKS: "Values" = {"look": False, "match": "again", "little": False, "clock": False}


class PairsDealer:
    """Makes tables of Pairs from a seed, a saved game, a link or the date.

    `decks` returns `DEALING`. Playing cards can be dealt before it loads.
    """

    def __init__(self, world: World, decks: "Callable[[], PairsDealing]") -> None:
        self._world, self._decks = world, decks

    def deal(
        self, sitting: Sitting, options: "Values", own_deck: "Own | None" = None
    ) -> PairsTable:
        chosen = OPTIONS.complete(options)
        if chosen["play"] == "learn":  # Learn has a page of its own, and no table
            chosen["play"] = "open"
        is_new = sitting.is_ordinary and chosen["deck"] != "cards"
        if own_deck is None and (is_new or chosen["deck"] == "own"):
            return self._decks().deal(self._world, sitting, chosen)
        return PairsTable(sitting, deal(GRID.number_in(chosen), sitting.seed), chosen, own_deck)

    def daily(self, pairs: int, deck: str = "cards", day: int | None = None) -> PairsTable:
        """Deals today's daily deal, or a day's. It has playing cards if the deck is unsuitable."""
        today = self._world.now().day
        day = today if day is None else day
        table = self._known({"pairs": pairs, "deck": deck}, daily_seed(day, pairs))
        if not (self._may_be_daily(table) and table.game.pairs == pairs):
            table = self._known({"pairs": pairs}, daily_seed(day, pairs))
        if day < today:
            table.sitting.origin, table.day, table.late = "daily", day, today
        return table

    def resume(self, data: "SavedGame") -> PairsTable:
        table = table_from_data(data)
        if table.sitting.origin == "link" and not table.over and table.deck == "cards":
            self._recognise(table)
        return table

    def renew(self, table: PairsTable) -> PairsTable:
        """Deals new cards, or a player could learn the deal in one tab and score in another."""
        old, seed = table.sitting, self._world.random_seed
        if old.is_ordinary:
            sitting = Sitting(seed(), seed(), old.lineup, old.first)
            return self.deal(sitting, dict(table.options), table.own_deck)
        if old.origin == "daily" and table.is_left_from_before(self._world.now().day):
            return self.todays(table, table.game.pairs)
        old.key = seed()
        return table

    def offer_instead(self, table: PairsTable, is_reload: bool) -> PairsTable | None:
        """Offers today's daily deal to whoever played yesterday's. A reload ends no game."""
        today, known = self._world.now().day, daily_of(self._world.store, table.seats[0])
        if not table.solo or sizes_played(known, today) or (is_reload and not table.over):
            return None
        if table.is_left_from_before(today) and (table.over or table.day == today - 1):
            return self.todays(table, table.game.pairs)
        is_fresh = table.sitting.is_ordinary and not table.moves
        is_classic = not (table.is_open or table.options["little"])
        sizes = sizes_played(known, today - 1)
        return self.todays(table, sizes[0]) if sizes and is_fresh and is_classic else None

    def todays(self, table: PairsTable, pairs: int) -> PairsTable:
        """Deals today's daily deal to the player at this table, with its deck if that suits."""
        todays = self.daily(pairs, table.deck if table.deck in ONE_FACE else "cards")
        todays.seats[0].give_to(table.seats[0])
        return todays

    def from_link(self, link: Link) -> Linked:
        linked = self._from_fields(link)
        if link.says("from", "learn") and not linked.remark:
            linked.remark = NOT_FOR_LEARN
        return linked

    def to_link(self, table: PairsTable) -> "Fields":
        options, carried = dict(table.options) | _NOT_IN_LINKS, []
        if table.own_deck is not None:
            carried = self._decks().fields_of_deck(table)
            options["deck"] = "own" if carried else "cards"
        return OPTIONS.to_link(options) + [("seed", str(table.sitting.seed))] + carried

    def _from_fields(self, link: Link) -> Linked:
        names = [name for name in OPTIONS.link_keys if name not in _NOT_IN_LINKS]
        fields = link.fields(["seed"] + names)
        if "deck" not in fields:
            return Linked(self._linked_deal(fields, None) if fields else None)
        decks = self._decks()
        arrival = decks.receive(self._world, link)
        if "seed" in fields:
            return Linked(self._linked_deal(fields, arrival), decks.remark_on_link(arrival))
        return decks.start_with(self._world, arrival, fields)

    def _linked_deal(self, fields: dict[str, str], arrival: "Arrival | None") -> PairsTable:
        own = None
        if arrival and arrival.own:
            fields["deck"] = "own"
        elif fields.get("deck") not in DECK.spellings:  # an unknown deck deals the same
            fields["deck"] = "cards"
        for option in OF_THE_WORDS_DECK:
            if fields.get(option.link) not in option.spellings:
                fields[option.link] = option.default
        fields.setdefault("pairs", "")  # a seed means nothing without its grid
        options, seed = OPTIONS.from_link(fields), read_seed(fields)
        if arrival and options["deck"] == "own":
            own = self._decks().linked_part(arrival, options, seed)
        elif options["deck"] != "cards":
            self._decks().check_size(options)
        return self._known(options, seed, own)

    def _known(self, options: "Values", seed: int, own_deck: "Own | None" = None) -> PairsTable:
        """Deals a game whose seed others may know."""
        sitting = Sitting(self._world.random_seed(), seed, [Seat()], 0, "link")
        clock = SAVES.chosen.read(self._world.store).get("clock")
        table = self.deal(sitting, options | {"clock": clock}, own_deck)
        self._recognise(table)
        if table.day and table.is_open:  # that would show a daily deal's cards
            return self._known(options | {"play": "hidden"}, seed, own_deck)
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
        if table.own_deck is not None:
            one_face = self._decks().has_one_face(table)
        else:
            one_face = table.deck in ONE_FACE
        return one_face and table.game.pairs in SIZES
