"""Turns raw text into what can be shown on one side of a card."""

import re

from pairs_core.seats import UNSEEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_normalize: "Callable[[Any, str], str]"
try:
    from unicodedata import normalize as _normalize
except ImportError:
    _normalize = lambda _form, text: text  # noqa: E731

# These match UTF-8, as a loop over a str's letters is ten times slower on MicroPython.
_SPACES = re.compile(  # control codes and Unicode's spaces
    b"[\x01-\x1f\x7f]|\xc2[\x80-\xa0]|\xe1\x9a\x80|\xe2\x80[\x80-\x8a\xa8\xa9\xaf]"
    b"|\xe2\x81\x9f|\xe3\x80\x80"
)
_HIDDEN = re.compile(  # direction codes, the zero-width space, surrogates and the BOM
    b"\xd8\x9c|\xe2\x80[\x8b\x8e\x8f\xaa-\xae]|\xe2\x81[\xa6-\xa9]|\xed[\xa0-\xbf].|\xef\xbb\xbf"
)
# Every match of those two starts with one of these bytes, which are much quicker to search for.
_FIRST_BYTES = re.compile(b"[\x01-\x1f\x7f\xc2\xd8\xe1-\xe3\xed\xef]")
_UNSEEN_BLOCKS = {block for low, high in UNSEEN for block in range(low >> 8, (high >> 8) + 1)}


def tidy_side(text: str) -> str:
    """The text on one trimmed line, without control or direction codes; "" if nothing shows."""
    data = text.encode("utf-8", "surrogatepass").replace(b"\0", b" ")
    data = _SPACES.sub(b" ", _HIDDEN.sub(b"", data)) if _FIRST_BYTES.search(data) else data
    text = b" ".join(data.split()).decode()
    return text if _shows(text) else ""


def are_tidy(sides: list[str]) -> bool:
    """Much quicker than tidying each. A space at either end of one would show as a double space."""
    joined = " ".join(sides)
    return tidy_side(joined) == joined and all(_shows(side) for side in sides)


def _shows(text: str) -> bool:
    for at in range(min(len(text), 500)):  # enough to tell, however long the text
        # A slice, as MicroPython keeps for good each letter that it loops over or indexes.
        code = ord(text[at : at + 1])
        is_plain = 0x20 < code < 0x7F or code >> 8 not in _UNSEEN_BLOCKS
        if is_plain or not any(low <= code <= high for low, high in UNSEEN):
            return True
    return False


def is_digits(text: str) -> bool:
    """Unlike isdigit, this is the same on every Python."""
    return bool(text) and not text.strip("0123456789")


def is_capital(text: str) -> bool:
    """Whether it starts with a capital of the Latin, Greek or Cyrillic alphabet."""
    return "A" <= text < "[" or "À" <= text < "ß" or "Α" <= text < "Ϊ" or "Ѐ" <= text < "а"


def filled(cells: list[str]) -> list[str]:
    return [cell for cell in cells if cell.strip(" \t")]


def composed(text: str) -> str:
    """Gives each accented letter one spelling, where Unicode has two."""
    return _normalize("NFC", text)


def decomposed(text: str) -> str:
    """Parts each accent from its letter."""
    return _normalize("NFD", text)


def use_normalize_of(normalize: "Callable[[str, str], str]") -> None:
    """The page passes the browser's, because MicroPython has none."""
    global _normalize
    _normalize = normalize
