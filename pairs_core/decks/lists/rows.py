"""Cuts a list's text into rows of cells, without its settings, numbering and formatting codes."""

import re

from pairs_core.decks.lists import separators
from pairs_core.decks.lists.found import Found, quote
from pairs_core.decks.lists.markup import with_plain_letters, without_markup
from pairs_core.decks.lists.separators import BLANK, COMMA, NONE, SAMPLE, TAB, USUAL, best, split
from pairs_core.decks.lists.sides import filled, is_digits, tidy_side
from pairs_core.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pairs_core.decks.lists.separators import Line, Separator

MAX_LINES = 1000
_MAX_CELL_LINES = 20
_NOT_FIELDS = ("guid column", "notetype column", "deck column", "tags column")
_SETTINGS = ("separator", "html", "tags", "columns", "notetype", "deck", "if matches") + _NOT_FIELDS
_CELL_EDGES = ("", "\t", ",", ";", "|")
_BULLETS = tuple("•◦▪●○■‣·☐\uf0b7") + ("- ", "-\t", "-", "* ", "– ", "— ")
_NUMBERING = re.compile("[(]?([0-9][0-9]?[0-9]?[0-9]?|[a-zA-Z])([)]|[.][ \t]?)")


class Row:
    def __init__(self, line: int, text: str, cells: list[str]) -> None:
        self.line, self.text, self.cells = line, text, cells
        self.is_settled = False  # true if its cells are its sides, whatever the other rows have


