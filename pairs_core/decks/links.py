"""Writes and reads a player's own deck inside a link.

`sides` and `languages` come first, if the deck has them, and then `list=LENGTH.CHECK.DATA`. DATA is
URL-safe base 64 of the name and then the items, a line each, with a tab between sides. Any frame
follows the name, after tabs. LENGTH lets us ignore anything that a chat app adds to the end, and
CHECK shows other damage.

A link to a whole deck also has `id=UID.REVISION.NEXT`. Unless its items are numbered from 0 in
order, it has their `numbers` too, as in `0-11.14.12`.
"""

from binascii import a2b_base64, b2a_base64

from pairs_core.decks import identity
from pairs_core.decks import own as owns
from pairs_core.decks.items import as_side
from pairs_core.decks.lists.sides import is_digits
from pairs_core.errors import BadData
from pairs_core.language import pgettext
from pairs_core.links import Link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pairs_core.links import Fields
    from pairs_core.shapes import Known, Own, Side

_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
_BEFORE_A_PICTURE = "\x1f"  # it follows a side's word, which never has a control code
_UNKNOWN = "und"  # the usual code for a language that is not known
_DAMAGED = pgettext("broken link", "the deck in it was cut short or changed on the way")


def write_identity(deck: "Known") -> "Fields":
    """These go before the deck's own fields, in a link to the whole of it."""
    fields = [("id", f"{deck['uid']}.{deck['revision']}.{deck['next']}")]
    runs: list[list[int]] = []
    for number in deck["numbers"]:
        if runs and runs[-1][1] == number - 1:
            runs[-1][1] = number
        else:
            runs.append([number, number])
    if runs != [[0, len(deck["items"]) - 1]]:
        spelt = [str(first) if first == last else f"{first}-{last}" for first, last in runs]
        fields.append(("numbers", ".".join(spelt)))
    return fields


def read_identity(link: Link, own: "Own") -> "Known":
    """Gives a link's deck its identity, which is that of its contents if the link has none."""
    fields = link.fields(("id", "numbers"))
    if "id" not in fields:
        return identity.by_contents(own)
    count, numbers = len(own["items"]), []
    try:
        uid, revision, unused = fields["id"].split(".")
        for run in fields.get("numbers", f"0-{count - 1}").split("."):
            first, last = _number(run.split("-")[0]), _number(run.split("-")[-1])
            numbers += list(range(first, min(last, first + count) + 1))
        deck = identity.identified(own, uid, _number(revision), numbers, _number(unused))
        return identity.checked(deck)
    except ValueError:
        raise BadData(_DAMAGED) from None


def write_deck(own: "Own") -> "Fields":
    """The deck must have no files, since those cannot go in a link."""
    lines = ["\t".join([_written(side) for side in item]) for item in own["items"]]
    data = "\n".join(["\t".join([own["name"]] + own.get("frame", []))] + lines).encode()
    text = b2a_base64(data).decode().rstrip("=\n").replace("+", "-").replace("/", "_")
    fields = []
    for name, values in (("sides", own.get("sides")), ("languages", own.get("languages"))):
        if values:
            fields.append((name, "-".join([value or _UNKNOWN for value in values])))
    return fields + [("list", f"{len(text)}.{_check(data)}.{text}")]


def read_deck(link: Link) -> "Own | None":
    """Returns the deck in a link, or None. Raises BadData if the deck is damaged."""
    if link.carried_deck is None:
        return None
    try:
        length, check, rest = link.carried_deck.split(".", 2)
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
    fields = link.fields(("sides", "languages"))
    if "sides" in fields:
        own["sides"] = fields["sides"].split("-")
    if "languages" in fields:
        own["languages"] = ["" if c == _UNKNOWN else c for c in fields["languages"].split("-")]
    if not owns.has_good_looks(own):
        raise BadData(_DAMAGED)
    return owns.tidied(own)


def _number(text: str) -> int:
    if len(text) > 9 or not is_digits(text):
        raise BadData(_DAMAGED)
    return int(text)


def _written(stored: "str | Side") -> str:
    side = as_side(stored)
    word = side.get("word", "")
    return word + _BEFORE_A_PICTURE + side["picture"] if "picture" in side else word


def _side(text: str) -> "str | Side":
    word, _, picture = text.partition(_BEFORE_A_PICTURE)
    parts = {"word": word, "picture": picture}
    return {name: value for name, value in parts.items() if value} if picture else word


def _check(data: bytes) -> int:
    total = 0
    for byte in data:
        total = (total * 31 + byte) % 999_983
    return total
