"""Cuts a list's text into rows of cells, working out what separates them."""

import re

from pairs_core.decks.lists.sides import is_digits, tidy_side, without_markup
from pairs_core.language import _, current, pgettext
from pairs_core.text import isolated

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pairs_core.decks.lists.found import Found

    Line = tuple[int, str]
    Separator = tuple[str, ...]

MAX_LINES = 1000
_MAX_COLUMNS = 40
_MAX_CELL_LINES = 20
_SAMPLE = 40  # lines that decide on the separator

# A separator is a tuple: its name in the keys of questions, then its spellings, clearest first.
TAB = ("a tab", "\t")
EQUALS = ("“=”", " = ", "=", "＝")
COMMA = ("a comma", ",", "，", "،", "、")
_SEMICOLON = ("a semicolon", ";", "；", "؛")
_ARROW = ("an arrow", "<->", "<=>", "-->", "==>", "->", "=>", "→", "↔\ufe0f", "↔", "⇒", "➔", "←")
_BAR = ("“|”", "|")
_DASH = ("a dash", " – ", " — ", " - ", " -- ", "—", "–")
_COLON = ("a colon", ": ", "：", "::", ":")
_SLASH = ("“/”", " / ")
_GAP = ("a gap", "  ")
_HYPHEN = ("a hyphen", " - ", "- ", " -", "-")
_CALLED: "dict[Separator, str]" = {
    # Translators: each separator is a {mark} in questions about a word list. It has one form, so
    # word those questions to suit it.
    TAB: pgettext("separator", "a tab"),
    COMMA: pgettext("separator", "a comma"),
    _SEMICOLON: pgettext("separator", "a semicolon"),
    _ARROW: pgettext("separator", "an arrow"),
    _DASH: pgettext("separator", "a dash"),
    _COLON: pgettext("separator", "a colon"),
    _GAP: pgettext("separator", "a gap"),
    _HYPHEN: pgettext("separator", "a hyphen"),
}
# Separators that are least likely to be part of the words come first.
SEPARATORS = (TAB, _ARROW, EQUALS, _BAR, _DASH, _SEMICOLON, _COLON, COMMA)
TYPED = (_ARROW, EQUALS, _DASH)  # no spreadsheet writes these
_UNUSUAL = (_SLASH, _GAP, _HYPHEN)
_NAMED = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_SETTINGS = ("separator", "html", "tags", "columns", "notetype", "deck", "if matches")
_NOT_FIELDS = ("guid column", "notetype column", "deck column", "tags column")
_BLANK = " \t\n,;|"
_CELL_EDGES = ("", "\t", ",", ";", "|")
_BULLETS = (
    "•",
    "◦",
    "▪",
    "●",
    "○",
    "■",
    "‣",
    "·",
    "☐",
    "\uf0b7",
    "- ",
    "-\t",
    "-",
    "* ",
    "– ",
    "— ",
)
_NUMBERING = re.compile("[(]?([0-9][0-9]?[0-9]?[0-9]?|[a-zA-Z])([)]|[.][ \t]?)")
# Translators: answers, as buttons: cut the line into a pair's two sides, or do not.
_SPLIT_OR_NOT = [("split", _("Two sides")), ("whole", _("Keep whole"))]


class Row:
    def __init__(self, line: int, text: str, cells: list[str]) -> None:
        self.line = line
        self.text = text
        self.cells = cells
        self.whole = False  # true if the row has only one side on purpose


