"""Saves a long list as several decks, so that none of it is left out."""

from pairs_core.decks import own as owns
from pairs_core.decks.library import DECKS, MAX_DECKS, Library
from pairs_core.decks.lists.limits import MAX_NAME
from pairs_core.errors import InvalidOption
from pairs_core.play.world import World
from pairs_core.text.editor import no_room_for_decks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pairs_core.shapes import Own


def starts_of_parts(pairs: int, size: int) -> list[int]:
    """Where each deck starts. The last one starts sooner if it would have only one pair."""
    starts = list(range(0, pairs, size)) or [0]
    starts[-1] = max(0, min(starts[-1], pairs - owns.LEAST_PAIRS))
    return starts


def split_deck(own: "Own", size: int) -> "list[Own]":
    """Decks of up to that many pairs, in the list's order. Several of them are numbered."""
    items = own["items"]
    starts = starts_of_parts(len(items), size)
    parts = []
    for number, (start, end) in enumerate(zip(starts, starts[1:] + [len(items)]), 1):
        ending = f" {number}/{len(starts)}" if len(starts) > 1 else ""
        name = own["name"][: MAX_NAME - len(ending)] + ending
        parts.append(own | {"name": name, "items": items[start:end]})
    return parts


def save_in_parts(world: World, own: "Own", size: int, key: str) -> str:
    """Saves every part or none, and returns the key of the first, which replaces the deck `key`.

    A part that the library already has is not added again.
    """
    library = Library(world)
    first, *others = [owns.tidied(part) for part in split_deck(own, size)]
    key = key or library.holding(first) or ""
    fresh = [part for part in others if not library.holding(part)]
    kept = [each for each in library.stored_keys() if each != key or not library.is_mine(each)]
    if fresh and len(kept) + 1 + len(fresh) > MAX_DECKS:
        raise InvalidOption(no_room_for_decks(1 + len(fresh), max(0, MAX_DECKS - len(kept))))
    added = []
    try:
        for part in fresh[::-1]:  # the shelf shows the latest deck first
            added.append(library.save(part))
        return library.save(first, key)
    except InvalidOption:
        for each in added:
            world.store.remove(DECKS.member(each))
        raise
