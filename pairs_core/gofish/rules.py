"""The rules of Go Fish: an ask goes in, public events come out."""

from pairs_core.cards import DECK, RANKS, SUITS, checked_cards, in_order
from pairs_core.errors import IllegalMove, InvalidOption, is_int, require_one_of
from pairs_core.gofish.options import (
    GIVE_ALL,
    HAND_SIZE,
    RANK_COUNT,
    RULES,
    SET_SIZE,
    leaves_a_pond,
)
from pairs_core.printing import as_call
from pairs_core.rng import Rng
from pairs_core.seats import MAX_SEATS, leaders

PLAYER_COUNTS = tuple(range(2, MAX_SEATS + 1))
HAND_SIZES: tuple[int, ...] = HAND_SIZE.values
SET_SIZES: tuple[int, ...] = SET_SIZE.values
REFILL = 5


def shuffled_deck(seed: int, ranks: int = 13) -> list[str]:
    """The whole deck, or with 7 ranks the short one: ace to seven."""
    require_one_of("ranks", ranks, RANK_COUNT.values)
    return Rng(seed).shuffled(DECK[: len(SUITS) * ranks])


def usual_hand_size(players: int) -> int:
    return int(HAND_SIZE.usual({"players": players}))


def usual_give_all(set_size: int) -> bool:
    return bool(GIVE_ALL.usual({"set_size": set_size}))


def _ranks_in(deck: list[str]) -> int:
    if len(deck) not in [len(SUITS) * ranks for ranks in RANK_COUNT.values]:
        raise InvalidOption(f"a deck has 52 cards, or 28 if short, not {len(deck)}")
    for card in deck:
        if card not in DECK[: len(deck)]:
            raise InvalidOption(f"the short deck is ace to seven, and has no {card}")
    return len(deck) // len(SUITS)


def _targets(asker: int, counts: list[int]) -> list[int]:
    return [seat for seat, count in enumerate(counts) if count and seat != asker]


def _askable(hand: list[str], asks: str) -> list[str]:
    held = {card[0] for card in hand}
    if asks == "rank":
        return [rank for rank in RANKS if rank in held]
    return [card for card in DECK if card[0] in held and card not in hand]


def matching(cards: list[str], wanted: str) -> list[str]:
    """The cards that would answer an ask for this rank, or for this very card."""
    return [card for card in cards if card.startswith(wanted)]


class Event:
    """Something that everyone at the table saw.

    | kind   | meaning                                                        |
    | ask    | `seat` asked `other` for `rank`                                |
    | give   | `seat` handed `cards` of `rank` to `other`                     |
    | refuse | `seat` had no `rank` for `other`                               |
    | draw   | `seat` drew one secret card                                    |
    | catch  | `seat` drew the `rank` it asked for, and showed it in `cards`  |
    | set    | `seat` laid down `cards` of `rank`                             |
    | refill | `seat` had an empty hand and drew `count` secret cards         |
    | out    | `seat` has no cards and sits out                               |

    Where players ask for a particular card, an ask, a give, a refuse and a catch have that `card`.
    """

    def __init__(
        self,
        kind: str,
        seat: int,
        other: int = -1,
        rank: str = "",
        cards: tuple[str, ...] = (),
        count: int = 0,
    ) -> None:
        self.kind = kind
        self.seat = seat
        self.other = other
        self.wanted = rank  # the rank, or else the card
        self.rank, self.card = rank[:1], rank if rank[1:] else ""
        self.cards = cards
        self.count = count or len(cards)

    def __repr__(self) -> str:
        return as_call(self, "kind seat other rank card cards count")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Event) and repr(self) == repr(other)