class Listing:
    """A word list cut into rows of cells. Anything unclear is put to `found` as a question."""

    def __init__(self, text: str, found: "Found") -> None:
        self.found = found
        self.separator: Separator = ()
        self.settings: dict[str, str] = {}
        self.first_stands_apart = self.first_is_unnumbered = False
        self.keeps_thousands = True
        self.unread_from = 0
        lines = self.take_settings(self.lines(text))
        if not self.separator:
            lines = self.unfold(self.without_markers(lines))
        if len(lines) > 2:
            gaps = [b[0] - a[0] - a[1].count("\n") for a, b in zip(lines, lines[1:4])]
            self.first_stands_apart |= gaps[0] > max(gaps[1:])
        self.rows = self.cut(lines) if lines else []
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
        if len(raw) > MAX_LINES and raw.pop().strip(_BLANK):
            self.unread_from = MAX_LINES + 1
        lines, at = [], 0
        while at < len(raw):
            end = _end_of_row(raw, at)
            is_rule = ("---" in raw[at] or "===" in raw[at]) and not raw[at].strip(" |:+-=")
            if raw[at].strip(_BLANK) and not is_rule:
                lines.append((at + 1, "\n".join(raw[at:end]).strip(" ")))
            at = end
        return lines

    def take_settings(self, lines: "list[Line]") -> "list[Line]":
        """Takes Excel's and Anki's settings, and a "# heading", off the top."""
        settings = self.settings
        while lines:
            text = lines[0][1]
            name, colon, value = text[1:].partition(":")
            if text[:4].lower() == "sep=" and text[4:5] in _NAMED.values():
                settings["separator"] = text[4]
            elif text[0] == "#" and colon and name.lower() in _SETTINGS + _NOT_FIELDS:
                settings[name.lower()] = value.strip(" \t") or value
            elif text.startswith(("# ", "## ")) and not self.best(lines[:1], SEPARATORS[:5]):
                settings["deck"] = settings.get("deck") or text.lstrip("#")
            else:
                break
            lines.pop(0)
        mark = settings.get("separator", "")
        mark = _NAMED.get(mark.lower(), mark)
        if len(mark) == 1:
            self.separator = TAB if mark == "\t" else ("“" + mark + "”", mark)
        return lines

    def without_markers(self, lines: "list[Line]") -> "list[Line]":
        """Takes off bullets and numbering."""
        marks = [_marker(text) for _, text in lines]
        marked = [at for at, (mark, _) in enumerate(marks) if mark]
        if len(marked) < min(2, len(lines) - 1) or not marked:
            return lines
        counts = [mark if is_digits(mark) else str(ord(mark)) for mark, _ in marks if mark > "-"]
        jumps = counts and not (counts_up(counts) or set(counts) == {"1"})
        line, text = lines[marked[0]]
        # "A. Lincoln" and "-ing" only look like entries of a list.
        if jumps or text.startswith("A. ") or (text[0] == "-" and text[1:] >= "A"):
            cause = _(
                "{text} may start with numbering or a bullet, or with part of a word."
            ).format(text=quote(text))
            answers = [("keep", _("Part of the words")), ("drop", _("Take it off"))]
            likely = "keep" if jumps or len(marked) < len(lines) - 1 else "drop"
            if self.found.ask("numbering", "", line, cause, answers, likely) == "keep":
                return lines
        self.first_is_unnumbered = marked[0] in (1, 2) and len(marked) == len(lines) - marked[0]
        self.first_stands_apart = self.first_is_unnumbered
        return [(line, rest) for (line, _), (_, rest) in zip(lines, marks)]

    def unfold(self, lines: "list[Line]") -> "list[Line]":
        """Splits up a list that is written all on one line, perhaps under a title."""
        if len(lines) not in (1, 2) or self.best(lines[:-1], SEPARATORS[:6] + (COMMA,)):
            return lines
        line, text = lines[-1]
        words: list[Line] = []
        for between in (_SEMICOLON, COMMA, _BAR, TAB):
            parts = [(line, p) for p in self.split(text, between, MAX_LINES) if p.strip(_BLANK)]
            others = tuple([other for other in SEPARATORS if other != between])
            paired = len([p for p in parts[:_SAMPLE] if self.best([p], others)])
            if paired > 1 and 2 * paired > len(parts[:_SAMPLE]):
                return lines[:-1] + parts
            if len(parts) > 2 and not paired:
                words = parts
        return lines[:-1] + words if words else lines

    def split(self, text: str, separator: "Separator", most: int = _MAX_COLUMNS) -> list[str]:
        if separator == _DASH:
            text += " "  # so that the " - " is found in "cat -" too
        for mark in separator[1:]:
            if mark in text:
                cells = _split_outside_quotes(text, mark, most)
                if mark in (":", "–", "=", ",") and separator in SEPARATORS:
                    cells = self.mend(cells, mark)
                if len(cells) > most and not cells[-1].strip(_BLANK + "\0"):
                    cells.pop()  # a spreadsheet's unused columns
                if len(cells) > 1:
                    return cells
        return [text]

    def mend(self, cells: list[str], mark: str) -> list[str]:
        """Rejoins cells that were wrongly split, as in 1,000, 10:30, 1914–18, <= and https://."""
        mended = cells[:1]
        for cell in cells[1:]:
            before = mended[-1][-1:]
            joins = is_digits(before) and is_digits(cell[:1])
            if mark == ",":
                joins = joins and self.keeps_thousands and _starts_with_three_digits(cell)
            elif mark == "=":
                joins = before in ("<", ">", "!")
            if joins or (mark == ":" and cell.startswith("//")):
                mended[-1] += mark + cell
            else:
                mended.append(cell)
        return mended

    def count(self, lines: "list[Line]", separator: "Separator") -> int:
        """Counts the lines that the separator cuts into two sides or more."""
        return len([1 for _, text in lines if len(filled(self.split(text, separator))) > 1])

    def best(self, lines: "list[Line]", separators: "tuple[Separator, ...]") -> "Separator":
        """Picks the first separator that cuts half the lines, and nearly as many as any other."""
        counts = [self.count(lines, separator) for separator in separators]
        for separator, count in zip(separators, counts):
            if count and 2 * count >= len(lines) and 3 * count >= 2 * max(counts):
                return separator
        return ()

    def cut(self, lines: "list[Line]") -> list[Row]:
        declared = self.separator
        if not declared:
            sample = lines[:_SAMPLE]
            # If some line reads "3,9", then "10,100" is two numbers as well.
            self.keeps_thousands = not any(_has_number_cells(text) for _, text in sample)
            guess = self.best(sample, SEPARATORS) or self.best(sample, _UNUSUAL)
            for separator in () if guess else (TAB, _SEMICOLON, COMMA):
                if self.count(sample[:1], separator) and all(separator[1] in t for _, t in sample):
                    guess = separator  # a spreadsheet with one column still blank
            if guess == _HYPHEN and self.count(sample, guess) < max(3, len(sample) - 1):
                guess = ()
            self.separator = self.confirm(sample, guess) if guess else ()
            if guess and not self.separator:
                return [Row(line, text, [text]) for line, text in lines]
        rows = [Row(line, text, self.split(text, self.separator)) for line, text in lines]
        if self.separator == COMMA and self.keeps_thousands:
            self.confirm_thousands(rows)
        if not declared:
            self.cut_strays([row for row in rows if len(row.cells) == 1], rows)
        return rows

    def confirm(self, sample: "list[Line]", guess: "Separator") -> "Separator":
        """Asks the player if another separator fits too, or the guess may be part of the words."""
        cut = [line for line in sample if self.count([line], guess)]
        line, text = cut[0]
        for rival in () if guess == TAB else (_SEMICOLON, COMMA):
            # Programs put no space after these, and people do.
            tight = [line for line in cut if rival[1] + " " not in line[1]]
            decimals = rival == COMMA and guess == _SEMICOLON and not self.keeps_thousands
            if decimals:
                continue
            if rival != guess and self.count(tight, rival) == len(cut) and not _is_sum(text):
                cause = _("{text} could be cut at {mark} or at {other}.").format(
                    text=quote(text), mark=_called(guess), other=_called(rival)
                )
                # Translators: an answer, as in "At a comma". The {mark} alone will do.
                at = _("At {mark}")
                answers = [
                    ("rival", at.format(mark=_called(rival))),
                    ("split", at.format(mark=_called(guess))),
                ]
                likely = "rival" if rival == _SEMICOLON else "split"
                chosen = self.found.ask("rivals", guess[0] + rival[0], line, cause, answers, likely)
                return rival if chosen == "rival" else guess
        texts = [text for _, text in cut]
        numbers = guess in (_DASH, _COLON, COMMA, _SLASH) and all(_is_sum(t) for t in texts)
        prose = guess == COMMA and all(", " in t and "A" <= t < "[" for t in texts)
        scarce = guess in (_COLON, COMMA) and (len(cut) == 1 or 2 * len(cut) <= len(sample))
        if numbers or prose or guess in _UNUSUAL or (scarce and guess[1].strip() + " " in text):
            cause = _("In lines like {text}, {mark} may be part of the words.").format(
                text=quote(text), mark=_called(guess)
            )
            whole = (numbers and guess != COMMA) or (guess == _HYPHEN and " - " not in text)
            likely = "whole" if whole else "split"
            if self.found.ask("separator", guess[0], line, cause, _SPLIT_OR_NOT, likely) == "whole":
                return ()
        return guess

    def confirm_thousands(self, rows: list[Row]) -> None:
        """Asks whether text like 3,250 among comma-separated cells is one number or two."""
        self.keeps_thousands = False
        for row in rows:
            cells = self.split(row.text, COMMA)
            if len(cells) > len(row.cells) and ",0" not in row.text:
                cause = _("In {text}, a comma may be part of a number.").format(
                    text=quote(row.text)
                )
                answers = [("keep", _("One number")), ("cut", _("Two numbers"))]
                if self.found.ask("thousands", "", row.line, cause, answers) == "cut":
                    row.cells = cells
        self.keeps_thousands = True

    def cut_strays(self, uncut: list[Row], rows: list[Row]) -> None:
        """Asks whether to split each line that uses a different separator from the rest."""
        strays = []
        for row in uncut:
            row.cells = [row.text.strip(" \t,;") or row.text]
            for separator in SEPARATORS + ((_HYPHEN,) if self.separator == _DASH else ()):
                cells = filled(self.split(row.text, separator))
                if len(cells) > 1:
                    strays.append((row, separator, cells))
                    break
        if self.separator and len(rows) > 2 and [stray[0] for stray in strays] == rows[:1]:
            return  # a title, such as "Unit 3: Animals"
        pairs = bool(self.separator) or 2 * len(strays) > len(rows)
        for row, separator, cells in strays:
            if not pairs and separator == COMMA and ", " in row.text:
                continue  # in a list of single phrases, a comma is only punctuation
            clear = pairs or separator in SEPARATORS[:4]
            likely = "split" if clear and not _is_sum(row.text) else "whole"
            cause = _("In {text}, {mark} may be part of the words.").format(
                text=quote(row.text), mark=_called(separator)
            )
            if self.found.ask("stray", row.text, row.line, cause, _SPLIT_OR_NOT, likely) == "split":
                row.cells = cells
            else:
                row.whole = True

    def tidy(self) -> None:
        """Leaves each cell as a card would show it, and drops Anki's own columns."""
        settings = self.settings
        html = settings.get("html", "").lower() == "true"
        if "html" not in settings and self.separator == TAB:
            signs = ("</", "<br", "&nbsp;", "[sound:")
            for row in [r for r in self.rows if any(sign in r.text for sign in signs)][:1]:
                cause = _("{text} seems to hold formatting codes.").format(text=quote(row.text))
                answers = [("drop", _("Remove the codes")), ("keep", _("Keep them"))]
                html = self.found.ask("html", "", row.line, cause, answers) == "drop"
        skipped = [settings.get(name) for name in _NOT_FIELDS]
        for row in self.rows:
            kept = []
            for number, cell in enumerate(row.cells, 1):
                if str(number) not in skipped:
                    kept.append(_unquote(cell))
                elif str(number) == settings.get("deck column"):
                    settings.setdefault("deck", _unquote(cell))
            if html or "html" in settings:
                kept = [without_markup(cell, html) for cell in kept]
            row.cells = [cell and tidy_side(cell) for cell in kept]
            if not any(row.cells) and html:
                self.found.note(row.line, _("This card has no text, so it is left out."))
        self.rows = [row for row in self.rows if any(row.cells)]


