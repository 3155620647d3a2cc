"""A deck gives faces to cards. The rules go on working with ranks and suits."""

from pairs_core.cards import RANKS, in_order
from pairs_core.rng import Rng, derive_seed

_PICKING = 0xDEC  # keeps the choice of items apart from the deal that the same seed makes


class Face:
    """`name` is what is said for it. `shown` is, by `kind`:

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
    """An item is one face, matched with its twin, or two, matched with each other."""

    def __init__(self, key: str, title: str, items: list[tuple[Face, ...]]) -> None:
        self.key = key
        self.title = title
        self.items = items
        self.link = key  # what follows "deck=" in a link to a built-in one

    @property
    def most_pairs(self) -> int:
        return len(self._apart(list(range(len(self.items))), len(self.items)))

    def pick(self, pairs: int, seed: int) -> list[int]:
        """Which items play. Frozen: a seed picks the same ones for ever.

        They stay in the deck's order, so a deck of just those items deals the very same game.
        """
        in_turn = list(range(len(self.items)))
        picked = self._apart(Rng(derive_seed(seed, _PICKING)).shuffled(in_turn), pairs)
        return sorted(picked if len(picked) == pairs else self._apart(in_turn, pairs))

    def faces(self, cards: list[str], seed: int) -> dict[str, Face]:
        """The face of each card in a deal. A rank's earliest suit shows the first of two."""
        ranks = [rank for rank in RANKS if any(card[0] == rank for card in cards)]
        faces = {}
        for rank, number in zip(ranks, self.pick(len(ranks), seed)):
            for place, card in enumerate(in_order([card for card in cards if card[0] == rank])):
                faces[card] = self.items[number][-1 if place else 0]
        return faces

    def _apart(self, numbers: list[int], most: int) -> list[int]:
        """The first items that share no face, so that no card has two partners."""
        picked: list[int] = []
        used: set[tuple[str, str]] = set()
        for number in numbers:
            shown = {(face.kind, face.shown) for face in self.items[number]}
            if len(picked) < most and not shown & used:
                picked.append(number)
                used |= shown
        return picked
