"""Writes and reads a player's own deck inside a link.

`sides` and `languages` come first, if the deck has them, and then `list=LENGTH.CHECK.DATA`. DATA is
URL-safe base 64 of the name and then the items, a line each, with a tab between sides. Any frame
follows the name, after tabs. LENGTH lets us ignore anything that a chat app adds to the end, and
CHECK shows other damage.
"""

from binascii import a2b_base64, b2a_base64

from pairs_core.decks import own as owns
from pairs_core.decks.items import as_side
from pairs_core.errors import BadData
from pairs_core.language import pgettext
from pairs_core.saves.links import read_fields

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pairs_core.decks.own import Own

_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
_BEFORE_A_PICTURE = "\x1f"  # it follows a side's word, which never has a control code
_UNKNOWN = "und"  # the usual code for a language that is not known
_DAMAGED = pgettext("broken link", "the deck in it was cut short or changed on the way")


def write_deck(own: "Own") -> str:
    """The deck must have no files, since those cannot go in a link."""
    lines = ["\t".join([_written(side) for side in item]) for item in own["items"]]
    data = "\n".join(["\t".join([own["name"]] + own.get("frame", []))] + lines).encode()
    text = b2a_base64(data).decode().rstrip("=\n").replace("+", "-").replace("/", "_")
    looks = [
        f"{name}={'-'.join([value or _UNKNOWN for value in own[name]])}&"
        for name in ("sides", "languages")
        if name in own
    ]
    return f"{''.join(looks)}list={len(text)}.{_check(data)}.{text}"


def read_deck(fragment: str) -> "Own | None":
    """Returns the deck in a link, or None. Raises BadData if the deck is damaged."""
    for letter in "=.-_":  # some apps encode even those that need none
        code = f"%{ord(letter):X}"
        fragment = fragment.replace(code, letter).replace(code.lower(), letter)
    _, found, rest = fragment.partition("list=")
    if not found:
        return None
    try:
        length, check, rest = rest.split(".", 2)
        text = rest[: max(0, min(int(length[:9]), len(rest)))]
        if text.strip(_ALPHABET) or len(text) % 4 == 1:
            raise BadData(_DAMAGED)
        data = a2b_base64(
            (text.replace("-", "+").replace("_", "/") + "=" * (-len(text) % 4)).encode()
        )
        lines = bytes(data).decode().split("\n")
    except ValueError:
        raise BadData(_DAMAGED) from None
    if check != str(_check(data)):
        raise BadData(_DAMAGED)
    items = [[_side(side) for side in line.split("\t")] for line in lines[1:]]
    heading = lines[0].split("\t")
    own: Own = {"name": heading[0], "items": items, "frame": heading[1:]}
    for name, values in read_fields(fragment, ("sides", "languages")).items():
        own[name] = ["" if value == _UNKNOWN else value for value in values.split("-")]
    if not owns.has_good_looks(own):
        raise BadData(_DAMAGED)
    return owns.tidied(own)


def _written(stored: object) -> str:
    side = as_side(stored)
    return side.get("word", "") + (_BEFORE_A_PICTURE + side["picture"] if "picture" in side else "")


def _side(written: str) -> "Any":
    word, _, picture = written.partition(_BEFORE_A_PICTURE)
    parts = {"word": word, "picture": picture}
    return {name: value for name, value in parts.items() if value} if picture else word


def _check(data: bytes) -> int:
    total = 0
    for byte in data:
        total = (total * 31 + byte) % 999_983
    return total