def filled(cells: list[str]) -> list[str]:
    return [cell for cell in cells if cell.strip(" \t")]


def quote(text: str) -> str:
    """Returns the start of the text in quotation marks, for a message."""
    start = tidy_side(text[:40]) + ("…" if text[40:41] else "")
    # Other programs read the English messages, so those get no invisible direction codes.
    start = start if current() == "en" else isolated(start)
    # Translators: only your quotation marks.
    return _("“{text}”").format(text=start)


def _called(separator: "Separator") -> str:
    return _CALLED.get(separator) or quote(separator[1].strip())


def counts_up(cells: list[str]) -> bool:
    """Whether these are row numbers, though some rows may have been deleted."""
    if not all(is_digits(cell) and len(cell) < 7 for cell in cells):
        return False
    steps = [int(b) - int(a) for a, b in zip(cells, cells[1:])]
    return 2 * steps.count(1) >= len(steps) if steps else cells == ["1"]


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


def _is_sum(text: str) -> bool:
    return not text.replace("×", "").replace("÷", "").replace("–", "").strip("0123456789 +-*/x=:.,")


def _starts_with_three_digits(text: str) -> bool:
    return len(text[:4]) - len(text[:4].lstrip("0123456789")) == 3


def _has_number_cells(text: str) -> bool:
    cells = text.split(",", 3)
    return any(
        is_digits(a[-1:]) and is_digits(b[:1]) and not _starts_with_three_digits(b)
        for a, b in zip(cells, cells[1:])
    )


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


def _split_outside_quotes(text: str, mark: str, most: int) -> list[str]:
    if '"' not in text:
        return text.split(mark, most)
    parts, at = text.split('"'), 0
    while at < len(parts):
        part = parts[at] = parts[at].replace(mark, "\0")
        # A quote right after a letter or digit opens nothing, as in: 5" nail
        opens = part[-1:] in " \0\t,;|=:" and at + 2 < len(parts)
        at += 2 if opens else 1
    return '"'.join(parts).split("\0", most)


def _unquote(cell: str) -> str:
    cell = cell.strip(" \t")
    if cell.startswith('"') and cell[1:].endswith('"') and '"' not in cell[1:-1].replace('""', ""):
        return cell[1:-1].replace('""', '"')
    return cell
