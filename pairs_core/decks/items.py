"""Turns the items of a player's deck into faces.

An item has one side or two. A side has any of a word, a picture or a photo, and a recording, each
under the name of its kind. A side that has only a word is stored as just that word.
"""

from pairs_core.decks.deck import Face
from pairs_core.decks.kinds import KINDS, PHOTO, PICTURE, SOUND, WORD, Kind
from pairs_core.text import in_language

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from pairs_core.shapes import Side

AS_MADE = ["all", "all"]  # each side shows everything that it has
NO_LANGUAGES = ["", ""]


def as_side(stored: "str | Side") -> "Side":
    return {"word": stored} if isinstance(stored, str) else stored


def faces_of_items(
    items: "Sequence[Sequence[Any]]", shows: list[str], languages: list[str], first: int = 1
) -> list[tuple[Face, ...]]:
    """`shows` and `languages` have a value for each side. `first` is the first item's number."""
    made, is_silent = [], "sound" not in shows
    for number, item in enumerate(items, first):
        if is_silent and isinstance(item[0], str) and isinstance(item[-1], str):
            made.append(tuple([_word(*each) for each in zip(item, languages)]))  # the quick way
        else:
            made.append(_faces([as_side(side) for side in item], number, shows, languages))
    _tell_apart(made, first)
    return made


def _word(word: str, language: str) -> Face:
    return Face("word", word, in_language(language, word), language)


def _faces(
    sides: "list[Side]", number: int, shows: list[str], languages: list[str]
) -> tuple[Face, ...]:
    both = list(zip(sides, languages))
    one, other = _face(both[0], both[-1], shows[0]), _face(both[-1], both[0], shows[1])
    for face, partner in ((one, other), (other, one)):
        kind = KINDS[face.kind]
        if partner.kind == "sound" != face.kind and partner.recording == face.recording:
            face.recording = ""  # or there would be nothing to work out
        face.is_heard = kind.is_heard or bool(face.recording)
        if not face.words:
            face.name = face.said = kind.numbered(number)
        elif face.kind != partner.kind:
            face.name = kind.called(face.name)
    facts = [(f.key, f.name, f.is_captioned, f.recording) for f in (one, other)]
    return (one,) if facts[0] == facts[1] else (one, other)


def _face(this: "tuple[Side, str]", partner: "tuple[Side, str]", shows: str) -> Face:
    """Makes a side's face. What the side should show and lacks, it borrows from its partner."""
    side, other = this[0], partner[0]
    worded, language = this if "word" in side else partner
    word, recording = worded.get("word", ""), side.get("sound", "")
    if shows == "sound":
        recording = recording or worded.get("sound", "")
    choices: list[tuple[Kind, str]] = []
    if shows == "picture":
        choices = _figures(side) + _figures(other)
    elif shows != "all":
        choices = [(WORD, word) if shows == "word" else (SOUND, recording or word)]
    choices += _figures(side) + [(WORD, side.get("word", "")), (SOUND, recording)]
    kind, shown = next(choice for choice in choices if choice[1])
    face = Face(kind.name, shown, in_language(language, word), language)
    face.words, face.recording = word, recording
    face.is_captioned = shows == "all" and "word" in side and kind is not WORD
    return face


def _figures(side: "Side") -> list[tuple[Kind, str]]:
    return [(kind, side.get(kind.name, "")) for kind in (PHOTO, PICTURE)]


def _tell_apart(items: list[tuple[Face, ...]], first: int) -> None:
    """Numbers any pictures, photos or sounds that share a name, for those who go by the name."""
    holders: dict[str, set[int]] = {}
    unwritten = [(n, f) for n, item in enumerate(items, first) for f in item if f.kind != "word"]
    for number, face in unwritten:
        holders.setdefault(face.name, set()).add(number)
    for number, face in unwritten:
        if len(holders[face.name]) > 1:
            face.name = f"{face.name} {number}"
