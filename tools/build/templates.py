"""Reads the site's HTML, in which {{> name}} includes a part and {{name}} stands for a value."""

import re

from tools.languages import delivery
from tools.languages.catalogue import Catalogue
from tools.project import SITE


def read(path: str, language: Catalogue | None = None) -> str:
    """Returns a file of site/, translated, with its parts, and without comments or indentation.

    A part is in site/parts, or in site/app if it is named with its folder.
    """

    def part(found: re.Match[str]) -> str:
        name = found[1]
        folder = "app" if "/" in name else "parts"
        return read(f"{folder}/{name}.html", language)

    markup = delivery.in_language((SITE / path).read_text("utf-8"), language)
    markup = re.sub(r"{{> ([\w/-]+)}}", part, markup)
    return re.sub(r"\s*\n\s*", "\n", markup)


def filled(markup: str, values: dict[str, str]) -> str:
    """Puts each value in the place of its {{name}}."""
    return re.sub(r"{{(\w+)}}", lambda found: values[found[1]], markup)
