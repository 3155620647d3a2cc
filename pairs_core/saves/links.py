"""Reads the part of a link after "#". It is lenient, because chat and mail apps alter links."""

from pairs_core.errors import BadData, not_in_link
from pairs_core.language import pgettext
from pairs_core.rng import MAX_SEED

MAX_LINK = 100_000
_MOST_READ = 2000  # characters; anything beyond this is not one of the fields
_STUCK_ON = " .,;:!?)]}>'\"/*_…。’”»"
_ENCODED = '=&#? "-._'
_SEPARATORS = ("&amp;", "?", "#")


def read_fields(fragment: str, names: tuple[str, ...]) -> dict[str, str]:
    """Returns the link's fields that have these names. Raises BadData if one has two values."""
    if len(fragment) > MAX_LINK:
        raise BadData(pgettext("broken link", "it is longer than 100,000 characters"))
    text = fragment[:_MOST_READ].lower()
    for letter in _ENCODED:
        text = text.replace(f"%{ord(letter):x}", letter)
    for separator in _SEPARATORS:
        text = text.replace(separator, "&")
    fields: dict[str, str] = {}
    for part in text.split("&"):
        pieces = part.split("=", 1) + [""]
        name, value = pieces[0].strip(), _unstuck(pieces[1])
        if name in names and fields.setdefault(name, value) != value:
            # Translators: {name} is a code in the link, such as "pairs". "It" is the link.
            raise BadData(pgettext("broken link", "it gives {name} twice").format(name=name))
    return fields


def _unstuck(value: str) -> str:
    # Browsers percent-encode curly quotes, an ellipsis and the like: their bytes are all over 0x7f.
    while True:
        if value[-3:-2] == "%" and (value[-2] in "89abcdef" or value[-2:] in ("29", "3e")):
            value = value[:-3]
        elif value and value[-1] in _STUCK_ON:
            value = value[:-1]
        else:
            return value.strip()


def read_seed(fields: dict[str, str]) -> int:
    text = fields.get("seed", "")
    if not 0 < len(text) <= 20 or text.strip("0123456789") or int(text) > MAX_SEED:
        # Translators: "seed" is the code in the link for the number that shuffles the cards.
        cause = pgettext("broken link", "its seed must be a number from 0 to {most}")
        raise BadData(cause.format(most=MAX_SEED))
    return int(text)


def read_number(fields: dict[str, str], name: str, allowed: tuple[int, ...], usual: int = 0) -> int:
    """Reads a field that must be one of `allowed`. It may be missing if `usual` is given."""
    texts = [str(number) for number in allowed]
    text = fields.get(name, str(usual))
    if text not in texts:
        raise not_in_link(name, texts)
    return int(text)
