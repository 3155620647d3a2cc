"""Reads the public events into a trail for each hand: what every player can know about it."""

from pairs_core.cards import RANKS
from pairs_core.gofish.rules import View

RANK_NUMBERS = {rank: number for number, rank in enumerate(RANKS)}
TINY = 1e-9
_ATTENTION_AT_FIRST = 0.4
# How much likelier an attentive player is than another to ask for a sure card.
_SURE_ASK_EVIDENCE = 4


def total(numbers: list[float]) -> float:
    """Adds floats one by one, because `sum` rounds differently on different Pythons."""
    result = 0.0
    for number in numbers:
        result += number
    return result


class Trail:
    """What everyone knows about one hand. Every list but `draws` is indexed by rank number."""

    def __init__(self, dealt: int, ranks: int = len(RANKS)) -> None:
        self.shown = [0] * ranks
        # The chance that this is a player who takes every card that it can be sure of.
        self.attention = _ATTENTION_AT_FIRST
        self.fill(dealt)

    def fill(self, count: int) -> None:
        # For each card taken in secret, oldest first: the chance that it is still a secret.
        self.draws = [1.0] * count
        # By rank: the first draw that can be of it, and the first since the player passed it over.
        self.possible_from = [0] * len(self.shown)
        self.likely_from = [0] * len(self.shown)

    def show(self, rank: int, count: int) -> None:
        """Notes that the hand has turned out to hold at least `count` of the rank."""
        while self.shown[rank] < count:
            self.shown[rank] += 1
            first = self.possible_from[rank]
            suspects = self.draws[first:]
            secrets = total(suspects)
            if self.likely_from[rank] > first:
                # An attentive player can only have drawn the card after passing it over.
                self.weigh_attention(total(self.draws[self.likely_from[rank] :]) / (secrets + TINY))
            kept = (secrets - 1) / secrets if secrets > 1 + TINY else 0.0
            self.draws[first:] = [chance * kept for chance in suspects]

    def weigh_attention(self, likelihood_ratio: float) -> None:
        attentive = self.attention * likelihood_ratio
        self.attention = attentive / (attentive + 1 - self.attention + TINY)

    def rule_out(self, rank: int) -> None:
        """Notes that none of the secret cards is of this rank."""
        self.possible_from[rank] = len(self.draws)

    def draw_other_than(self, rank: int) -> None:
        if self.possible_from[rank] == len(self.draws):
            self.possible_from[rank] += 1
        self.draws.append(1.0)

    def show_last_draw(self, rank: int) -> None:
        self.draws.pop()
        self.shown[rank] += 1
        left = len(self.draws)
        self.possible_from = [min(first, left) for first in self.possible_from]

    def pass_over(self, other: "Trail") -> None:
        """Notes that the player guessed, instead of asking for what `other` is known to hold."""
        for rank in range(len(self.shown)):
            if other.shown[rank]:
                self.likely_from[rank] = len(self.draws)
                if self.shown[rank]:
                    self.attention = 0.0


def read_trails(view: View) -> list[Trail]:
    """Returns one trail for each seat."""
    trails = [Trail(dealt, view.ranks) for dealt in view.dealt]
    pairs = view.set_size == 2
    previous = "refill"
    rank = 0
    for event in view.events:
        kind, trail = event.kind, trails[event.seat]
        if event.rank:
            rank = RANK_NUMBERS[event.rank]
        if kind == "ask":
            if not trail.shown[rank]:
                trail.show(rank, 1)
            # With books a good player often leaves a sure card for later, so that tells nothing.
            if pairs and trails[event.other].shown[rank]:
                trail.weigh_attention(_SURE_ASK_EVIDENCE)
            elif pairs:
                for other in trails:
                    if other is not trail:
                        trail.pass_over(other)
        elif kind == "refuse":
            trail.rule_out(rank)
        elif kind == "draw":
            trail.draw_other_than(rank)
        elif kind == "give":
            trail.show(rank, event.count)
            trail.shown[rank] -= event.count
            trails[event.other].shown[rank] += event.count
            if pairs or view.give_all:
                trail.rule_out(rank)
        elif kind == "catch":
            trail.shown[rank] += 1
        elif kind == "refill":
            trail.fill(event.count)
        elif kind == "set":
            if previous == "draw":
                trail.show_last_draw(rank)
            trail.show(rank, event.count)
            trail.shown[rank] = 0
            # A fresh hand can hold a third card beside the pair.
            if previous not in ("refill", "set"):
                trail.rule_out(rank)
        previous = kind
    for seat, cards in view.face_up.items():
        trails[seat] = Trail(0, view.ranks)
        for card in cards:
            trails[seat].shown[RANK_NUMBERS[card[0]]] += 1
    return trails