class View:
    """All that one seat may know. A seat of None is an onlooker, with no hand."""

    def __init__(self, game: "GoFish", seat: int | None) -> None:
        self.seat = seat
        self.hand = [] if seat is None else list(game.hands[seat])
        self.players = game.players
        self.hand_size = game.hand_size
        self.set_size = game.set_size
        self.give_all = game.give_all
        self.ranks = game.ranks
        self.turn_to, self.refill, self.ends = game.turn_to, game.refill, game.ends
        self.stock, self.asks, self.dealt = game.stock, game.asks, game.dealt
        self.turn = game.turn
        self.over = game.over
        self.counts = [len(hand) for hand in game.hands]
        self.pond_count = len(game.pond)
        self.sets = [list(sets) for sets in game.sets]
        self.scores = game.scores
        self.events = list(game.events)
        self.face_up: dict[int, list[str]] = {}  # other people's open hands; computers get none

    def __repr__(self) -> str:
        return as_call(self, "seat hand turn counts pond_count scores over")

    def legal_asks(self) -> list[tuple[int, str]]:
        """Lists every (target, rank or card) that this seat may ask. None on another's turn."""
        if self.over or self.seat != self.turn:
            return []
        wanted = _askable(self.hand, self.asks)
        return [(target, each) for target in _targets(self.turn, self.counts) for each in wanted]

    def sensible(self, asks: list[tuple[int, str]]) -> list[tuple[int, str]]:
        """Keeps the asks for a card that lies face up, or else those that do not plainly fail."""
        sure = [ask for ask in asks if matching(self.face_up.get(ask[0], []), ask[1])]
        return sure or [ask for ask in asks if ask[0] not in self.face_up] or asks


