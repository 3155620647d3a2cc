"""A way to play, as a tile of the set-up sheet offers it."""

from pairs_core.seats import Seat, people

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pairs_core.shapes import Values


class Preset:
    """A named set of changes from the default options. Its `key` is stored, and never changes.

    A tuple in `values` lists every value that suits the preset. It keeps the player's choice if
    that is among them, unless `start` names another. `cards` picture it, and an empty one lies face
    down. A preset with no cards is pictured by its `deck`, which it brings along unless the player
    has chosen one. It adds seats until the table has its `players`: computers, or guests if it is
    `for_people`.
    """

    def __init__(
        self,
        key: str,
        label: str,
        note: str,
        values: "Values",
        cards: tuple[str, ...] = (),
        deck: str = "cards",
        start: "Values | None" = None,
        players: int = 0,
        for_people: bool = False,
        for_one: bool = False,
    ) -> None:
        self.key = key
        self.label = label
        self.note = note
        self.values = values
        self.cards = cards
        self.deck = deck
        self.start = start or {}
        self.players = players
        self._for_people, self._for_one = for_people, for_one

    def can_seat(self, seats: list[Seat]) -> bool:
        has_computers = len(people(seats)) < len(seats)
        return not (self._for_people and has_computers) and not (self._for_one and len(seats) > 1)

    def extra_seats(self, seats: list[Seat]) -> list[Seat]:
        """Those that it adds to these. A computer is of the level that is there already."""
        levels = [seat.kind for seat in seats if not seat.is_person] or ["normal"]
        missing = range(self.players - len(seats))
        return [Seat() if self._for_people else Seat(levels[0]) for _ in missing]
