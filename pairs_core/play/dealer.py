"""What a session needs of a game's dealer."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Protocol

    from pairs_core.links import Fields, Link
    from pairs_core.shapes import Own, SavedGame, Values
    from pairs_core.table import Sitting, Table

    class Dealer(Protocol):
        """Makes the tables of one game, so that a session need not know that game's rules."""

        def deal(self, sitting: Sitting, options: Values, own_deck: Own | None = None) -> Table:
            """Deals from the sitting's seed. `own_deck` has the items, if they are fixed."""

        def resume(self, data: SavedGame) -> Table:
            """Rebuilds a saved game. Raises ValueError if it cannot be played."""

        def renew(self, table: Any) -> Table:
            """Returns a replacement for a game with no moves, which another tab may also show."""

        def offer_instead(self, table: Any, is_reload: bool) -> Table | None:
            """Returns any deal that the page should open on, in place of this game."""

        def from_link(self, link: Link) -> "Linked":
            """Deals whatever game a link asks for. Raises BadData if the link is broken."""

        def to_link(self, table: Any) -> Fields:
            """Returns the fields of a link to the table's deal."""


class Linked:
    """What comes of a link, with any `remark` for the player.

    A link to a deal gives a `table`. A link to a deck alone gives the `options` of a new game.
    """

    def __init__(
        self,
        table: "Table | None" = None,
        remark: str = "",
        options: "Values | None" = None,
    ) -> None:
        self.table = table
        self.remark = remark
        self.options = options
