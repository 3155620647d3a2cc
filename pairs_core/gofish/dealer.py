"""Deals Go Fish: ordinary games and links."""

from pairs_core.errors import BadData
from pairs_core.gofish.options import DECK, OPTIONS, RANK_COUNT, SIDE
from pairs_core.gofish.rules import PLAYER_COUNTS, shuffled_deck
from pairs_core.gofish.table import GoFishTable, table_from_data
from pairs_core.language import pgettext
from pairs_core.links import Link, read_number, read_seed
from pairs_core.play.dealer import Linked
from pairs_core.play.deck_choices import ONE_FACE, WORDS
from pairs_core.play.world import World
from pairs_core.seats import KINDS, Seat
from pairs_core.table import Sitting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pairs_core.decks.dealing import Arrival
    from pairs_core.gofish.decks import GoFishDealing
    from pairs_core.links import Fields
    from pairs_core.shapes import Own, SavedGame, Values


class GoFishDealer:
    """Makes tables of Go Fish from a seed, a saved game or a link.

    `decks` returns `DEALING`. Playing cards and pictures can be dealt before it loads.
    """

    def __init__(
        self,
        world: World,
        decks: "Callable[[], GoFishDealing]",
        kind: "type[GoFishTable]" = GoFishTable,
    ) -> None:
        self._world, self._decks, self._kind = world, decks, kind

    def deal(
        self, sitting: Sitting, options: "Values", own_deck: "Own | None" = None
    ) -> GoFishTable:
        if own_deck is None and options.get("deck", "cards") not in ONE_FACE:
            options, own_deck = self._decks().with_deck(self._world, options, sitting.seed)
            facts = {"players": len(sitting.seats), "items": options["ranks"]}
            options = OPTIONS.fitted(options, facts)
        cards = shuffled_deck(sitting.seed, RANK_COUNT.number_in(options))
        return self._kind(sitting, cards, options, own_deck)

    def resume(self, data: "SavedGame") -> GoFishTable:
        return table_from_data(data, self._kind)

    def renew(self, table: GoFishTable) -> GoFishTable:
        """Keeps the cards, which the player has seen. A new key keeps two tabs' games apart."""
        table.sitting.key = self._world.random_seed()
        return table

    def offer_instead(self, table: GoFishTable, is_reload: bool) -> None:
        """Go Fish always opens on the game that was left."""

    def from_link(self, link: Link) -> Linked:
        fields = link.fields(("players", "seats", "first", "seed") + OPTIONS.link_keys)
        if "deck" not in fields:
            return Linked(self._linked_deal(fields, None) if fields else None)
        decks = self._decks()
        arrival = decks.receive(self._world, link)
        if "seed" not in fields:
            return decks.start_with(self._world, arrival, fields)
        table = self._linked_deal(fields, arrival)
        return Linked(table, decks.remark_on_link(arrival, table.deck))

    def to_link(self, table: GoFishTable) -> "Fields":
        fields = [("seats", "-".join([seat.kind for seat in table.seats]))]
        if table.sitting.first:  # names and colours go by the line-up, not by who opens
            fields.append(("first", str(table.sitting.first)))
        options, carried = dict(table.options), []
        if table.own_deck is not None:
            carried = self._decks().fields_of_deck(table)
            options["deck"] = "own" if carried else "cards"
        return fields + OPTIONS.to_link(options) + [("seed", str(table.sitting.seed))] + carried

    def _linked_deal(self, fields: dict[str, str], arrival: "Arrival | None") -> GoFishTable:
        seed, seats = read_seed(fields), _linked_seats(fields)
        if fields.get("words") not in WORDS.spellings:
            fields["words"] = WORDS.default
        side = read_number(fields, "side", SIDE.values, SIDE.default)
        own = arrival.own if arrival else None
        items = self._decks().size_of(own, {"side": side}) if own else 0
        if arrival and items:
            fields["deck"] = "own"
            options = OPTIONS.from_link(fields, len(seats), items=items)
            own_deck = self._decks().linked_part(arrival, options, seed)
        else:
            if fields.get("deck") not in DECK.spellings[:-1]:  # an unknown deck deals the same
                fields["deck"] = "cards"
            options, own_deck = OPTIONS.from_link(fields, len(seats)), None
        first = read_number(fields, "first", tuple(range(len(seats))), 0)
        lineup = seats[-first:] + seats[:-first]
        sitting = Sitting(self._world.random_seed(), seed, lineup, first, "link")
        return self.deal(sitting, options, own_deck)


def _linked_seats(fields: dict[str, str]) -> list[Seat]:
    """Reads the seats from a link. A bare count means one person against Normal computers."""
    if "seats" not in fields:
        players = read_number(fields, "players", PLAYER_COUNTS, 2)
        return [Seat()] + [Seat("normal") for _ in range(players - 1)]
    kinds = fields["seats"].split("-")
    if len(kinds) not in PLAYER_COUNTS or any(kind not in KINDS for kind in kinds):
        raise BadData(
            # Translators: seats, person, easy, normal and hard are codes: leave them in English.
            pgettext("broken link", "seats must be two to six of person, easy, normal and hard")
        )
    if fields.get("players", str(len(kinds))) != str(len(kinds)):
        # Translators: players and seats are codes: leave them in English.
        raise BadData(pgettext("broken link", "its players and its seats disagree"))
    return [Seat(kind) for kind in kinds]
