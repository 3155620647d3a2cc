"""Who plays the next game, and by which rules."""

from pairs_core.play.game import ROUND_OF_OPENERS, Game
from pairs_core.play.players import correct_names, without_the_removed
from pairs_core.play.world import World
from pairs_core.saves.checks import overlaid
from pairs_core.seats import Seat, facts_of, lineup_from_data, opener
from pairs_core.table import Sitting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Setup:
    """Reads and changes a game's stored set-up: its line-up and its options."""

    def __init__(self, world: World, game: Game) -> None:
        self._world, self._game = world, game

    @property
    def chosen(self) -> "dict[str, Any]":
        return self._game.setup.read(self._world.store)

    @property
    def lineup(self) -> list[Seat]:
        usual = [[kind, ""] for kind in self._game.usual_seats]
        return self.still_here(lineup_from_data(overlaid(self.chosen, {"seats": usual}), 1))

    def still_here(self, seats: list[Seat]) -> list[Seat]:
        """These players by their present names, without any who have been removed."""
        correct_names(self._world.store, seats)
        return without_the_removed(self._world.store, seats, len(self._game.usual_seats))

    @property
    def wanted(self) -> "dict[str, Any]":
        """Every option, as it was chosen. A limit may overrule some."""
        return self._game.options.complete(self.chosen, len(self.lineup))

    @property
    def options(self) -> "dict[str, Any]":
        return self._game.options.fitted(self.wanted, facts_of(self.lineup))

    def change(self, changes: "dict[str, Any]") -> None:
        """Stores `changes`, which may have options, a line-up, and the count of games "dealt"."""
        if "seats" in changes:
            changes = overlaid(changes, {"ids": {}})
        self._game.setup.write(self._world.store, changes)

    def prefer(self, options: "dict[str, Any]") -> None:
        """Stores only the options that change, so that the others still follow their defaults."""
        before = self.options
        self.change({name: value for name, value in options.items() if value != before[name]})

    def next_sitting(self) -> Sitting:
        lineup, seed = self.lineup, self._world.random_seed
        return Sitting(seed(), seed(), lineup, opener(lineup, self.chosen.get("dealt", 0)))

    def pass_the_deal(self) -> None:
        """Makes the next seat go first in the next game."""
        if len(self.lineup) > 1:
            self.change({"dealt": (self.chosen.get("dealt", 0) + 1) % ROUND_OF_OPENERS})
