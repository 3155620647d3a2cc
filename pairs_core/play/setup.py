"""Who plays the next game, and by which rules."""

from pairs_core import text
from pairs_core.play.game import ROUND_OF_OPENERS, Game
from pairs_core.play.world import World
from pairs_core.saves import people
from pairs_core.saves.store import Store
from pairs_core.seats import Seat, opener, seats_from_data
from pairs_core.table import Sitting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

COMPUTER_AVATARS = ("heron", "otter", "puffin", "turtle")  # in the order of COMPUTER_NAMES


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
        seats = seats_from_data(self.chosen.get("seats", usual), 1)
        correct_names(self._world.store, seats)
        return seats

    @property
    def wanted(self) -> "dict[str, Any]":
        """Every option, as it was chosen. A limit may overrule some."""
        return self._game.options.complete(self.chosen, len(self.lineup))

    @property
    def options(self) -> "dict[str, Any]":
        return self._game.options.fitted(self.wanted, {"players": len(self.lineup)})

    def change(self, changes: "dict[str, Any]") -> None:
        """Stores `changes`, which may have options, "seats", and the count of games "dealt"."""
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


def correct_names(store: Store, seats: list[Seat]) -> None:
    """Gives anyone who has been renamed their present name."""
    for seat, person in zip(seats, _people_in(store, seats)):
        if person:
            seat.name = person["name"]


def colours(store: Store, lineup: list[Seat]) -> list[int]:
    """Gives each place a different colour. A person gets theirs unless an earlier place has it."""
    taken = [-1] * len(lineup)
    for place, person in enumerate(_people_in(store, lineup)):
        if person and person["colour"] not in taken:
            taken[place] = person["colour"]
    for place in range(len(lineup)):
        if taken[place] < 0:
            taken[place] = min(set(range(place, people.COLOURS)) - set(taken))
    return taken


def avatars(store: Store, lineup: list[Seat]) -> list[str]:
    """Gives each place a different avatar. People with names get their choice before guests do."""
    known, called = _people_in(store, lineup), text.plain_names(lineup)
    guests = store.read(people.GUEST_AVATARS) or {}
    taken = [""] * len(lineup)
    for place, person in enumerate(known):
        if not lineup[place].is_person:
            taken[place] = COMPUTER_AVATARS[text.COMPUTER_NAMES.index(called[place])]
        elif person and people.avatar_of(person) not in taken:
            taken[place] = people.avatar_of(person)
    for place, person in enumerate(known):
        wish = guests.get(str(guest_number(lineup, place)))
        if not (taken[place] or person or wish in taken):
            taken[place] = wish or ""
    for place in range(len(lineup)):
        usual = people.AVATARS[guest_number(lineup, place) - 1 :]
        taken[place] = taken[place] or next(avatar for avatar in usual if avatar not in taken)
    return taken


def guest_number(lineup: list[Seat], place: int) -> int:
    """Returns the number in "Player 2". The only person at a table is always number 1."""
    return place + 1 if sum([seat.is_person for seat in lineup]) > 1 else 1


def _people_in(store: Store, seats: list[Seat]) -> "list[dict[str, Any] | None]":
    known = store.read(people.PEOPLE) if any(seat.name for seat in seats) else None
    return [people.find(known or [], seat.name) if seat.is_person else None for seat in seats]
