"""A deck gives faces to cards. The rules go on working with ranks and suits."""

from pairs_core.cards import RANKS, in_order
from pairs_core.rng import Rng, derive_seed

_PICKING = 0xDEC  # mixed into the seed, so that picking items is independent of the shuffle


class Face:
    """What a card shows. `name` is what is said aloud for it, and `shown` depends on `kind`:

    | picture | its name in the picture set |
    | photo   | its id                      |
    | word    | the text                    |
    | letter  | the letter                  |
    | dots    | how many                    |
    """

    def __init__(self, kind: str, shown: str, name: str = "", language: str = "") -> None:
        self.kind = kind
        self.shown = shown
        self.name = name or shown
        self.language = language  # of a word, if that is known


class Deck:
    """A list of items. An item has one face, shown on both cards of a pair, or a face for each."""

    def __init__(self, key: str, title: str, items: list[tuple[Face, ...]]) -> None:
        self.key = key
        self.title = title
        self.items = items
        self.link = key  # what follows "deck=" in a link to a built-in one

    @property
    def most_pairs(self) -> int:
        return len(self._apart(list(range(len(self.items))), len(self.items)))

    def pick(self, pairs: int, seed: int) -> list[int]:
        """Returns the numbers of the items that play. A seed must pick the same ones for ever.

        The numbers are sorted, so that a deck of just those items deals the very same game.
        """
        in_turn = list(range(len(self.items)))
        picked = self._apart(Rng(derive_seed(seed, _PICKING)).shuffled(in_turn), pairs)
        return sorted(picked if len(picked) == pairs else self._apart(in_turn, pairs))

    def faces(self, cards: list[str], seed: int) -> dict[str, Face]:
        """Maps each card to its face. Of two faces, a rank's earliest suit gets the first."""
        ranks = [rank for rank in RANKS if any(card[0] == rank for card in cards)]
        faces = {}
        for rank, number in zip(ranks, self.pick(len(ranks), seed)):
            for place, card in enumerate(in_order([card for card in cards if card[0] == rank])):
                faces[card] = self.items[number][-1 if place else 0]
        return faces

    def _apart(self, numbers: list[int], most: int) -> list[int]:
        """Picks items in order, skipping any that repeats a face and so would match twice."""
        picked: list[int] = []
        used: set[tuple[str, str]] = set()
        for number in numbers:
            shown = {(face.kind, face.shown) for face in self.items[number]}
            if len(picked) < most and not shown & used:
                picked.append(number)
                used |= shown
        return picked
