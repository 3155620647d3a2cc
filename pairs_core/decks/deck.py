"""A deck gives faces to cards. The rules go on working with ranks and suits."""

from pairs_core.cards import matching_groups
from pairs_core.rng import Rng, derive_seed

_PICKING = 0xDEC  # mixed into the seed, so that picking items is independent of the shuffle


class Face:
    """What one card shows. `kinds.py` says what `shown` is for each `kind`.

    `name` stands for the card in sentences and labels. `said` is spoken when the card is said
    alone, unless it has a `recording`. `words` is the text that it has, which is in `language` if
    that is known. A picture or a photo shows its words only if it `is_captioned`.
    """

    is_captioned = False
    is_heard = False  # whether it is played or spoken even when reading aloud is off
    is_long = False  # whether the page has found its words too long to read on a phone's card
    recording = ""
    exchange: tuple[str, ...] = ()  # in Go Fish: the question that asks for it, its yes and its no

    def __init__(self, kind: str, shown: str, name: str = "", language: str = "") -> None:
        self.kind = kind
        self.shown = self.words = shown
        self.name = self.said = name or shown
        self.language = language

    @property
    def key(self) -> tuple[str, str]:
        """Faces with the same key cannot be told apart. A word is the same written or spoken."""
        return "word" if self.kind == "sound" else self.kind, self.shown


class Deck:
    """A list of items. An item has one face, shown on both cards of a pair, or a face for each."""

    def __init__(self, key: str, title: str, items: list[tuple[Face, ...]]) -> None:
        self.key = key
        self.title = title
        self.items = items
        self.link = [("deck", key)]  # the fields of a link to a built-in one
        self.sample: list[str] = []  # the names of an item's sides, if `items` keeps only one side
        self.sides: list[str] = []  # what each side shows, if the player may choose that

    @property
    def most_pairs(self) -> int:
        return len(self.apart(list(range(len(self.items))), len(self.items)))

    @property
    def is_two_sided(self) -> bool:
        return any(item[0].key != item[-1].key for item in self.items)

    def pick(self, pairs: int, seed: int) -> list[int]:
        """Returns the numbers of the items that play. A seed must pick the same ones for ever.

        The numbers are sorted, so that a deck of just those items deals the very same game.
        """
        in_turn = list(range(len(self.items)))
        picked = self.apart(Rng(derive_seed(seed, _PICKING)).shuffled(in_turn), pairs)
        return sorted(picked if len(picked) == pairs else self.apart(in_turn, pairs))

    def faces(self, cards: list[str], seed: int, by_colour: bool = False) -> dict[str, Face]:
        """Maps each card to its face. Of cards that match, the earliest suit gets the first."""
        groups, faces = matching_groups(cards, by_colour), {}
        for group, number in zip(groups, self.pick(len(groups), seed)):
            for place, card in enumerate(group):
                faces[card] = self.items[number][-1 if place else 0]
        return faces

    def apart(self, numbers: list[int], most: int) -> list[int]:
        """Picks items in order, skipping any that repeats a face and so would match twice."""
        picked: list[int] = []
        used: set[tuple[str, str]] = set()
        for number in numbers:
            shown = {face.key for face in self.items[number]}
            if len(picked) == most:
                break
            if not shown & used:
                picked.append(number)
                used.update(shown)
        return picked
