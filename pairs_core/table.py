"""What the tables of both games share: who plays, where the deal came from, and waiting."""

from pairs_core.errors import BadData, InvalidOption, is_int, require_one_of
from pairs_core.language import pgettext
from pairs_core.rng import MAX_SEED, Rng, derive_seed
from pairs_core.seats import Seat, lineup_from_data, lineup_to_data

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Events = list[Any]  # events from the rules, and News; each has a `kind`

# Where a deal came from. Only an ordinary deal is sure to be new to the player.
ORDINARY = "own"  # the spelling in saved games; it has nothing to do with a player's own deck
ORIGINS = (ORDINARY, "link", "daily", "replay")


class Sitting:
    """The facts about one game that the rules do not need: who plays, and where it came from.

    `key` tells this game from every other and seeds the computers; it is unrelated to `seed`,
    which dealt the cards. `first` is the place in `lineup` of the player in seat 0.
    """

    def __init__(
        self, key: int, seed: int, lineup: list[Seat], first: int = 0, origin: str = ORDINARY
    ) -> None:
        require_one_of("origin", origin, ORIGINS)
        if not (is_int(key, 0, MAX_SEED) and is_int(seed, 0, MAX_SEED)):
            raise InvalidOption("a key and a seed are 32-bit numbers")
        if not is_int(first, 0, len(lineup) - 1):
            raise InvalidOption("the opener is not at the table")
        self.key = key
        self.seed = seed
        self.lineup = lineup
        self.first = first
        self.origin = origin
        self.seats = lineup[first:] + lineup[:first]

    @property
    def is_ordinary(self) -> bool:
        return self.origin == ORDINARY

    def place(self, seat: int) -> int:
        """A seat's place in the line-up, which stays the same from game to game."""
        return (seat + self.first) % len(self.lineup)

    def rng(self, step: int) -> Rng:
        """Returns the computers' generator for one step, which is the same after a reload."""
        return Rng(derive_seed(self.key, step))


def sitting_from_data(data: "dict[str, Any]") -> Sitting:
    lineup = lineup_from_data(data, 1)
    try:
        return Sitting(data["key"], data["seed"], lineup, data["first"], data["origin"])
    except KeyError:
        raise BadData("a saved game is incomplete") from None


class News:
    """An event that comes from a table, not from the rules. Each table lists the kinds it has.

    Every table sends "over" when its game ends.
    """

    def __init__(self, kind: str, seat: int = -1, cards: tuple[str, ...] = ()) -> None:
        self.kind = kind
        self.seat = seat
        self.cards = cards


class Table:
    """One game as people play it. Each method that changes it returns a list of events.

    A table has no clock. While `waiting` names a wait, the page should call `wake(ticket)` when
    that time is up. Each change adds 1 to `ticket`, so a timer that fires too late does nothing.

    With a player's own deck, `options["own"]` holds a copy of the items in play, so editing or
    deleting the deck cannot change the game.
    """

    MOVES_IN_A_TURN = 1
    day = 0  # of a daily deal

    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.seats = sitting.seats
        self.options: dict[str, Any] = {}
        self.round: dict[str, Any] = {}  # empty unless the game is a round of Learn
        self.ticket = 0
        self.guided: list[int] = []  # the seats that have a guide

    @property
    def over(self) -> bool:
        raise NotImplementedError

    @property
    def moves(self) -> "list[Any]":
        """Every move so far, as it is saved."""
        raise NotImplementedError

    @property
    def waiting(self) -> str | None:
        raise NotImplementedError

    @property
    def in_progress(self) -> bool:
        return bool(self.moves) and not self.over

    @property
    def deck(self) -> str:
        """The key of this table's deck: a built-in deck's name, or the id of a player's own."""
        return str(
            self.options["own"].get("id") if "own" in self.options else self.options["faces"]
        )

    def guide(self, seats: list[int]) -> None:
        self.guided = seats

    def moves_by_people(self) -> int:
        raise NotImplementedError

    @property
    def is_stray(self) -> bool:
        """Whether this is an ordinary deal in which no person has finished a turn."""
        return self.sitting.is_ordinary and self.moves_by_people() < self.MOVES_IN_A_TURN

    def wake(self, ticket: int) -> "Events":
        return self.hurry() if ticket == self.ticket else []

    def hurry(self) -> "Events":
        """Ends the current wait, if there is one."""
        return self._changed(self._after_wait()) if self.waiting else []

    def _keep_own_deck(self, chosen: "dict[str, Any]") -> None:
        if self.options["faces"] == "own":
            if not isinstance(chosen.get("own"), dict):
                raise BadData(pgettext("broken link", "its deck is missing"))
            self.options["own"] = chosen["own"]

    def _after_wait(self) -> "Events":
        raise NotImplementedError

    def _changed(self, events: "Events") -> "Events":
        self.ticket += 1
        return events + [News("over")] if self.over else events

    def to_data(self) -> "dict[str, Any]":
        sitting = self.sitting
        data = {
            "key": sitting.key,
            "seed": sitting.seed,
            "origin": sitting.origin,
            "first": sitting.first,
            "moves": self.moves,
            "over": self.over,
        }
        data.update(lineup_to_data(sitting.lineup))
        if "own" in self.options:
            data["own"] = self.options["own"]
        return data
