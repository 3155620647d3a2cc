"""Who plays the next game, and by which rules."""

from pairs_core.play.players import correct_names, without_the_removed
from pairs_core.play.saves import Saves
from pairs_core.play.world import World
from pairs_core.seats import Seat, facts_of, lineup_from_data, lineup_to_data, opener
from pairs_core.table import Sitting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pairs_core.shapes import Values


class Setup:
    """Reads and changes a game's stored set-up: its line-up and its options."""

    def __init__(self, world: World, saves: Saves) -> None:
        self._world, self._store, self._saves = world, world.store, saves

    @property
    def lineup(self) -> list[Seat]:
        stored = self._store.read(self._saves.lineup)
        if stored:
            return self.still_here(lineup_from_data(stored, 1))
        return [Seat(kind) for kind in self._saves.usual_seats]

    def still_here(self, seats: list[Seat]) -> list[Seat]:
        """These players by their present names, without any who have been removed."""
        correct_names(self._store, seats)
        return without_the_removed(self._store, seats, len(self._saves.usual_seats))

    def seat(self, lineup: list[Seat]) -> None:
        self._store.write(self._saves.lineup, lineup_to_data(lineup))

    def is_newer_than(self, sitting: Sitting) -> bool:
        """Whether players have come over from another game since this one was dealt."""
        return sitting.key in (self._store.read(self._saves.outdated) or [])

    def seat_in_place_of(self, sitting: Sitting, lineup: list[Seat]) -> None:
        """Seats players who were chosen at this table, so that Undo may bring back its own."""
        self.seat(lineup)
        if self.is_newer_than(sitting):
            keys = self._store.read(self._saves.outdated)
            self._store.write(self._saves.outdated, [key for key in keys if key != sitting.key])

    @property
    def chosen(self) -> "Values":
        """Only the options that the player has chosen."""
        return self._saves.chosen.read(self._store)

    @property
    def wanted(self) -> "Values":
        """Every option, as it was chosen. A limit may overrule some."""
        return self._saves.options.complete(self.chosen, len(self.lineup))

    @property
    def options(self) -> "Values":
        return self._saves.options.fitted(self.wanted, facts_of(self.lineup))

    def choose(self, options: "Values") -> None:
        self._saves.chosen.write(self._store, options)

    def prefer(self, options: "Values") -> None:
        """Stores only the options that change, so that the others still follow their defaults."""
        before = self.options
        self.choose({name: value for name, value in options.items() if value != before[name]})

    def next_sitting(self) -> Sitting:
        lineup, seed = self.lineup, self._world.random_seed
        return Sitting(seed(), seed(), lineup, opener(lineup, self._deals))

    def pass_the_deal(self) -> None:
        """Makes the next seat go first in the next game."""
        if len(self.lineup) > 1:
            self.count_deals(self._deals + 1)

    def count_deals(self, deals: int) -> None:
        """Sets the number of games dealt so far. With none, the first person opens the next."""
        self._store.write(self._saves.deals, deals)

    @property
    def _deals(self) -> int:
        return int(self._store.read(self._saves.deals) or 0)
