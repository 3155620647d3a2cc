"""The built-in pictures' names in each language. This package has the English ones."""

from pairs_core.language import current

FILE = "picture-names.txt"
IDS = "id"  # in the place of a language, gives the ids that a player's own deck has for them

_lines: dict[str, str] = {}


def install(listing: str) -> None:
    """Loads the names. `listing` has a line for each language: code, then names, between tabs.

    The line "icon" has the pictures, in the same order. tools/picture_names.py writes this.
    """
    _lines.clear()
    for line in listing.split("\n"):
        code, _, names = line.partition("\t")
        _lines[code] = names


def named(pictures: tuple[tuple[str, str], ...], language: str = "") -> list[str]:
    """Returns the pictures' names in `language` or the page's. They are English until `install`."""
    line = _lines.get(language or current())
    names = dict(zip(_lines["icon"].split("\t"), line.split("\t"))) if line else {}
    return [names.get(icon, english) for icon, english in pictures]
