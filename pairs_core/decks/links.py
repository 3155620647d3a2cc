"""Writes and reads a player's own deck of words inside a link, as `list=LENGTH.CHECK.DATA`.

DATA is URL-safe base 64 of the name and then the items, a line each, with a tab between sides.
LENGTH lets us ignore anything that a chat app adds to the end, and CHECK shows other damage.
"""

from binascii import a2b_base64, b2a_base64

from pairs_core.decks.own import tidied
from pairs_core.errors import BadData
from pairs_core.language import pgettext

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pairs_core.decks.own import Own

_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
_DAMAGED = pgettext("broken link", "the deck in it was cut short or changed on the way")


def write_deck(own: "Own") -> str:
    data = "\n".join([own["name"]] + ["\t".join(item) for item in own["items"]]).encode()
    text = b2a_base64(data).decode().rstrip("=\n").replace("+", "-").replace("/", "_")
    return f"list={len(text)}.{_check(data)}.{text}"


def read_deck(fragment: str) -> "Own | None":
    """Returns the deck in a link, or None. Raises BadData if the deck is damaged."""
    _, found, rest = fragment.replace("%3D", "=").replace("%3d", "=").partition("list=")
    if not found:
        return None
    try:
        length, check, rest = rest.split(".", 2)
        text = rest[: int(length)]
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
    return tidied({"name": lines[0], "items": [line.split("\t") for line in lines[1:]]})


def _check(data: bytes) -> int:
    total = 0
    for byte in data:
        total = (total * 31 + byte) % 999_983
    return total