class GoFish:
    """One game, dealt from a whole or short deck whose first card is the top."""

    def __init__(
        self,
        deck: list[str],
        players: int = 2,
        hand_size: int | None = None,
        set_size: int = 2,
        give_all: bool | None = None,
        turn_to: str = "next",
        refill: int = REFILL,
        ends: str = "all",
        stock: bool = True,
        asks: str = "rank",
    ) -> None:
        require_one_of("players", players, PLAYER_COUNTS)
        self.players = players
        self.set_size = set_size
        self.hand_size = usual_hand_size(players) if hand_size is None else hand_size
        self.give_all = usual_give_all(set_size) if give_all is None else give_all
        self.turn_to, self.refill, self.ends = turn_to, refill, ends
        self.stock, self.asks = stock, asks
        self.deck = checked_cards(deck)
        self.ranks = _ranks_in(self.deck)
        for option in RULES:
            require_one_of(option.name, getattr(self, option.name), option.values)
        self._check_combination()
        dealt = players * self.hand_size if stock else len(self.deck)
        self.hands = [self.deck[seat:dealt:players] for seat in range(players)]
        self.dealt = [len(hand) for hand in self.hands]
        self.pond = self.deck[dealt:]
        self.sets: list[list[tuple[str, ...]]] = [[] for _ in range(players)]
        self.turn = 0
        self.moves: list[tuple[int, str]] = []
        self.events: list[Event] = []
        # The opener has five cards or more, and an odd number with pairs, so always keeps one.
        for seat in range(players):
            self._settle(seat)

    @property
    def scores(self) -> list[int]:
        return [len(sets) for sets in self.sets]

    @property
    def over(self) -> bool:
        if self.ends == "first":
            return not self.pond or not all(self.hands)
        return not self.pond and not any(self.hands)

    @property
    def winners(self) -> list[int]:
        """The seats with most sets, once the game is over. A tie is a shared win."""
        return leaders(self.scores) if self.over else []

    def view(self, seat: int | None) -> View:
        if seat is not None and not is_int(seat, 0, self.players - 1):
            raise InvalidOption(f"there is no seat {seat!r}")
        return View(self, seat)

    def legal_asks(self) -> list[tuple[int, str]]:
        return self.view(self.turn).legal_asks()

    def targets(self) -> list[int]:
        """The seats that the player whose turn it is may ask."""
        return _targets(self.turn, [len(hand) for hand in self.hands])

    def ask(self, target: int, rank: str) -> list[Event]:
        """The player whose turn it is asks `target` for `rank`, or for that very card.

        Returns what everyone saw.
        """
        self._check(target, rank)
        asker, start = self.turn, len(self.events)
        self.moves.append((target, rank))
        self.events.append(Event("ask", asker, target, rank))
        held = matching(self.hands[target], rank)
        if held:
            self._give(target, asker, rank, held if self.give_all else held[:1])
            again = True
        else:
            self.events.append(Event("refuse", target, asker, rank))
            again = self._fish(asker, rank)
        self._settle(asker)
        self._settle(target)
        if not self.over:
            # Whoever has just refused still has cards.
            after_a_miss = target if self.turn_to == "asked" else asker + 1
            self.turn = self._first_with_cards(asker if again else after_a_miss)
        return self.events[start:]

    def _check_combination(self) -> None:
        if self.set_size != 4 and (self.asks == "card" or not self.stock):
            raise InvalidOption("stock=False and asks='card' need books of four: set_size=4")
        if not self.stock and self.players < 3:
            raise InvalidOption("stock=False needs three or more players")
        if not self.stock and self.ends != "all":
            raise InvalidOption("stock=False needs ends='all'")
        if self.stock and not leaves_a_pond(self.players, self.hand_size, self.ranks):
            raise InvalidOption(
                f"{self.hand_size} cards each for {self.players} players "
                f"leave no pond from a deck of {len(self.deck)}"
            )

    def _check(self, target: int, rank: str) -> None:
        if self.over:
            raise IllegalMove("the game is over")
        if not is_int(target, 0, self.players - 1):
            raise IllegalMove(f"there is no seat {target!r}")
        if target == self.turn:
            raise IllegalMove("a player cannot ask themselves")
        if not self.hands[target]:
            raise IllegalMove(f"seat {target} has no cards")
        if rank not in _askable(self.hands[self.turn], self.asks):
            if self.asks == "rank":
                raise IllegalMove(f"seat {self.turn} holds no card of rank {rank!r}")
            raise IllegalMove(
                f"{rank!r} is not a card that seat {self.turn} lacks from a rank held"
            )

    def _give(self, giver: int, taker: int, wanted: str, cards: list[str]) -> None:
        for card in cards:
            self.hands[giver].remove(card)
        self.hands[taker].extend(cards)
        self.events.append(Event("give", giver, taker, wanted, tuple(cards)))

    def _fish(self, seat: int, rank: str) -> bool:
        """Draws a card if there is one. Returns whether it is what was asked for."""
        if not self.pond:
            return False
        card = self.pond.pop(0)
        self.hands[seat].append(card)
        if card.startswith(rank):
            self.events.append(Event("catch", seat, rank=rank, cards=(card,)))
            return True
        self.events.append(Event("draw", seat, count=1))
        return False

    def _settle(self, seat: int) -> None:
        """Lays down the seat's sets. If that empties its hand, refills the hand and repeats."""
        self._lay_sets(seat)
        if self.ends == "first":
            return
        while not self.hands[seat] and self.pond:
            self.hands[seat], self.pond = self.pond[: self.refill], self.pond[self.refill :]
            self.events.append(Event("refill", seat, count=len(self.hands[seat])))
            self._lay_sets(seat)
        if not self.hands[seat]:
            self.events.append(Event("out", seat))

    def _lay_sets(self, seat: int) -> None:
        kept: list[str] = []
        for card in in_order(self.hands[seat]):
            kept.append(card)
            if len(kept) >= self.set_size and kept[-self.set_size][0] == card[0]:
                cards, kept = tuple(kept[-self.set_size :]), kept[: -self.set_size]
                self.sets[seat].append(cards)
                self.events.append(Event("set", seat, rank=card[0], cards=cards))
        self.hands[seat] = kept

    def _first_with_cards(self, seat: int) -> int:
        while not self.hands[seat % self.players]:
            seat += 1
        return seat % self.players
