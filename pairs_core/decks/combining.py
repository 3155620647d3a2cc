"""Makes one deck of several, for revision."""

from pairs_core.decks import own as owns
from pairs_core.decks.kinds import PHOTO, SOUND
from pairs_core.decks.lists.limits import MAX_NAME, MAX_PAIRS
from pairs_core.errors import InvalidOption
from pairs_core.text.decks import too_many_files, too_many_pairs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pairs_core.shapes import Item, Own


def combined(decks: "list[Own]") -> "Own":
    """It has each item once, and the first deck's looks. Raises InvalidOption if too large."""
    sides, languages = [list(each) for each in owns.looks_of(decks[0])]
    items: list[Item] = []
    mixed = [False, False]
    for own in decks:
        theirs = owns.looks_of(own)[1]
        is_reversed = theirs != languages and theirs[::-1] == languages
        for item in [item[::-1] if is_reversed else item for item in own["items"]]:
            if item not in items and item[::-1] not in items:
                items.append(item)
        for side, code in enumerate([] if is_reversed else theirs):
            languages[side] = languages[side] or code
            mixed[side] = mixed[side] or code not in ("", languages[side])
    name = " + ".join([own["name"] for own in decks])
    name = name if len(name) <= MAX_NAME else name[: MAX_NAME - 1] + "…"
    languages = ["" if is_mixed else code for code, is_mixed in zip(languages, mixed)]
    whole = owns.with_looks(decks[0] | {"name": name, "items": items}, sides, languages)
    if len(items) > MAX_PAIRS:
        raise InvalidOption(too_many_pairs(MAX_PAIRS))
    if owns.over_the_limit(whole):
        raise InvalidOption(too_many_files(PHOTO.most_files, SOUND.most_files))
    return whole
