"""The part of an address after "#". It is read once into a `Link`, and written from fields."""

from pairs_core.errors import BadData, not_in_link
from pairs_core.language import pgettext
from pairs_core.rng import MAX_SEED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    Fields = list[tuple[str, str]]  # names and values, in the order in which they are written

MAX_LINK = 100_000
_MOST_READ = 2000  # characters; anything beyond this is not one of the fields
_STUCK_ON = " .,;:!?)]}>'\"/*_"
_SEPARATORS = ("&amp;", "?", "#")


class Link:
    """The fields of an address whose percent signs have been decoded.

    It is lenient, because chat and mail apps alter links. Names and values are read in lower case,
    apart from `carried_deck`, which is all that follows "list=".
    """

    def __init__(self, fragment: str = "") -> None:
        self._is_too_long = len(fragment) > MAX_LINK
        _before, found, after = fragment.partition("list=")
        self.carried_deck = after if found else None
        text = fragment[:_MOST_READ].lower()
        for separator in _SEPARATORS:
            text = text.replace(separator, "&")
        self._values: dict[str, set[str]] = {}
        for part in text.split("&"):
            name, _, value = part.partition("=")
            self._values.setdefault(name.strip(), set()).add(_unstuck(value))

    def has(self, name: str) -> bool:
        return name in self._values

    def says(self, name: str, value: str) -> bool:
        return value in self._values.get(name, ())

    def fields(self, names: "Sequence[str]") -> dict[str, str]:
        """Returns those of the named fields that it has. Raises BadData if one has two values."""
        if self._is_too_long:
            raise BadData(pgettext("broken link", "it is longer than 100,000 characters"))
        found = {}
        for name in names:
            for value in self._values.get(name, ()):
                if name in found:
                    # Translators: {name} is a code in the link, such as "pairs". "It" is the link.
                    cause = pgettext("broken link", "it gives {name} twice")
                    raise BadData(cause.format(name=name))
                found[name] = value
        return found


def written(fields: "Fields") -> str:
    """The fragment that has these fields, without its "#"."""
    return "&".join([f"{name}={value}" for name, value in fields])


def with_fields(fragment: str, changes: dict[str, str]) -> str:
    """Returns a fragment with these values in place of its own. An empty one is left out."""
    parts = fragment.lstrip("#").replace("&amp;", "&").split("&")
    kept = [part for part in parts if part.partition("=")[0].strip().lower() not in changes]
    added = [f"{name}={changes[name]}" for name in sorted(changes) if changes[name]]
    return "&".join(added + [part for part in kept if part])  # a long deck must come last


def read_seed(fields: dict[str, str]) -> int:
    text = fields.get("seed", "")
    if not 0 < len(text) <= 20 or text.strip("0123456789") or int(text) > MAX_SEED:
        # Translators: "seed" is the code in the link for the number that shuffles the cards.
        cause = pgettext("broken link", "its seed must be a number from 0 to {most}")
        raise BadData(cause.format(most=MAX_SEED))
    return int(text)


def read_number(fields: dict[str, str], name: str, allowed: tuple[int, ...], usual: int) -> int:
    """Reads a field that must be one of `allowed`, and is `usual` if it is missing."""
    texts = [str(number) for number in allowed]
    text = fields.get(name, str(usual))
    if text not in texts:
        raise not_in_link(name, texts)
    return int(text)


def _unstuck(value: str) -> str:
    """Removes the punctuation of the sentence around a link. No field ends beyond ASCII."""
    end = len(value)
    while end and (value[end - 1] in _STUCK_ON or value[end - 1] > "~"):
        end -= 1
    return value[:end].strip()
