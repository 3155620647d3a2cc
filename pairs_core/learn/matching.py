"""The face-up game in a round. It is practice, so nothing of it is counted or stored."""

from pairs_core.decks.deck import Face
from pairs_core.rng import Rng


class Matching:
    """`faces` has the first sides and then the second. Two cards that look alike are as good."""

    def __init__(self, pairs: list[tuple[Face, Face]], seed: int) -> None:
        rng = Rng(seed)
        self.faces = [pair[side] for side in (0, 1) for pair in rng.shuffled(pairs)]
        self.chosen: int | None = None
        self.matched: set[int] = set()
        self._left = [(first.key, second.key) for first, second in pairs]

    @property
    def over(self) -> bool:
        return not self._left

    def state_of(self, place: int) -> str:
        if place in self.matched:
            return "matched"
        return "up" if place == self.chosen else "open"

    def tap(self, place: int) -> str:
        """Returns "match" or "miss" for the second card of a pair, and otherwise ""."""
        chosen, half = self.chosen, len(self.faces) // 2
        if place in self.matched:
            return ""
        if chosen is None or (chosen < half) == (place < half):
            self.chosen = None if place == chosen else place
            return ""
        self.chosen = None
        pair = (self.faces[min(chosen, place)].key, self.faces[max(chosen, place)].key)
        if pair not in self._left:
            return "miss"
        self._left.remove(pair)
        self.matched.update((chosen, place))
        return "match"
