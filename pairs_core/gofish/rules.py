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
from pairs_core.rng import Rng
from pairs_core.seats import leaders

PLAYER_COUNTS = (2, 3, 4)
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
        self.rank = rank
        self.cards = cards
        self.count = count or len(cards)

    def __repr__(self) -> str:
        return f"Event{(self.kind, self.seat, self.other, self.rank, self.cards, self.count)}"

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
        self.turn = game.turn
        self.over = game.over
        self.counts = [len(hand) for hand in game.hands]
        self.pond_count = len(game.pond)
        self.sets = [list(sets) for sets in game.sets]
        self.scores = game.scores
        self.events = list(game.events)
        self.face_up: dict[int, list[str]] = {}  # other people's open hands; computers get none

    def legal_asks(self) -> list[tuple[int, str]]:
        """Lists every (target, rank) that this seat may ask. It is empty on another's turn."""
        if self.over or self.seat != self.turn:
            return []
        held = {card[0] for card in self.hand}
        targets = _targets(self.turn, self.counts)
        return [(target, rank) for target in targets for rank in RANKS if rank in held]

    def sensible(self, asks: list[tuple[int, str]]) -> list[tuple[int, str]]:
        """Keeps the asks for a card that lies face up, or else those that do not plainly fail."""
        seen = [(seat, card[0]) for seat, cards in self.face_up.items() for card in cards]
        sure = [ask for ask in asks if ask in seen]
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
    ) -> None:
        require_one_of("players", players, PLAYER_COUNTS)
        self.players = players
        self.set_size = set_size
        self.hand_size = usual_hand_size(players) if hand_size is None else hand_size
        self.give_all = usual_give_all(set_size) if give_all is None else give_all
        self.turn_to, self.refill, self.ends = turn_to, refill, ends
        self.deck = checked_cards(deck)
        self.ranks = _ranks_in(self.deck)
        for option in RULES:
            require_one_of(option.name, getattr(self, option.name), option.values)
        if not leaves_a_pond(players, self.hand_size, self.ranks):
            raise InvalidOption(
                f"{self.hand_size} cards each for {players} players "
                f"leave no pond from a deck of {len(self.deck)}"
            )

        dealt = players * self.hand_size
        self.hands = [self.deck[seat:dealt:players] for seat in range(players)]
        self.pond = self.deck[dealt:]
        self.sets: list[list[tuple[str, ...]]] = [[] for _ in range(players)]
        self.turn = 0
        self.moves: list[tuple[int, str]] = []
        self.events: list[Event] = []
        # A hand of five or seven cannot be all sets, so nobody starts empty-handed.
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
        """The player whose turn it is asks `target` for `rank`. Returns what everyone saw."""
        self._check(target, rank)
        asker, start = self.turn, len(self.events)
        self.moves.append((target, rank))
        self.events.append(Event("ask", asker, target, rank))
        matching = [card for card in self.hands[target] if card[0] == rank]
        if matching:
            self._give(target, asker, matching if self.give_all else matching[:1])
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

    def _check(self, target: int, rank: str) -> None:
        if self.over:
            raise IllegalMove("the game is over")
        if not is_int(target, 0, self.players - 1):
            raise IllegalMove(f"there is no seat {target!r}")
        if target == self.turn:
            raise IllegalMove("a player cannot ask themselves")
        if not self.hands[target]:
            raise IllegalMove(f"seat {target} has no cards")
        if rank not in [card[0] for card in self.hands[self.turn]]:
            raise IllegalMove(f"seat {self.turn} holds no card of rank {rank!r}")

    def _give(self, giver: int, taker: int, cards: list[str]) -> None:
        for card in cards:
            self.hands[giver].remove(card)
        self.hands[taker].extend(cards)
        self.events.append(Event("give", giver, taker, cards[0][0], tuple(cards)))

    def _fish(self, seat: int, rank: str) -> bool:
        """Draws a card if there is one. Returns whether it is the rank asked for."""
        if not self.pond:
            return False
        card = self.pond.pop(0)
        self.hands[seat].append(card)
        if card[0] == rank:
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
