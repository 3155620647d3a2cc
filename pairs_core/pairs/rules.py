"""The rules of Pairs: turn two cards, and keep them if their ranks are equal.

A grid of more than 13 pairs must repeat ranks, so there the colours must be equal too.
"""

from pairs_core.cards import DECK, RANKS, SUITS, checked_cards, kind_of, matching_groups
from pairs_core.errors import IllegalMove, InvalidOption, is_int, require_one_of
from pairs_core.pairs.options import GRID, MATCH
from pairs_core.printing import as_call
from pairs_core.rng import Rng
from pairs_core.seats import MAX_SEATS, leaders

SIZES = (6, 8, 12)  # the grids that the first screen and the daily deal offer
COLUMNS = 4


def deal(pairs: int, seed: int) -> list[str]:
    """The cards of a grid, in reading order. Ranks, suits and places are uniformly random."""
    require_one_of("pairs", pairs, GRID.values)
    rng = Rng(seed)
    cards: list[str] = []
    if pairs > len(RANKS):
        for pair in rng.shuffled(matching_groups(DECK, True))[:pairs]:
            cards.extend(pair)
    else:
        for rank in rng.shuffled(RANKS)[:pairs]:
            cards.extend([rank + suit for suit in rng.shuffled(SUITS)[:2]])
    return rng.shuffled(cards)


class Flip:
    """A card that `seat` turned. Its `kind` is "first" of a turn, "match" or "miss"."""

    def __init__(self, kind: str, seat: int, position: int, card: str) -> None:
        self.kind = kind
        self.seat = seat
        self.position = position
        self.card = card

    def __repr__(self) -> str:
        return as_call(self, "kind seat position card")


class View:
    """What anyone watching knows: only the cards that have been turned."""

    def __init__(self, game: "Pairs") -> None:
        self.players = game.players
        self.match = game.match
        self.by_colour = game.by_colour
        self.left = game.left
        self.up = game.up
        self.flips = list(game.flips)
        self.face_down = [
            n for n in range(len(game.cards)) if n != self.up and n not in game.found_by
        ]

    def __repr__(self) -> str:
        return as_call(self, "players match left up face_down flips")


class Pairs:
    """One game. After a miss both cards are face down again; showing them is the table's job."""

    def __init__(self, cards: list[str], players: int = 1, match: str = "again") -> None:
        require_one_of("match", match, MATCH.values)
        require_one_of("players", players, tuple(range(1, MAX_SEATS + 1)))
        self.cards = checked_cards(cards)
        self.by_colour = len(self.cards) > 2 * len(RANKS)
        # For each position, what its card shares with its partner and with no other.
        self.kinds = [kind_of(card, self.by_colour) for card in self.cards]
        if not self.kinds or any(self.kinds.count(kind) != 2 for kind in self.kinds):
            alike = "rank and colour" if self.by_colour else "rank"
            raise InvalidOption(f"every {alike} on the grid must be there exactly twice")
        self.players = players
        self.match = match
        self.pairs = len(self.cards) // 2
        self.flips: list[Flip] = []
        self.found_by: dict[int, int] = {}  # matched position -> seat
        self.scores = [0] * players
        self.turn = 0
        self.look = False  # whether every card was shown before the first turn

    @property
    def turns(self) -> int:
        return len(self.flips) // 2

    @property
    def left(self) -> int:
        return self.pairs - sum(self.scores)

    @property
    def over(self) -> bool:
        return self.left == 0

    @property
    def up(self) -> int | None:
        """The position of this turn's first card, while the second is awaited."""
        return self.flips[-1].position if len(self.flips) % 2 else None

    @property
    def moves(self) -> list[int]:
        return [flip.position for flip in self.flips]

    @property
    def winners(self) -> list[int]:
        """The seats with most pairs, once it is over. Those who play together have no winner."""
        return leaders(self.scores) if self.over and self.match != "together" else []

    def is_face_down(self, position: int) -> bool:
        if not is_int(position, 0, len(self.cards) - 1):
            raise IllegalMove(f"there is no card at position {position!r}")
        return position != self.up and position not in self.found_by

    def view(self) -> View:
        return View(self)

    def flip(self, position: int) -> Flip:
        if not self.is_face_down(position):
            raise IllegalMove(f"the card at position {position} is already face up")
        first, seat, card = self.up, self.turn, self.cards[position]
        if first is None:
            kind = "first"
        elif self.kinds[first] == self.kinds[position]:
            kind = "match"
            self.found_by[first] = self.found_by[position] = seat
            self.scores[seat] += 1
        else:
            kind = "miss"
        if kind == "miss" or (kind == "match" and self.match != "again"):
            self.turn = (seat + 1) % self.players
        self.flips.append(Flip(kind, seat, position, card))
        return self.flips[-1]
