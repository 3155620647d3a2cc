"""Makes one deck of several, for revision."""

from pairs_core.decks import own as owns
from pairs_core.decks.deck import Face
from pairs_core.decks.items import AS_MADE, faces_of_items
from pairs_core.decks.kinds import PHOTO, SOUND
from pairs_core.decks.lists.limits import MAX_NAME, MAX_PAIRS
from pairs_core.errors import InvalidOption
from pairs_core.text.decks import too_many_files, too_many_pairs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pairs_core.shapes import Item, Own


def combined(decks: "list[Own]") -> "tuple[Own, bool]":
    """Returns a deck with each item once, and whether every row shows as it did before.

    Raises InvalidOption if it is too large.
    """
    languages = list(owns.looks_of(decks[0])[1])
    items: list[Item] = []
    looks: list[object] = []  # how each item shows in its own deck
    mixed = [False, False]
    for own in decks:
        sides, theirs = owns.looks_of(own)
        is_reversed = theirs != languages and theirs[::-1] == languages
        for item, look in zip(own["items"], _looks(own["items"], sides)):
            if item not in items and item[::-1] not in items:
                items.append(item[::-1] if is_reversed else item)
                looks.append(look)
        if len(items) > MAX_PAIRS:
            raise InvalidOption(too_many_pairs(MAX_PAIRS))
        for side, code in enumerate([] if is_reversed else theirs):
            languages[side] = languages[side] or code
            mixed[side] = mixed[side] or code not in ("", languages[side])
    languages = ["" if is_mixed else code for code, is_mixed in zip(languages, mixed)]
    faithful = _sides_that_keep(looks, items, [owns.looks_of(own)[0] for own in decks])
    whole = owns.contents(decks[0]) | {"name": _joined_names(decks), "items": items}
    whole = owns.with_looks(whole, faithful or AS_MADE, languages)
    if owns.over_the_limit(whole):
        raise InvalidOption(too_many_files(PHOTO.most_files, SOUND.most_files))
    return whole, bool(faithful)


def _joined_names(decks: "list[Own]") -> str:
    name = " + ".join([own["name"] for own in decks])
    return name if len(name) <= MAX_NAME else name[: MAX_NAME - 1] + "…"


def _sides_that_keep(looks: list[object], items: "list[Item]", used: list[list[str]]) -> list[str]:
    """A choice of what the sides show under which the items have these looks, or []."""
    tried: list[list[str]] = []
    for sides in used + [each[::-1] for each in used] + [AS_MADE]:
        if sides not in tried and _looks(items, sides) == looks:
            return sides
        tried.append(sides)
    return []


def _looks(items: "list[Item]", sides: list[str]) -> list[object]:
    """What is on each item's cards, whichever way round they are."""
    return [{_look(face) for face in item} for item in faces_of_items(items, sides, ["", ""])]


def _look(face: Face) -> tuple[str, str, bool]:
    return face.kind, face.shown, face.is_captioned
