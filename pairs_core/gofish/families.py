"""The Families deck, in which a family stands for a rank and each of its members for a suit."""

from pairs_core.cards import RANKS, SUITS
from pairs_core.decks.deck import Deck, Face
from pairs_core.decks.pictures.built_in import EMBLEMS, MEMBERS
from pairs_core.decks.pictures.names import named
from pairs_core.language import pgettext

_NAMES = (
    # Translators: the families of Happy Families, as a child would call them.
    pgettext("family", "Farm animals"),
    pgettext("family", "Fruit"),
    pgettext("family", "Things that fly"),
    pgettext("family", "Sea animals"),
    pgettext("family", "Vegetables"),
    pgettext("family", "Bugs"),
    pgettext("family", "Wild animals"),
    pgettext("family", "On the road"),
    pgettext("family", "Clothes"),
    pgettext("family", "Music"),
    pgettext("family", "Tools"),
    pgettext("family", "Sweet things"),
    pgettext("family", "Birds"),
)


class Families(Deck):
    """Each item has four faces. A rank has a face too, which is its family's emblem."""

    def __init__(self, title: str) -> None:
        faces = [Face("member", each[0], name) for each, name in zip(MEMBERS, named(MEMBERS))]
        items = [tuple(faces[at : at + len(SUITS)]) for at in range(0, len(faces), len(SUITS))]
        super().__init__("families", title, items)

    @property
    def is_two_sided(self) -> bool:
        return False

    def faces(self, cards: list[str], seed: int, by_colour: bool = False) -> dict[str, Face]:
        faces = {}
        ranks = RANKS[: len(cards) // len(SUITS)]
        for rank, number in zip(ranks, self.pick(len(ranks), seed)):
            faces[rank] = Face("member", EMBLEMS[number], _NAMES[number])
            faces.update({rank + suit: face for suit, face in zip(SUITS, self.items[number])})
        return faces
