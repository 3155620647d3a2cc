"""What the tables of both games share: who plays, where the deal came from, and waiting."""

from pairs_core.errors import BadData, InvalidOption, is_int, require_one_of
from pairs_core.language import pgettext
from pairs_core.printing import as_call
from pairs_core.rng import MAX_SEED, Rng, derive_seed
from pairs_core.seats import Seat, lineup_from_data, lineup_to_data

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from typing import Any

    from pairs_core.options import Options
    from pairs_core.shapes import Own, SavedGame, Values

    Events = list[Any]  # events from the rules, and News; each has a `kind`

# Where a deal came from. Only an ordinary deal is sure to be new to the player.
ORDINARY = "ordinary"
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


def sitting_from_data(data: "SavedGame") -> Sitting:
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

    def __repr__(self) -> str:
        return as_call(self, "kind seat cards")


class Table:
    """One game as people play it. Each method that changes it returns a list of events.

    A table has no clock. While `waiting` names a wait, the page should call `wake(ticket)` when
    that time is up. Each change adds 1 to `ticket`, so a timer that fires too late does nothing.

    With a player's own deck, `own_deck` is a copy with only the items in play, so editing or
    deleting the deck cannot change the game.
    """

    MOVES_IN_A_TURN = 1
    OPTIONS: "Options"
    by_colour = False  # whether cards must share a colour, as well as a rank, to match

    def __init__(self, sitting: Sitting, options: "Values", own_deck: "Own | None") -> None:
        if options["deck"] != "own":
            own_deck = None
        elif not isinstance(own_deck, dict):
            raise BadData(pgettext("broken link", "its deck is missing"))
        self.sitting = sitting
        self.seats = sitting.seats
        self.options: Mapping[str, object] = options
        self.own_deck = own_deck
        self.ticket = 0
        self.guided: list[int] = []  # the seats that have a guide

    @property
    def over(self) -> bool:
        raise NotImplementedError

    @property
    def cards(self) -> list[str]:
        """The cards as they were dealt."""
        raise NotImplementedError

    @property
    def moves(self) -> "Sequence[object]":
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
        return str(self.options["deck"] if self.own_deck is None else self.own_deck.get("id"))

    @property
    def keeps_its_players(self) -> bool:
        """Whether the next game is for those who sit here, and not for those of the set-up."""
        return True

    def next_options(self, chosen: "Values") -> "Values":
        """The options of the next game. They are this one's, unless something forced those.

        `chosen` has the options of the stored set-up.
        """
        options = dict(self.options)
        if self.own_deck is not None and self.sitting.is_ordinary:
            options = chosen | {"deck": "own"}  # a small deck may have cut this game short
        if options["deck"] != "words":  # only a table with the Words deck has its language
            options["words"] = chosen["words"]
        return options

    def has_the_deal_of(self, other: "Table") -> bool:
        """Whether this is the same deal as the other's, and came from a link or the like."""
        kinds = [seat.kind for seat in self.seats]
        return (
            not self.sitting.is_ordinary
            and self.sitting.seed == other.sitting.seed
            and kinds == [seat.kind for seat in other.seats]
            and self._plays_like(other)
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

    def _plays_like(self, other: "Table") -> bool:
        return self.options == other.options and self.own_deck == other.own_deck

    def _after_wait(self) -> "Events":
        raise NotImplementedError

    def _changed(self, events: "Events") -> "Events":
        self.ticket += 1
        return events + [News("over")] if self.over else events

    def to_data(self) -> "SavedGame":
        sitting, lineup = self.sitting, lineup_to_data(self.sitting.lineup)
        data: SavedGame = {
            "key": sitting.key,
            "seed": sitting.seed,
            "origin": sitting.origin,
            "seats": lineup["seats"],
            "first": sitting.first,
            "cards": self.cards,
            "moves": list(self.moves),
            "over": self.over,
            "options": self.OPTIONS.to_data(self.options),
        }
        if "ids" in lineup:
            data["ids"] = lineup["ids"]
        if self.own_deck is not None:
            data["own_deck"] = self.own_deck
        return data
