"""A deck gives faces to cards. The rules go on working with ranks and suits."""

from pairs_core.cards import in_order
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

    def __init__(self, kind: str, shown: str, name: str = "") -> None:
        self.kind = kind
        self.shown = shown
        self.name = name or shown


class Deck:
    """An item is one face, matched with its twin, or two, matched with each other."""

    def __init__(self, key: str, title: str, items: list[tuple[Face, ...]]) -> None:
        self.key = key
        self.title = title
        self.items = items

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
        """The face of each card on a grid. Of a rank's two, the earlier suit shows the first."""
        faces, ordered = {}, in_order(cards)
        for place, number in enumerate(self.pick(len(cards) // 2, seed)):
            item = self.items[number]
            faces[ordered[2 * place]], faces[ordered[2 * place + 1]] = item[0], item[-1]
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
