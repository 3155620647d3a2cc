"""What makes a deck the same deck after an edit, and on another device.

A deck has a lasting `uid` and a `revision`. Each item has a lasting number, in `numbers`. `next` is
the first number that has never been used.
"""

from binascii import crc32

from pairs_core.decks import own as owns
from pairs_core.decks.items import as_side
from pairs_core.errors import BadData, is_int
from pairs_core.language import pgettext

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from pairs_core.shapes import Item, Known, Own, Side

DIGITS = "0123456789abcdefghijklmnopqrstuv"
CODE_LENGTH = 5  # a uid starts with the code that homework knows the deck by
NUMBERS = 32**4  # every item's number is less than this
_LAST_REVISION = 10**9
_FIELDS = ("uid", "revision", "numbers", "next")


def short_code(text: str, length: int) -> str:
    """A digest of up to six letters and digits."""
    total = crc32(text.encode())
    return "".join([DIGITS[total >> 5 * place & 31] for place in range(length)])


def checked(value: object) -> "Known":
    deck: Any = owns.checked(value)
    uid, numbers, unused = deck.get("uid"), deck.get("numbers"), deck.get("next")
    is_whole = (
        isinstance(uid, str)
        and len(uid) == 2 * CODE_LENGTH
        and not uid.strip(DIGITS)
        and is_int(deck.get("revision"), 1, _LAST_REVISION)
        and is_int(unused, 0, NUMBERS)
        and isinstance(numbers, list)
        and set(map(type, numbers)) == {int}
        and len(set(numbers)) == len(numbers) == len(deck["items"])
        and 0 <= min(numbers) <= max(numbers) < unused
    )
    if not is_whole:
        raise BadData(pgettext("broken link", "it is not a deck"))
    known: Known = deck
    return known


def tidied(value: object) -> "Known":
    """Checks a deck from a file or a link. Only its contents and its identity are kept."""
    deck: Any = checked(value)
    return checked(dict(owns.tidied(deck)) | {name: deck[name] for name in _FIELDS})


def identified(own: "Own", uid: str, revision: int, numbers: list[int], unused: int) -> "Known":
    fields = dict(zip(_FIELDS, (uid, revision, numbers, unused)))
    known: Any = dict(owns.contents(own)) | fields
    deck: Known = known
    return deck


def first_revision(own: "Own", uid: str) -> "Known":
    count = len(own["items"])
    return identified(own, uid, 1, list(range(count)), count)


def uid_from(one: str, other: str) -> str:
    return short_code(one, CODE_LENGTH) + short_code(other, CODE_LENGTH)


def by_contents(own: "Own") -> "Known":
    """Identifies a deck that has no uid, in the same way wherever it comes from.

    Its code is the digest of its items, by which its courses and its homework were known.
    """
    sides = [_text_of(side) for item in own["items"] for side in item]
    shape = "".join([str(len(item)) for item in own["items"]])
    return first_revision(own, uid_from("\n".join(sides), own["name"] + "\n" + shape))


def by_name(own: "Own", name: str) -> "Known":
    """Identifies a deck that is built into the site. Each item is numbered by its text."""
    numbers: list[int] = []
    for item in own["items"]:
        number = crc32(_text_of_item(item).encode()) % NUMBERS
        while number in numbers:
            number = (number + 1) % NUMBERS
        numbers.append(number)
    return identified(own, uid_from("deck=" + name, name), 1, numbers, NUMBERS)


def has_the_same_contents(one: "Own", other: "Own") -> bool:
    """What the sides show makes no difference, since choosing that is not an edit."""
    return all(one.get(name) == other.get(name) for name in ("name", "items", "languages", "frame"))


def revised(before: "Known", own: "Own") -> "Known":
    """The deck after a save. An item keeps its number if either of its sides is unchanged."""
    if has_the_same_contents(before, own):
        return identified(own, before["uid"], before["revision"], before["numbers"], before["next"])
    kept: dict[int, int] = {}  # numbers, by the place of the item in `own`
    for old_mark, new_mark in _WAYS_TO_MATCH:
        taken = set(kept.values())
        free: dict[str, list[int]] = {}
        for item, number in zip(before["items"], before["numbers"]):
            if number not in taken:
                free.setdefault(old_mark(item), []).append(number)
        for place, item in enumerate(own["items"]):
            if place not in kept and free.get(new_mark(item)):
                kept[place] = free[new_mark(item)].pop(0)
    numbers, unused = [], before["next"]
    for place in range(len(own["items"])):
        numbers.append(kept.get(place, unused))
        if place not in kept:
            unused += 1
    return identified(own, before["uid"], before["revision"] + 1, numbers, unused)


def digests_of(deck: "Known") -> dict[int, str]:
    """A digest of each item, by its number. A course keeps these, to notice an edit."""
    items = zip(deck["numbers"], deck["items"])
    return {number: short_code(_text_of_item(item), 4) for number, item in items}


def _text_of(side: "str | Side") -> str:
    return side if isinstance(side, str) else "\t".join([side[part] for part in sorted(side)])


def _text_of_item(item: "Item") -> str:
    return "\n".join([_text_of(side) for side in item])


def _first_side(item: "Item") -> str:
    return as_side(item[0]).get("word") or _text_of(item[0])


def _second_side(item: "Item") -> str:
    return _first_side(item[-1:])


# The closest matches go first, so that two items which share a side do not swap their numbers.
_WAYS_TO_MATCH: "list[tuple[Callable[[Item], str], Callable[[Item], str]]]" = [
    (_text_of_item, _text_of_item),
    (_first_side, _first_side),
    (_second_side, _second_side),
    (_first_side, _second_side),
    (_second_side, _first_side),
]
