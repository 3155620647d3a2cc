"""The lines above a list that say how to read it: Excel's, Anki's, and a Markdown title."""

from pairs_core.decks.lists import separators
from pairs_core.decks.lists.rows import Row, is_blank
from pairs_core.decks.lists.sides import is_digits

_OWN_COLUMNS = ("guid column", "notetype column", "deck column", "tags column")
_NAMES = ("separator", "html", "tags", "columns", "notetype", "deck", "if matches") + _OWN_COLUMNS
_PADDING = ",;\t"


def take_settings(lines: list[str]) -> dict[str, str]:
    """Returns the settings by Anki's names for them, and leaves their lines empty."""
    settings: dict[str, str] = {}
    for at, line in enumerate(lines):
        line = line.strip(" ")
        name, value, padding = _setting(line)
        if line[:4].lower() == "sep=" and line[4:5] and line[4] in "\t,;|:":
            settings["separator"] = line[4]
        elif name in _NAMES:
            settings[name] = value
            if padding:  # the file's own word on its separator is out of date
                settings["separator"] = padding
        elif _is_title(line):
            settings.setdefault("deck", line.lstrip("#"))
        elif not is_blank(line):
            break
        lines[at] = ""
    return settings


def empty_own_columns(rows: list[Row], settings: dict[str, str]) -> None:
    """Empties the columns that Anki keeps for itself. Of these, the deck's gives the title."""
    for name in _OWN_COLUMNS:
        number = settings.get(name, "")[:5]
        column = int(number) - 1 if is_digits(number) else -1
        for row in rows:
            if 0 <= column < len(row.cells):
                if name == "deck column":
                    settings.setdefault("deck", row.cells[column])
                row.cells[column] = ""


def _setting(line: str) -> tuple[str, str, str]:
    """The name and the value in "#name:value", and the mark of any empty cells after it.

    A spreadsheet that has saved the file adds such cells, and may put the line in quotes.
    """
    if line.startswith('"'):
        line, _quote, after = line[1:].partition('"')
        is_padded = after.startswith(tuple(_PADDING)) and not after.strip(_PADDING + '"')
        line = line + after.replace('"', "") if is_padded else ""
    name, colon, rest = line.partition(":")
    if not (colon and name.startswith("#")):
        return "", "", ""
    value = rest.rstrip(_PADDING) or rest[:1]
    return name[1:].lower(), value.strip(" ") or value, rest[len(value) :][-1:]


def _is_title(line: str) -> bool:
    if not line.startswith(("# ", "## ", "### ")):
        return False
    unspaced = line.replace(", ", "").replace("; ", "")
    return not (separators.best([line], separators.CLEAR) or "," in unspaced or ";" in unspaced)
