"""Reads a word list, from its text to its items."""

from pairs_core.decks.lists.columns import take_columns
from pairs_core.decks.lists.cutting import cut_list
from pairs_core.decks.lists.found import Found
from pairs_core.decks.lists.headings import MOST_HEADING_ROWS, take_heading
from pairs_core.decks.lists.items import NO_TEXT, take_items
from pairs_core.decks.lists.limits import MAX_LINE, MAX_LINES, MAX_NAME, MAX_ROWS, MAX_TEXT
from pairs_core.decks.lists.markup import MEDIA
from pairs_core.decks.lists.rows import BLANK, Listing, is_blank, mostly_pairs
from pairs_core.decks.lists.settings import empty_own_columns, take_settings
from pairs_core.decks.lists.sides import tidy_side
from pairs_core.errors import InvalidOption
from pairs_core.language import _

TOO_LONG = _("That is too much for one list, which can have 5,000 rows. Take some of it out.")
_NOT_TEXT = _("This is not plain text. Copy the words and paste them, or save them as CSV.")
_OTHER_FILES = ("PK\x03\x04", "%PDF-", "{\\rtf", "ÐÏ\x11", "‰PNG", "ÿØÿ", "GIF8")


def read_list(text: str, answers: dict[str, str] | None = None) -> Found:
    """The items in a list, with what was left out and what needs a decision."""
    if not isinstance(text, str):
        raise InvalidOption("a word list must be text")
    if answers is not None and not isinstance(answers, dict):
        raise InvalidOption("answers must be a dict of question keys and answer codes")
    found = Found(answers or {})
    if not is_text(text):
        found.note(1, _NOT_TEXT)
    elif len(text) > MAX_TEXT or not _read(_lines(text), found):
        found = Found({})
        found.too_long = True
        found.note(1, TOO_LONG)
    found.sort()
    return found


def is_text(text: str) -> bool:
    return not is_other_file(text) and sum(map(text[:1000].count, "\0\1\2\3\4\5\6\7")) < 5


def is_other_file(text: str) -> bool:
    return text.startswith(_OTHER_FILES) or '"pairs-backup"' in text[:40]


def _lines(text: str) -> list[str]:
    """Without the empty rows at the end, of which a spreadsheet may have saved a million."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    for unseen in "\ufeff\u200e\u200f":
        text = text.replace(unseen, "")
    for space in "\0\xa0\u202f":
        text = text.replace(space, " ")
    if "\n" not in text.rstrip("\n"):
        for ending in "\v\f\x85\u2028\u2029":
            text = text.replace(ending, "\n")
    lines = text.split("\n", MAX_LINES)
    while lines and not lines[-1].strip(BLANK):
        lines.pop()
    return lines


def _read(lines: list[str], found: Found) -> bool:
    """Returns False, and as soon as it can tell, if there are too many rows."""
    settings, most = take_settings(lines), MAX_ROWS + MOST_HEADING_ROWS
    written = [line for line in lines if not is_blank(line)]
    if not written:
        return True
    if len(lines) > MAX_LINES or max(map(len, written)) > MAX_LINE:
        return False
    # Without quoted cells each line is a row, so there is no need to cut them in order to count.
    if len(written) > most and not any('"' in line for line in written):
        return False
    listing = cut_list(lines, settings, found)
    if len(listing.rows) > most:
        return False
    empty_own_columns(listing.rows, settings)
    if "html" in settings:
        listing.has_heading = False
    _trim_cells(listing, found)
    found.title = settings.get("deck", "").split("::")[-1]
    names = take_heading(listing, found) if listing.rows else []
    if len(listing.rows) > MAX_ROWS:
        return False
    found.title = tidy_side(tidy_side(found.title)[:MAX_NAME].rstrip(": "))
    of_pairs = take_columns(listing, names, found) or mostly_pairs(listing.rows)
    if len(listing.rows) > MAX_ROWS:  # each word of each row may have become a row
        return False
    take_items(listing.rows, of_pairs, found)
    return True


def _trim_cells(listing: Listing, found: Found) -> None:
    """Leaves a cell empty if it has nothing, and MEDIA if it has no more than that."""
    rows = []
    for row in listing.rows:
        cells = [cell.strip(" \t\n") for cell in row.cells]
        if MEDIA in "".join(cells):
            cells = [cell and (cell.replace(MEDIA, " ").strip(" \t\n") or MEDIA) for cell in cells]
        row.cells = cells
        if any(cell and cell != MEDIA for cell in cells):
            rows.append(row)
        elif any(cells):
            found.note(row.line, NO_TEXT)
    listing.rows = rows
