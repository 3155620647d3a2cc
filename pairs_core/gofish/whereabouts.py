"""Works out where each card can be, in a game where players ask for particular cards."""

from pairs_core.cards import DECK, SUITS
from pairs_core.gofish.inference import CERTAIN
from pairs_core.gofish.rules import Event, View
from pairs_core.gofish.trails import TINY, total

_FITTING_ROUNDS = 4
# How much likelier a card is to be with a player who has asked for its family. Those who hold none
# cannot ask, and those who hold more ask sooner. It was tuned by simulation.
_HAS_ASKED = 3.3


class Whereabouts:
    """What one seat can know. A place is a seat, or the pond, which comes after the last seat.

    `known` has the place of each card whose place is certain, and `possible` has the places of
    every other card in play. `shown` has the ranks of which this seat is known to hold a card.
    """

    def __init__(self, view: View) -> None:
        self.view, self._pond = view, view.players
        self.known: dict[str, int] = {}
        self.shown: set[str] = set()
        self._lacks: list[set[str]] = [set() for _ in range(view.players + 1)]
        # By seat, the ranks of which it must hold one of the cards that are not yet placed.
        self._owes: list[set[str]] = [set() for _ in range(view.players)]
        self._askers: dict[str, set[int]] = {}  # by rank
        self._asked = ""
        for event in view.events:
            self._follow(event)
        open_hands = dict(view.face_up)
        open_hands[view.turn if view.seat is None else view.seat] = view.hand
        for seat, hand in open_hands.items():
            self._owes[seat].clear()
            self.known.update(dict.fromkeys(hand, seat))
        down = {cards[0][0] for sets in view.sets for cards in sets}
        self._cards = [card for card in DECK[: len(SUITS) * view.ranks] if card[0] not in down]
        while self._narrow():
            pass
        self._chances = self._share_out()
        self._best: dict[str, float] = {}

    def best_chance(self, card: str) -> float:
        """The chance of getting a card that this seat lacks, by asking the likeliest player."""
        if card not in self._best:
            self._best[card] = max([self.chance(seat, card) for seat in range(self._pond)])
        return self._best[card]

    def chance(self, seat: int, card: str) -> float:
        """Returns the chance that the seat holds the card. It is 0 or CERTAIN only if proved."""
        if card in self.known:
            return CERTAIN if self.known[card] == seat else 0.0
        if seat not in self.possible[card]:
            return 0.0
        return min(max(self._chances[card][seat], 0.001), 0.999)

    def _follow(self, event: Event) -> None:
        kind, seat, rank, card = event.kind, event.seat, event.rank, event.card
        if kind == "ask":
            self._asked = card
            self._lacks[seat].add(card)
            self._askers.setdefault(rank, set()).add(seat)
            if all(self.known.get(rank + suit) != seat for suit in SUITS):
                self._owes[seat].add(rank)
            if seat == self.view.seat:
                self.shown.add(rank)
        elif kind == "refuse":
            self._lacks[seat].add(card)
        elif kind == "give":
            if card not in self.known:
                self._owes[seat].discard(rank)
            self.known[card] = event.other
        elif kind == "catch":
            self.known[card] = seat
        elif kind == "draw":  # it may be any card but the one asked for
            self._lacks[seat] = {self._asked}
        elif kind == "refill":
            self._lacks[seat] = set()
        elif kind == "set":
            self._owes[seat].discard(rank)
            for each in event.cards:
                self.known.pop(each, None)

    def _narrow(self) -> bool:
        """Places the cards that have only one place to be. Returns whether there were any."""
        self._room = self.view.counts + [self.view.pond_count]
        for place in self.known.values():
            self._room[place] -= 1
        places = [place for place, room in enumerate(self._room) if room]
        self.possible = {
            card: [place for place in places if card not in self._lacks[place]]
            for card in self._cards
            if card not in self.known
        }
        found = {card: where[0] for card, where in self.possible.items() if len(where) == 1}
        for place in places:
            may_hold = [card for card, where in self.possible.items() if place in where]
            if len(may_hold) == self._room[place]:
                found.update(dict.fromkeys(may_hold, place))
            if place == self._pond:
                continue
            for rank in self._owes[place]:
                of_the_rank = [card for card in may_hold if card[0] == rank]
                if len(of_the_rank) == 1:
                    found[of_the_rank[0]] = place
        for card, place in found.items():
            self.known[card] = place
            if place != self._pond:
                self._owes[place].discard(card[0])
        return bool(found)

    def _share_out(self) -> dict[str, list[float]]:
        """Each unplaced card's chance of each place.

        Every place gets a weight, which is scaled until its cards add up to the room that it has.
        """
        families: dict[str, list[str]] = {}
        unplaced = sorted(self.possible)
        for card in unplaced:
            families.setdefault(card[0], []).append(card)
        weights = [float(room) for room in self._room]
        for _ in range(_FITTING_ROUNDS):
            chances: dict[str, list[float]] = {}
            for rank, cards in families.items():
                owing = [seat for seat, ranks in enumerate(self._owes) if rank in ranks]
                places = [self.possible[card] for card in cards]
                leaning = list(weights)
                for seat in self._askers.get(rank, ()):
                    leaning[seat] *= _HAS_ASKED
                chances.update(zip(cards, _chances_in_a_family(places, owing, leaning)))
            rows = [chances[card] for card in unplaced]
            for place, room in enumerate(self._room):
                expected = total([row[place] for row in rows])
                weights[place] *= min(max(room / (expected + TINY), 0.5), 2.0)
        return chances


def _chances_in_a_family(
    possible: list[list[int]], owing: list[int], weights: list[float]
) -> list[list[float]]:
    """Weighs every way to place the cards in which each `owing` seat gets at least one.

    That is all the ways, less those that leave out one such seat, plus those that leave out two,
    and so on.
    """
    left_out: list[list[int]] = [[]]
    for seat in owing:
        left_out += [others + [seat] for others in left_out]
    wholes = [total([weights[place] for place in places]) for places in possible]
    # For each card: the weight of the others' ways, in all and where each place is left out.
    ways, others, barred = TINY, [0.0] * len(possible), [[0.0] * len(weights) for _ in possible]
    for without in left_out:
        sums, product = list(wholes), -1.0 if len(without) % 2 else 1.0
        for card, places in enumerate(possible):
            for seat in without:
                if seat in places:
                    sums[card] -= weights[seat]
            product *= sums[card] if sums[card] > TINY else 0.0
        if not product:
            continue
        ways += product
        for card, whole in enumerate(sums):
            others[card] += product / whole
            for seat in without:
                barred[card][seat] += product / whole
    shares = [[0.0] * len(weights) for _ in possible]
    for share, places, rest, bars in zip(shares, possible, others, barred):
        for place in places:
            share[place] = weights[place] * (rest - bars[place]) / ways
    return shares
