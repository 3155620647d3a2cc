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
from pairs_core.links import Link, written

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pairs_core.decks.deck import Deck
    from pairs_core.links import Fields
    from pairs_core.shapes import Own, Side

LONGEST_LINK = 2000  # a denser QR code is too fine to scan from a classroom screen
_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
_BEFORE_A_PICTURE = "\x1f"  # it follows a side's word, which never has a control code
_UNKNOWN = "und"  # the usual code for a language that is not known
_DAMAGED = pgettext("broken link", "the deck in it was cut short or changed on the way")


def link_to(
    page: str, deck: "Deck", own: "Own | None", choices: "Fields", is_in_four_colours: bool
) -> str:
    """A link to a whole deck, which is `own` unless it is built in.

    It is "" if the deck has files, or if the link would be too long.
    """
    fields = deck.link + choices
    if own:
        # Writing a huge deck out only to find it too long would be slow.
        length = sum([len(side) for item in own["items"] for side in item])
        if length > LONGEST_LINK or owns.files_of(own):
            return ""
        fields = [("deck", "own")] + choices + write_deck(own)
    elif deck.key == "cards" and is_in_four_colours:
        fields.append(("colours", "four"))
    link = f"{page}#{written(fields)}"
    return link if len(link) <= LONGEST_LINK else ""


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
