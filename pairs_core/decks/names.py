"""What the pictures are called in each language. The English is in `pictures`."""

from pairs_core.language import current

FILE = "picture-names.txt"

_lines: dict[str, str] = {}


def install(listing: str) -> None:
    """A line for each language: its code, then its names, with tabs between.

    The line "icon" has the pictures, in the same order. tools/picture_names.py writes this.
    """
    _lines.clear()
    for line in listing.split("\n"):
        code, _, names = line.partition("\t")
        _lines[code] = names


def named(pictures: tuple[tuple[str, str], ...], language: str = "") -> list[str]:
    """Their names in that language, or else in the page's. Until `install`, they are English."""
    line = _lines.get(language or current())
    names = dict(zip(_lines["icon"].split("\t"), line.split("\t"))) if line else {}
    return [names.get(icon, english) for icon, english in pictures]
