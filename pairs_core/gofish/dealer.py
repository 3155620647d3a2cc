"""Deals Go Fish: ordinary games and links."""

from pairs_core.errors import BadData
from pairs_core.gofish.options import DECK, OPTIONS, SIDE
from pairs_core.gofish.rules import PLAYER_COUNTS, shuffled_deck
from pairs_core.gofish.table import GoFishTable, table_from_data
from pairs_core.language import pgettext
from pairs_core.play.deck_choices import ONE_FACE, WORDS
from pairs_core.play.world import World
from pairs_core.saves import links
from pairs_core.seats import KINDS, Seat
from pairs_core.table import Sitting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from pairs_core.decks.dealing import Dealing


class GoFishDealer:
    """Makes tables of Go Fish from a seed, a saved game or a link.

    `decks` returns `DEALING`. Playing cards and pictures can be dealt before it loads.
    """

    def __init__(
        self, world: World, decks: "Callable[[], Dealing]", kind: "type[GoFishTable]" = GoFishTable
    ) -> None:
        self._world, self._decks, self._kind = world, decks, kind

    def deal(self, sitting: Sitting, options: "dict[str, Any]") -> GoFishTable:
        if options.get("faces", "cards") not in ONE_FACE and "own" not in options:
            options = self._decks().with_deck(self._world, options, sitting.seed)
            options = OPTIONS.fitted(options, {"players": len(sitting.seats)})
        return self._kind(sitting, shuffled_deck(sitting.seed, options.get("ranks", 13)), **options)

    def resume(self, data: "dict[str, Any]") -> GoFishTable:
        return table_from_data(data, self._kind)

    def renew(self, table: GoFishTable) -> GoFishTable:
        """Keeps the cards, which the player has seen. A new key keeps two tabs' games apart."""
        table.sitting.key = self._world.random_seed()
        return table

    def from_link(self, fragment: str) -> GoFishTable | None:
        fields = links.read_fields(
            fragment, ("players", "seats", "first", "seed") + OPTIONS.link_keys
        )
        if not fields or ("deck" in fields and "seed" not in fields):
            return None
        seed, seats = links.read_seed(fields), _linked_seats(fields)
        if fields.get("words") not in WORDS.spellings:
            fields["words"] = WORDS.default
        side = {"side": links.read_number(fields, "side", SIDE.values, SIDE.default)}
        items = self._decks().size_in_link(fragment, side) if fields.get("deck") == "own" else 0
        if items:
            options = OPTIONS.from_link(fields, len(seats), items=items)
            options = self._decks().with_linked_deck(options, fragment, seed)
        else:
            if fields.get("deck") not in DECK.spellings[:-1]:  # an unknown deck deals the same
                fields["deck"] = "cards"
            options = OPTIONS.from_link(fields, len(seats))
        first = links.read_number(fields, "first", tuple(range(len(seats))), 0)
        lineup = seats[-first:] + seats[:-first]
        return self.deal(Sitting(self._world.random_seed(), seed, lineup, first, "link"), options)

    def to_link(self, table: GoFishTable) -> str:
        seats = "-".join([seat.kind for seat in table.seats])
        if table.sitting.first:  # names and colours go by the line-up, not by who opens
            seats += f"&first={table.sitting.first}"
        options, deck = dict(table.options), ""
        if "own" in options:
            deck = self._decks().deck_for_link(table)
            options["faces"] = "own" if deck else "cards"
        return f"seats={seats}&{OPTIONS.to_link(options)}&seed={table.sitting.seed}{deck}"


def _linked_seats(fields: dict[str, str]) -> list[Seat]:
    """Reads the seats from a link. A bare count means one person against Normal computers."""
    if "seats" not in fields:
        players = links.read_number(fields, "players", PLAYER_COUNTS, 2)
        return [Seat()] + [Seat("normal") for _ in range(players - 1)]
    kinds = fields["seats"].split("-")
    if len(kinds) not in PLAYER_COUNTS or any(kind not in KINDS for kind in kinds):
        raise BadData(
            # Translators: seats, person, easy, normal and hard are codes: leave them in English.
            pgettext("broken link", "seats must be two to four of person, easy, normal and hard")
        )
    if fields.get("players", str(len(kinds))) != str(len(kinds)):
        # Translators: players and seats are codes: leave them in English.
        raise BadData(pgettext("broken link", "its players and its seats disagree"))
    return [Seat(kind) for kind in kinds]
