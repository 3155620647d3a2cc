"""The description of a game, and of its dealer, that the shared code works from."""

from pairs_core.options import Options
from pairs_core.play.world import World
from pairs_core.saves.checks import choices, usable, whole
from pairs_core.saves.choices import Choices
from pairs_core.saves.copies import Copies
from pairs_core.saves.keeper import Keeper
from pairs_core.saves.store import Record
from pairs_core.seats import lineup_from_data, lineup_to_data

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Protocol

    from pairs_core.table import Sitting, Table

    class Dealer(Protocol):
        """Makes the tables of one game, so that a session need not know that game's rules."""

        def deal(self, sitting: Sitting, options: dict[str, Any]) -> Table:
            """Deals a table from the sitting's seed."""

        def resume(self, data: dict[str, Any]) -> Table:
            """Rebuilds a saved game. Raises ValueError if it cannot be played."""

        def renew(self, table: Any) -> Table:
            """Returns a replacement for a game with no moves, which another tab may also show."""

        def from_link(self, fragment: str) -> Table | None:
            """Deals the game in a link, or returns None. Raises BadData if the link is broken."""

        def to_link(self, table: Any) -> str:
            """Returns the part after "#" of a link to the table's deal."""


ROUND_OF_OPENERS = 12  # the count of deals wraps here, as 12 divides by two, three or four seats


class Game:
    """One of the site's games, such as Pairs, with its options and its stored records.

    `name` is used in storage keys and folder names. `address` is its page's, within the site.
    `usual_seats` is the default line-up, and its length is the fewest that may play.
    """

    def __init__(
        self,
        name: str,
        title: str,
        address: str,
        options: Options,
        usual_seats: list[str],
    ) -> None:
        self.name = name
        self.title = title
        self.address = address
        self.options = options
        self.usual_seats = usual_seats
        self.setup = Choices("setup:" + name, options, self._seating)
        self.copies = Copies(name)
        # The id of the deck that is dealt when the set-up's deck is "own".
        self.own_deck = Record("own-deck:" + name, lambda value: whole(value, 0, 10**12))

    def keeper(self, world: World) -> Keeper:
        return Keeper(self.copies, world.store, world.tab, lambda: world.now().time)

    def _seating(self, value: object) -> "dict[str, Any]":
        fields, least = (
            choices(value, {"dealt": tuple(range(ROUND_OF_OPENERS))}),
            len(self.usual_seats),
        )
        for seats in usable([value], lambda v: lineup_from_data(v, least)):
            if len(seats) > 1 or seats[0].is_person:
                fields.update(lineup_to_data(seats))
        return fields
