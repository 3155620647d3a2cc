"""A player's own deck, as it is stored.

It has a `name` and `items`, which `items.py` describes. It may also have `sides`, which says what
each of the two sides shows, their `languages`, and a `frame` for questions, as in `frames.py`.
"""

from pairs_core.decks import frames
from pairs_core.decks.deck import Deck
from pairs_core.decks.items import AS_MADE, NO_LANGUAGES, as_side, faces_of_items
from pairs_core.decks.kinds import KINDS, STORED
from pairs_core.decks.languages import is_code
from pairs_core.decks.lists.limits import MAX_PAIRS, MAX_SIDE
from pairs_core.decks.lists.sides import are_tidy, tidy_side
from pairs_core.errors import BadData
from pairs_core.language import pgettext
from pairs_core.play.deck_choices import SHOWS
from pairs_core.saves.checks import mapping, usable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from pairs_core.decks.kinds import Kind
    from pairs_core.shapes import Own, Side

LEAST_PAIRS = 2
_NOT_A_DECK = pgettext("broken link", "it is not a deck")


def checked(value: object) -> "Own":
    """Checks the shape and the limits, which is quick. Text from a file or link needs `tidied`."""
    own: Any = mapping(value)
    items = own.get("items")
    if not (
        _is_text(own.get("name")) and has_good_looks(own) and frames.is_frame(own.get("frame", []))
    ):
        raise BadData(_NOT_A_DECK)
    if not isinstance(items, list) or not all(_is_item(item) for item in items):
        raise BadData(pgettext("broken link", "a card in it is damaged"))
    if not LEAST_PAIRS <= len(items) <= MAX_PAIRS:
        raise BadData(pgettext("broken link", "it has too few cards or too many"))
    deck: Own = own
    return deck


def tidied(value: object) -> "Own":
    own = checked(value)
    tidy = with_looks({"name": tidy_side(own["name"]), "items": own["items"]}, *looks_of(own))
    tidy = frames.with_frame(tidy, own.get("frame", []))
    sides = [side for item in own["items"] for side in item]
    words = [side for side in sides if isinstance(side, str)]
    if len(words) < len(sides) or not are_tidy(words):
        tidy["items"] = [[stored_side(as_side(side)) for side in item] for item in own["items"]]
        if over_the_limit(tidy):
            raise BadData(pgettext("broken link", "it has too few cards or too many"))
    # The first few items nearly always settle this, and counting through them all is slow.
    parts = [checked(tidy) | {"items": tidy["items"][:10]}, tidy]
    if all(as_deck("", part).most_pairs < LEAST_PAIRS for part in parts):
        raise BadData(pgettext("broken link", "it has too few different cards"))
    return tidy


def stored_side(side: "Side") -> "str | Side":
    """Tidies a side, and leaves out whatever is empty or unknown. It is "" if nothing is left."""
    values = {kind.name: tidy_side(side.get(kind.name, "")) for kind in STORED}
    kept = {name: value for name, value in values.items() if value}
    return kept if set(kept) - {"word"} else values["word"]


def looks_of(own: "Own") -> tuple[list[str], list[str]]:
    """Returns what each side shows, and the language of each."""
    return own.get("sides", AS_MADE), own.get("languages", NO_LANGUAGES)


def with_looks(own: "Own", sides: list[str], languages: list[str]) -> "Own":
    """Returns a copy with these. Usual values are left out, so that equal decks compare equal."""
    changed = own | {"sides": list(sides), "languages": list(languages)}
    if changed["sides"] == AS_MADE:
        del changed["sides"]
    if changed["languages"] == NO_LANGUAGES:
        del changed["languages"]
    return changed


def contents(own: "Own") -> "Own":
    """A copy that has only what the editor can change."""
    copy = with_looks({"name": own["name"], "items": own["items"]}, *looks_of(own))
    if "frame" in own:
        copy["frame"] = own["frame"]
    return copy


def part_of(own: "Own", key: str, places: list[int]) -> "Own":
    """The copy that a game keeps: the deck's key, and only the items in these places."""
    return contents(own) | {"id": key, "items": [own["items"][place] for place in places]}


def has_good_looks(own: "Own") -> bool:
    sides, languages = looks_of(own)
    return _are_two(sides, lambda side: side in SHOWS) and _are_two(languages, is_code)


def as_deck(key: str, own: "Own") -> Deck:
    sides, languages = looks_of(own)
    deck = Deck(key, own["name"], faces_of_items(own["items"], sides, languages))
    deck.sides = sides
    return deck


def first_few(key: str, own: "Own") -> Deck:
    """Enough of a deck for a sample of its cards."""
    return as_deck(key, own | {"items": own["items"][:3]})


def values_of(own: "Own", kind: "Kind") -> set[str]:
    """The different pictures, photos or recordings that a checked deck has."""
    sides = [side for item in own["items"] for side in item if not isinstance(side, str)]
    return {side[kind.name] for side in sides if kind.name in side}


def files_of(own: "Own") -> list[str]:
    """The ids of a checked deck's photos and recordings."""
    return sorted([file for kind in STORED if kind.most_files for file in values_of(own, kind)])


def files_in(value: object) -> list[str]:
    """The files in a stored value. Only a deck, a saved game or a pile's entry has any."""
    for field in ("game", "own_deck"):  # an entry holds a game, which holds its part of a deck
        value = value.get(field, value) if isinstance(value, dict) else None
    decks = [value] if isinstance(value, dict) and "items" in value else []
    return [file for own in usable(decks, _with_files) for file in files_of(own)]


def _with_files(own: "Own") -> "Own":
    """Checking a deck is slow, so this spares one that has only words, and so no files."""
    items = own["items"] if isinstance(own["items"], list) else []
    is_plain = all(type(item) is list and dict not in map(type, item) for item in items)
    return {"name": "", "items": []} if is_plain else checked(own)


def over_the_limit(own: "Own") -> "Kind | None":
    """Returns a kind of which the deck has too many files, if there is one."""
    for kind in STORED:
        if 0 < kind.most_files < len(values_of(own, kind)):
            return kind
    return None


def _are_two(values: object, is_good: "Callable[[Any], bool]") -> bool:
    return isinstance(values, list) and len(values) == 2 and all(map(is_good, values))


def _is_text(value: object) -> bool:
    return isinstance(value, str) and 1 <= len(value) <= MAX_SIDE


def _is_item(item: object) -> bool:
    if not isinstance(item, list) or len(item) not in (1, 2):
        return False
    return (_is_text(item[0]) or _has_parts(item[0])) and (
        _is_text(item[-1]) or _has_parts(item[-1])
    )


def _has_parts(side: object) -> bool:
    parts = list(side.items()) if isinstance(side, dict) else []
    return bool(parts) and all(
        KINDS.get(name) in STORED and KINDS[name].is_valid(value) for name, value in parts
    )