class Listing:
    """A word list cut into rows of cells. Anything unclear is put to `found` as a question."""

    def __init__(self, text: str, found: Found) -> None:
        self.found = found
        self.settings: dict[str, str] = {}
        self.first_stands_apart = self.first_is_unnumbered = self.is_html = False
        self.unread_from = 0
        lines = self.without_codes(self.take_settings(self.lines(text)))
        declared = separators.named(self.settings.get("separator", ""))
        if declared == NONE:
            lines = _unfolded(self.without_markers(lines))
        if len(lines) > 2:
            gaps = [b[0] - a[0] - a[1].count("\n") for a, b in zip(lines, lines[1:4])]
            self.first_stands_apart |= gaps[0] > max(gaps[1:])
        chosen = separators.choose(lines[:SAMPLE], declared, found) if lines else NONE
        self.separator: Separator = chosen or NONE
        self.rows = [Row(line, text, split(text, self.separator)) for line, text in lines]
        if declared == NONE != chosen:
            self.cut_strays()
        self.tidy()

    def lines(self, text: str) -> "list[Line]":
        """Returns the numbered lines that are not blank. A quoted cell may span lines."""
        text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "")
        text = text.replace("\0", " ").replace("\xa0", " ").replace("\u202f", " ")
        text = text.replace("\u200e", "").replace("\u200f", "")
        if "\n" not in text.rstrip("\n"):
            for ending in "\v\f\x85\u2028\u2029":
                text = text.replace(ending, "\n")
        raw = text.split("\n", MAX_LINES)
        if len(raw) > MAX_LINES and raw.pop().strip(BLANK):
            self.unread_from = MAX_LINES + 1
        lines, at = [], 0
        while at < len(raw):
            end = _end_of_row(raw, at)
            is_rule = ("---" in raw[at] or "===" in raw[at]) and not raw[at].strip(" |:+-=")
            if raw[at].strip(BLANK) and not is_rule:
                lines.append((at + 1, "\n".join(raw[at:end]).strip(" ")))
            at = end
        return lines

    def take_settings(self, lines: "list[Line]") -> "list[Line]":
        """Takes Excel's and Anki's settings, and a "# heading", off the top."""
        while lines:
            text = lines[0][1]
            name, colon, value = text[1:].partition(":")
            if text[:4].lower() == "sep=" and text[4:5] and text[4] in "\t,;|:":
                self.settings["separator"] = text[4]
            elif text[0] == "#" and colon and name.lower() in _SETTINGS:
                self.settings[name.lower()] = value.strip(" \t") or value
            elif text.startswith(("# ", "## ")) and not best(lines[:1], USUAL[:5]):
                self.settings["deck"] = self.settings.get("deck") or text.lstrip("#")
            else:
                break
            lines.pop(0)
        return lines

    def without_codes(self, lines: "list[Line]") -> "list[Line]":
        """Spells out the codes that hold a ";" or "::", before those can pass for separators."""
        plain = [(line, with_plain_letters(text)) for line, text in lines]
        self.is_html = self.settings.get("html", "").lower() == "true"
        signs = () if "html" in self.settings else ("</", "<br", "&nbsp;", "&amp;", "&#", "[sound:")
        for (line, text), (_line, other) in [] if self.is_html else zip(lines, plain):
            if text != other or ("\t" in text and any(sign in text for sign in signs)):
                cause = _("{text} seems to hold formatting codes.").format(text=quote(text))
                # Translators: short messages about a list are answers, as buttons. Their "it" is
                # the line or the words asked about.
                answers = [("drop", _("Remove the codes")), ("keep", _("Keep them"))]
                self.is_html = self.found.ask("html", "", line, cause, answers) == "drop"
                break
        return plain if self.is_html else lines

    def without_markers(self, lines: "list[Line]") -> "list[Line]":
        """Takes off bullets and numbering."""
        marks = [_marker(text) for _line, text in lines]
        marked = [at for at, (mark, _rest) in enumerate(marks) if mark]
        if len(marked) < min(2, len(lines) - 1) or not marked:
            return lines
        rests = [(line, rest) for (line, _text), (_mark, rest) in zip(lines, marks)]
        line, text = lines[marked[0]]
        # Before a tab and a plain word, a number or letter may be a side, as in "1." for "first".
        is_column = ".\t" in text[:7] or ")\t" in text[:7]
        is_column = is_column and best(rests[:SAMPLE], USUAL) in (TAB, ())
        if is_column and is_digits(marks[marked[0]][0]):
            return lines  # the choice of columns deals with these
        counts = [mark if is_digits(mark) else str(ord(mark)) for mark, _ in marks if mark > "-"]
        jumps = counts and not (counts_up(counts) or set(counts) == {"1"})
        # "A. Lincoln" and "-ing" only look like entries of a list.
        if jumps or is_column or text.startswith("A. ") or (text[0] == "-" and text[1:] >= "A"):
            cause = _("{text} may start with numbering or a bullet, or with part of a word.")
            cause = cause.format(text=quote(text))
            answers = [("keep", _("Part of the words")), ("drop", _("Take it off"))]
            likely = "keep" if jumps or len(marked) < len(lines) - 1 else "drop"
            if self.found.ask("numbering", "", line, cause, answers, likely) == "keep":
                return lines
        self.first_is_unnumbered = marked[0] in (1, 2) and len(marked) == len(lines) - marked[0]
        self.first_stands_apart = self.first_is_unnumbered
        return rests

    def cut_strays(self) -> None:
        """Asks whether to split each line that uses a different separator from the rest."""
        strays = []
        others = USUAL + ((separators.HYPHEN,) if self.separator == separators.DASH else ())
        for row in [row for row in self.rows if len(row.cells) == 1]:
            row.cells = [row.text.strip(" \t,;") or row.text]
            cuts = [(other, filled(split(row.text, other))) for other in others]
            strays += [(row, other, cells) for other, cells in cuts if len(cells) > 1][:1]
        pairs = self.separator != NONE
        if pairs and len(self.rows) > 2 and [stray[0] for stray in strays] == self.rows[:1]:
            return  # a title, such as "Unit 3: Animals"
        pairs = pairs or 2 * len(strays) > len(self.rows)
        for row, other, cells in strays:
            if not pairs and other == COMMA and ", " in row.text:
                continue  # in a list of single phrases, a comma is only punctuation
            clear = (pairs or other in USUAL[:4]) and not separators.is_sum(row.text)
            cause = _("{text} has another separator than the other lines.")
            cause = cause.format(text=quote(row.text))
            answers = [("split", _("Two sides")), ("whole", _("Keep whole"))]
            likely, row.is_settled = "split" if clear else "whole", True
            if self.found.ask("stray", row.text, row.line, cause, answers, likely) == "split":
                row.cells = first_and_rest(row.text, cells)

    def tidy(self) -> None:
        """Leaves each cell as a card would show it, and drops Anki's own columns."""
        settings = self.settings
        skipped = [settings.get(name) for name in _NOT_FIELDS]
        for row in self.rows:
            kept = []
            for number, cell in enumerate(row.cells, 1):
                if str(number) not in skipped:
                    kept.append(_unquote(cell))
                elif str(number) == settings.get("deck column"):
                    settings.setdefault("deck", _unquote(cell))
            if self.is_html or "html" in settings:
                kept = [without_markup(cell, self.is_html) for cell in kept]
            row.cells = [cell and tidy_side(cell) for cell in kept]
            if not any(row.cells) and self.is_html:
                self.found.note(row.line, _("This card has no text, so it is left out."))
        self.rows = [row for row in self.rows if any(row.cells)]


