"""A player's own deck, as it is stored.

It has a `name` and `items`. With words, an item is one side or two. With `photos`, which is "twin"
or "name" by how they are matched, an item is a photo's id and its name, which may be empty.
"""

from pairs_core.decks.deck import Deck, Face
from pairs_core.decks.lists import MAX_PAIRS, MAX_SIDE
from pairs_core.decks.lists.sides import are_tidy, tidy_side
from pairs_core.errors import BadData
from pairs_core.language import _, pgettext
from pairs_core.saves.checks import mapping, usable
from pairs_core.text import isolated

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Own = dict[str, Any]

MAX_PHOTOS = 40
LEAST_PAIRS = 2


def checked(value: object) -> "Own":
    """Checks the shape and the limits, which is quick. Text from a file or link needs `tidied`."""
    own = mapping(value)
    items, photos = own.get("items"), own.get("photos", "")
    if photos not in ("", "twin", "name") or not _is_text(own.get("name"), 1):
        raise BadData(pgettext("broken link", "it is not a deck"))
    if not isinstance(items, list) or not all(_is_item(item, bool(photos)) for item in items):
        raise BadData(pgettext("broken link", "a card in it is damaged"))
    if not LEAST_PAIRS <= len(items) <= (MAX_PHOTOS if photos else MAX_PAIRS):
        raise BadData(pgettext("broken link", "it has too few cards or too many"))
    return own


def tidied(value: object) -> "Own":
    own = checked(value)
    tidy = {"name": tidy_side(own["name"]), "items": own["items"]}
    if not are_tidy([side for item in own["items"] for side in item]):
        tidy["items"] = [[tidy_side(side) for side in item] for item in own["items"]]
    if own.get("photos"):
        tidy["photos"] = own["photos"]
    # The first few items nearly always settle this, and counting through them all is slow.
    parts = [dict(tidy, items=tidy["items"][:10]), checked(tidy)]
    if all(as_deck("", part).most_pairs < LEAST_PAIRS for part in parts):
        raise BadData(pgettext("broken link", "it has too few different cards"))
    return tidy


def as_deck(key: str, own: "Own") -> Deck:
    photos, items = own.get("photos"), own["items"]
    if not photos:
        return Deck(key, own["name"], [tuple([Face("word", side) for side in i]) for i in items])
    faces: list[tuple[Face, ...]] = []
    names = [item[1] for item in items]
    for place, (photo, name) in enumerate(items):
        if name and photos == "name":
            # Translators: {name} was typed for the photo, and cannot be declined.
            called = _("photo of {name}").format(name=isolated(name))
            faces.append((Face("photo", photo, called), Face("word", name)))
        elif not name:
            faces.append((Face("photo", photo, _("photo {number}").format(number=place + 1)),))
        else:
            is_enough = names.count(name) == 1
            faces.append((Face("photo", photo, name if is_enough else f"{name} {place + 1}"),))
    return Deck(key, own["name"], faces)


def as_alike(key: str, own: "Own") -> Deck:
    """For a game whose matching cards look the same. A deck of two-sided pairs comes out empty."""
    deck = as_deck(key, dict(own, photos="twin") if own.get("photos") else own)
    is_alike = all(item[0].shown == item[-1].shown for item in deck.items)
    return deck if is_alike else Deck(key, deck.title, [])


def photos_in(value: object) -> list[str]:
    """The photos in a stored value. Only a deck, a saved game or a pile's entry has any."""
    for field in ("game", "own"):  # an entry holds a game, which holds its part of a deck
        value = value.get(field, value) if isinstance(value, dict) else None
    decks = [value] if isinstance(value, dict) and value.get("photos") else []
    return [item[0] for own in usable(decks, checked) for item in own["items"]]


def _is_text(value: object, least: int) -> bool:
    return isinstance(value, str) and least <= len(value) <= MAX_SIDE


def _is_item(item: object, is_photo: bool) -> bool:
    if not isinstance(item, list):
        return False
    if not is_photo:
        return len(item) in (1, 2) and _is_text(item[0], 1) and _is_text(item[-1], 1)
    is_id = len(item) == 2 and _is_text(item[0], 1) and not item[0].strip("0123456789abcdef")
    return is_id and _is_text(item[1], 0)
