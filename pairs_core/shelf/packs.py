"""The faces that a deck puts on paper, and its rows in a spreadsheet."""

from pairs_core import text
from pairs_core.decks.deck import Deck, Face
from pairs_core.decks.items import as_side
from pairs_core.gofish.decks import DEALING as GO_FISH_DECKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pairs_core.shapes import Own


def for_pairs(deck: Deck) -> list[Face]:
    return [face for item in deck.items for face in (item[0], item[-1])]


def for_go_fish(deck: Deck, seed: int) -> list[Face]:
    """One deal's worth of a deck as Go Fish plays it: four cards for each rank."""
    picked = deck.pick(GO_FISH_DECKS.largest(deck), seed) if deck.items else []
    return [face for number in picked for face in (deck.items[number] * 4)[:4]]


def only_sound(faces: list[Face]) -> int:
    """How many of these cards have nothing to read or to look at."""
    return len([face for face in faces if face.kind == "sound"])


def text_of(face: Face) -> str:
    is_written = face.kind in ("word", "letter", "sound") and face.words
    return face.words if is_written else text.unmarked(face.said)


def as_rows(deck: Deck, own: "Own | None") -> list[list[str]]:
    """A row for each item. A side has its word, whatever it is set to show, or else its name."""
    if own is None:
        return [[text_of(face) for face in item] for item in deck.items]
    rows = []
    for item, faces in zip(own["items"], deck.items):
        sides = zip(item, (faces[0], faces[-1]))
        rows.append([as_side(side).get("word") or text_of(face) for side, face in sides])
    return rows
