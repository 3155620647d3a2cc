"""Who plays the next game, and by which rules."""

from pairs_core.play.game import ROUND_OF_OPENERS, Game
from pairs_core.play.world import World
from pairs_core.saves import people
from pairs_core.saves.store import Store
from pairs_core.seats import Seat, opener, seats_from_data
from pairs_core.table import Sitting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Setup:
    def __init__(self, world: World, game: Game) -> None:
        self._world, self._game = world, game

    @property
    def chosen(self) -> "dict[str, Any]":
        return self._game.setup.read(self._world.store)

    @property
    def lineup(self) -> list[Seat]:
        usual = [[kind, ""] for kind in self._game.usual_seats]
        seats = seats_from_data(self.chosen.get("seats", usual), 1)
        correct_names(self._world.store, seats)
        return seats

    @property
    def options(self) -> "dict[str, Any]":
        return self._game.options.complete(self.chosen, len(self.lineup))

    def change(self, changes: "dict[str, Any]") -> None:
        """`changes` may have options, "seats" and "dealt"."""
        self._game.setup.write(self._world.store, changes)

    def next_sitting(self) -> Sitting:
        lineup, dealt = self.lineup, self.chosen.get("dealt", 0)
        if len(lineup) > 1:
            self.change({"dealt": (dealt + 1) % ROUND_OF_OPENERS})
        seed = self._world.random_seed
        return Sitting(seed(), seed(), lineup, opener(lineup, dealt))


def correct_names(store: Store, seats: list[Seat]) -> None:
    """Gives anyone who has been renamed their present name."""
    for seat, person in zip(seats, _people_in(store, seats)):
        if person:
            seat.name = person["name"]


def colours(store: Store, lineup: list[Seat]) -> list[int]:
    """A different colour for each place: a person's own, unless somebody earlier has it."""
    taken = [-1] * len(lineup)
    for place, person in enumerate(_people_in(store, lineup)):
        if person and person["colour"] not in taken:
            taken[place] = person["colour"]
    for place in range(len(lineup)):
        if taken[place] < 0:
            taken[place] = min(set(range(place, people.COLOURS)) - set(taken))
    return taken


def _people_in(store: Store, seats: list[Seat]) -> "list[dict[str, Any] | None]":
    known = store.read(people.PEOPLE) if any(seat.name for seat in seats) else None
    return [people.find(known or [], seat.name) if seat.is_person else None for seat in seats]
