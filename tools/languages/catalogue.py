"""One language's translations, as the build needs them.

Babel writes and checks the .po files. They are read here without it, so that building the site
needs nothing installed and stays quick.
"""

import ast
import gettext
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from pairs_core.play.languages import LANGUAGES, RIGHT_TO_LEFT
from tools.languages.faults import dangers
from tools.project import SITE, ToolError

LOCALES = SITE / "locales"
TRANSLATED = [code for code, _ in LANGUAGES if code != "en"]
_LINE = re.compile(r'(msgctxt|msgid|msgid_plural|msgstr(?:\[\d\])?)?\s*("(?:[^"\\]|\\.)*")')


@dataclass
class Catalogue:
    code: str
    name: str
    forms: str = ""  # the plural rule, as `pairs_core.language.install` takes it
    messages: dict[str, str | list[str]] = field(default_factory=dict)

    @property
    def direction(self) -> str:
        return "rtl" if self.code in RIGHT_TO_LEFT else "ltr"


def key_of(context: str | None, message: str) -> str:
    return f"{context}\x04{message}" if context else message


def read_all() -> list[Catalogue]:
    return [read(LOCALES / f"{code}.po") for code in TRANSLATED]


def read(path: Path) -> Catalogue:
    """Reads a .po file. A missing, fuzzy or unsafe translation is left out, so English shows."""
    catalogue = Catalogue(path.stem, dict(LANGUAGES)[path.stem])
    if not path.exists():
        return catalogue
    for entry in _entries(path):
        english = entry.get("msgid", "")
        forms = [entry[part] for part in sorted(entry) if part.startswith("msgstr")]
        if not english:
            catalogue.forms = plural_forms(path.name, "".join(forms))
            continue
        is_plural = "msgid_plural" in entry
        needed = len(set(catalogue.forms)) if is_plural else 1
        source = english + entry.get("msgid_plural", "")
        has_every_form = needed > 0 and len(forms) >= needed and all(forms)
        is_safe = not any(dangers(source, form) for form in forms)
        if has_every_form and is_safe and "fuzzy" not in entry:
            key = key_of(entry.get("msgctxt"), english)
            catalogue.messages[key] = forms if is_plural else forms[0]
    return catalogue


def plural_forms(name: str, header: str) -> str:
    """Returns a digit for each count below 200: the plural form that the header's rule picks."""
    rule = re.search(r"\bplural=([^;\n]+)", header)
    try:
        form_of = gettext.c2py(rule[1] if rule else "")
        forms = [form_of(count) for count in range(1200)]
    except (ValueError, ArithmeticError) as error:
        raise ToolError(f"{name}: its Plural-Forms rule cannot be used: {error}") from None
    repeats = all(forms[count] == forms[count - 100] for count in range(200, len(forms)))
    counts_from_zero = set(forms) == set(range(max(forms) + 1))
    if not (repeats and counts_from_zero):
        raise ToolError(f"{name}: its plural forms must count from 0 and repeat every hundred")
    return "".join(map(str, forms[:200]))


def _entries(path: Path) -> Iterator[dict[str, str]]:
    entry: dict[str, str] = {}
    part = ""
    try:
        lines = path.read_text("utf-8-sig").split("\n")
    except UnicodeDecodeError:
        raise ToolError(f"{path.name} is not in UTF-8") from None
    for number, line in enumerate(map(str.strip, lines), 1):
        if part.startswith("msgstr") and line.startswith(("#", "msgctxt", "msgid")):
            yield entry
            entry, part = {}, ""
        if line.startswith("#~"):
            entry = {}  # the flags were those of a retired message
        elif line.startswith("#,") and "fuzzy" in line:
            entry["fuzzy"] = ""
        elif line and not line.startswith("#"):
            found = _LINE.fullmatch(line)
            if not (found and (found[1] or part)):
                raise ToolError(f"{path.name}, line {number}: this is not a line of a .po file")
            part = found[1] or part
            quoted = found[2]
            # literal_eval is slow, and only a line with a backslash needs it.
            text = ast.literal_eval(quoted) if "\\" in quoted else quoted[1:-1]
            entry[part] = entry.get(part, "") + text
    if part:
        yield entry