def mostly_pairs(rows: list[Row]) -> bool:
    return 2 * len([row for row in rows if len(filled(row.cells)) > 1]) >= max(1, len(rows))


def first_and_rest(text: str, cells: list[str]) -> list[str]:
    """Joins the cells after the first, in the way that they are joined in the line's text."""
    if len(cells) < 3:
        return cells
    between = text.partition(cells[0])[2].partition(cells[1])[2].partition(cells[2])[0].strip('"')
    return [cells[0], tidy_side((between if 0 < len(between) < 6 else " ").join(cells[1:]))]


def counts_up(cells: list[str]) -> bool:
    """Whether these are row numbers, though some rows may have been deleted."""
    if not all(is_digits(cell) and len(cell) < 7 for cell in cells):
        return False
    steps = [int(b) - int(a) for a, b in zip(cells, cells[1:])]
    return 2 * steps.count(1) >= len(steps) if steps else cells == ["1"]


def _unfolded(lines: "list[Line]") -> "list[Line]":
    """Splits up a list that is written all on one line, perhaps under a title."""
    if len(lines) not in (1, 2) or best(lines[:-1], USUAL[:6] + (COMMA,)):
        return lines
    line, text = lines[-1]
    words: list[Line] = []
    for between in (separators.SEMICOLON, COMMA, separators.BAR, TAB):
        parts = [(line, p) for p in split(text, between, MAX_LINES)[:MAX_LINES] if p.strip(BLANK)]
        others = tuple([other for other in USUAL if other != between])
        paired = len([part for part in parts[:SAMPLE] if best([part], others)])
        if paired > 1 and 2 * paired > len(parts[:SAMPLE]):
            return lines[:-1] + parts
        words = parts if len(parts) > 2 and not paired else words
    return lines[:-1] + words if words else lines


def _marker(text: str) -> tuple[str, str]:
    """A line's number or letter ("-" for a bullet, "" for nothing), and the rest of it."""
    number = _NUMBERING.match(text)
    starts = [number.group(0)] if number else [b for b in _BULLETS if text.startswith(b)]
    rest = text[len(starts[0]) :].lstrip(" \t") if starts else ""
    if not rest or rest.startswith(("=", "- ", "– ", ": ", ";", ",", "|", "→", "->")):
        return "", text  # as in "- = minus"
    if number and starts[0].endswith(".") and not (is_digits(number.group(1)) and rest >= "A"):
        return "", text  # as in "1.5" and "a.m."
    if starts == ["-"] and rest < "A":
        return "", text  # as in "-5"
    return number.group(1) if number else "-", rest


def _end_of_row(raw: list[str], start: int) -> int:
    """Returns the line where the next row starts. A quoted cell can make a row span lines."""
    end = start
    while raw[end].count('"') % 2 == (end == start):
        end += 1
        if end == len(raw) or end > start + _MAX_CELL_LINES:
            return start + 1
    if end > start:
        before = raw[start].replace('""', "").rpartition('"')[0][-1:]
        after = raw[end].replace('""', "").partition('"')[2][:1]
        if before not in _CELL_EDGES or after not in _CELL_EDGES:
            return start + 1
    return end + 1


def _unquote(cell: str) -> str:
    cell = cell.strip(" \t")
    if cell.startswith('"') and cell[1:].endswith('"') and '"' not in cell[1:-1].replace('""', ""):
        return cell[1:-1].replace('""', '"')
    return cell
