"""Estimates how likely each opponent is to hold each rank, from the trails and the seat's hand."""

from pairs_core.cards import SUITS
from pairs_core.gofish.rules import View
from pairs_core.gofish.trails import RANK_NUMBERS, TINY, Trail, read_trails, total

CERTAIN = 1.0
_FITTING_ROUNDS = 3
# Even the most attentive player may hold a rank that it passed over.
_MOST_TRUST = 0.95


class Beliefs:
    """What one seat can work out about the other hands. Ranks are numbers here, not letters."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.trails = read_trails(view)
        self.opponents = [s for s in range(view.players) if s != view.seat and view.counts[s]]
        self._ranks = range(view.ranks)
        self.held = [0] * view.ranks
        for card in view.hand:
            self.held[RANK_NUMBERS[card[0]]] += 1
        self.in_play = [len(SUITS)] * view.ranks
        for sets in view.sets:
            for cards in sets:
                self.in_play[RANK_NUMBERS[cards[0][0]]] -= len(cards)
        # Cards that could be in the pond or a secret in another hand.
        self._unseen = [self.in_play[rank] - self.held[rank] for rank in self._ranks]
        for seat in self.opponents:
            for rank in self._ranks:
                self._unseen[rank] -= self.trails[seat].shown[rank]
        self._room = {seat: self._room_in_hand(seat) for seat in self.opponents}
        self._expected = self._share_out_unseen()

    def chance(self, seat: int, rank: int) -> float:
        """Returns the chance that the seat holds the rank. It is 0 or CERTAIN only if proved."""
        if self.trails[seat].shown[rank]:
            return CERTAIN
        if not self._room[seat][rank]:
            return 0.0
        if self._must_hold(seat, rank):
            return CERTAIN
        unseen, expected = self._unseen[rank], self._expected[seat][rank]
        if self.view.set_size == 2:
            # Discount the cases where two of the rank would have met and been laid down.
            estimate = expected / (1 + (unseen - 1) * expected / 6)
        else:
            none = 1.0
            for _ in range(unseen):
                none *= 1 - expected / unseen
            estimate = 1 - none
        return min(max(estimate, 0.001), 0.999)

    def _secret_count(self, seat: int) -> int:
        return self.view.counts[seat] - sum(self.trails[seat].shown)

    def _room_in_hand(self, seat: int) -> list[int]:
        """For each rank, the most that can be among the seat's secret cards."""
        trail, secrets = self.trails[seat], self._secret_count(seat)
        return [
            min(
                secrets,
                self._unseen[rank],
                len(trail.draws) - trail.possible_from[rank],
                self.view.set_size - 1 - trail.shown[rank],
            )
            for rank in self._ranks
        ]

    def _must_hold(self, seat: int, rank: int) -> bool:
        """Whether the rank has nowhere else to be, or the hand has nothing else to hold."""
        elsewhere = sum([self._room[other][rank] for other in self.opponents if other != seat])
        if self._unseen[rank] > elsewhere + self.view.pond_count:
            return True
        return self._secret_count(seat) > sum(self._room[seat]) - self._room[seat][rank]

    def _share_out_unseen(self) -> dict[int, list[float]]:
        """How many secret cards of each rank to expect in each hand.

        Each hand and the pond are filled in proportion to the ranks' weights. The weights are
        then scaled so that every rank adds up to its unseen cards (iterative proportional fitting).
        """
        weights = [float(count) for count in self._unseen]
        for _ in range(_FITTING_ROUNDS):
            hands = [_fill(self.trails[s], self._room[s], weights) for s in self.opponents]
            pond_share = self.view.pond_count / (total(weights) + TINY)
            for rank in self._ranks:
                if self._unseen[rank]:
                    placed = weights[rank] * pond_share + TINY
                    for hand in hands:
                        placed += hand[rank]
                    scale = self._unseen[rank] / placed
                    weights[rank] *= scale
                    for hand in hands:
                        hand[rank] *= scale
        return dict(zip(self.opponents, hands))


def _fill(trail: Trail, room: list[int], weights: list[float]) -> list[float]:
    """Spreads each secret draw over the ranks that it can be, and adds the draws up."""
    count, trust = len(trail.draws), trail.attention * _MOST_TRUST
    stakes = []
    for rank in range(len(room)):
        if room[rank]:
            weight, first = weights[rank], trail.possible_from[rank]
            if trail.likely_from[rank] > first:
                stakes.append((rank, trail.likely_from[rank], weight * trust))
                weight *= 1 - trust
            stakes.append((rank, first, weight))
    # A stake is a rank's weight on every draw from `first` on. Running totals avoid nested loops.
    staked = [TINY] + [0.0] * count
    for _, first, weight in stakes:
        staked[first] += weight
    for draw in range(1, count):
        staked[draw] += staked[draw - 1]
    payout = [0.0] * (count + 1)
    for draw in range(count - 1, -1, -1):
        payout[draw] = payout[draw + 1] + trail.draws[draw] / staked[draw]
    expected = [0.0] * len(room)
    for rank, first, weight in stakes:
        expected[rank] += weight * payout[first]
    return expected
