"""Reads a typed or pasted word list, asking wherever it is unclear, and writes a list back."""

from pairs_core.decks.lists.found import Found
from pairs_core.decks.lists.rows import (
    COMMA,
    EQUALS,
    SEPARATORS,
    TAB,
    TYPED,
    Listing,
    Row,
    counts_up,
    filled,
    quote,
)
from pairs_core.decks.lists.sides import is_digits
from pairs_core.decks.lists.sides import tidy_side as tidy_side
from pairs_core.errors import InvalidOption
from pairs_core.language import _, ngettext
from pairs_core.text import listed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pairs_core.decks.lists.found import Item

MAX_PAIRS = 300
MAX_SIDE = 60
MAX_TEXT = 200_000

_OTHER_FILES = ("PK\x03\x04", "%PDF-", "{\\rtf", "ÐÏ\x11", "‰PNG", "ÿØÿ", "GIF8")
_NUMBER_HEADINGS = ("", "#", "no", "no.", "nr", "nr.", "n°", "№", "id", "row")
_HEADINGS = (
    " word words term terms definition meaning translation front back question answer prompt"
    " vocabulary vocab spelling synonym antonym opposite singular plural country capital name"
    " symbol picture emoji item side column card notes example tags source target"
    " english french spanish german italian portuguese dutch polish russian ukrainian latin greek"
    " arabic hebrew turkish chinese japanese korean hindi welsh irish en fr es de"
    " mot terme définition traduction réponse anglais français wort begriff übersetzung Übersetzung"
    " frage antwort englisch deutsch französisch palabra término definición traducción pregunta"
    " respuesta inglés español italiano inglese português nederlands engels слово Слово перевод"
    " Перевод "
)
# Translators: this file asks about a pasted word list. Its short messages are the answers, as
# buttons, and their "it" is the line or the words asked about.
_LEAVE_OUT = ("skip", _("Leave it out"))
# These answers make read_list take each line just as write_list wrote it.
_AS_WRITTEN = ("split", "keep", "self")


def read_list(text: str, answers: dict[str, str] | None = None) -> Found:
    """The items in a list, with what was left out and what needs a decision."""
    if not isinstance(text, str):
        raise InvalidOption("a word list must be text")
    if answers is not None and not isinstance(answers, dict):
        raise InvalidOption("answers must be a dict of question keys and answer codes")
    found = Found(answers or {})
    start = text[:1000]
    if start.startswith(_OTHER_FILES) or sum([start.count(c) for c in "\0\1\2\3\4\5\6\7"]) > 4:
        found.note(
            1, _("This is not plain text. Copy the words and paste them, or save them as CSV.")
        )
    elif len(text) > MAX_TEXT:
        found.too_long = max(text.count("\n"), text.count("\r")) > MAX_PAIRS
        cause = ngettext(
            "This is far too much text. A deck holds up to {count} pair.",
            "This is far too much text. A deck holds up to {count} pairs.",
            MAX_PAIRS,
        )
        found.note(1, cause.format(count=MAX_PAIRS))
    else:
        listing = Listing(text, found)
        found.title = _name(listing.settings.get("deck", "").split("::")[-1])
        _take_title(listing, found)
        _take_columns(listing, found)
        _take_items(listing, found)
    # MicroPython's sort is not stable, so ties are settled too.
    found.problems.sort()
    found.questions.sort(key=lambda question: (question.line, question.key))
    return found


def write_list(items: "Sequence[Sequence[str]]") -> tuple[str, dict[str, str]]:
    """Returns the items as text, and the answers that make read_list give the same items back."""
    wanted = [tuple(item) for item in items]
    for quote_all in (False, True):
        lines = [[_written(side, quote_all, len(item) == 1) for side in item] for item in wanted]
        text = "".join([" = ".join(line) + "\n" for line in lines])
        answers: dict[str, str] = {}
        while True:  # one answer can bring up another question
            found = read_list(text, answers)
            fresh = [question for question in found.questions if question.key not in answers]
            changed = False
            for question in fresh:
                codes = [code for code, _label in question.answers if code in _AS_WRITTEN]
                answers[question.key] = codes[0] if codes else question.chosen
                changed |= answers[question.key] != question.chosen
            if not changed:
                break
        if found.items == wanted:
            break
    return text, answers


def _written(side: str, always: bool, alone: bool) -> str:
    marks = [mark for separator in SEPARATORS for mark in separator[1:]] if alone else ["="]
    if always or '"' in side or side.startswith(("#", "- ")) or any(mark in side for mark in marks):
        return '"' + side.replace('"', '""') + '"'
    return side


def _name(text: str) -> str:
    return tidy_side(tidy_side(text)[:MAX_SIDE].rstrip(": "))


def _mostly_pairs(rows: list[Row]) -> bool:
    return 2 * len([row for row in rows if len(filled(row.cells)) > 1]) >= max(1, len(rows))


def _is_capital(text: str) -> bool:
    return "A" <= text < "[" or "À" <= text < "ß" or "Α" <= text < "Ϊ" or "Ѐ" <= text < "а"


def _is_heading(cell: str) -> bool:
    words = cell[:40].lower().replace("_", " ").split("(")[0].rstrip(" :12").split(" ")
    return all(" " + word + " " in _HEADINGS or word in ("a", "b") for word in words[1:]) and (
        " " + words[0] + " " in _HEADINGS
    )


def _take_title(listing: Listing, found: Found) -> None:
    rows = listing.rows
    if len(rows) < 2 or found.title:
        return
    first, cells = rows[0], filled(rows[0].cells)
    if len(cells) > 1:
        text = tidy_side(first.text)
        # As in "Unit 3 - Pets". A gap alone does not make a title of a pair.
        unlike = _is_capital(text) and not _is_capital(rows[1].text)
        likely = listing.first_is_unnumbered or (listing.first_stands_apart and unlike)
        likely = likely and not all(_is_heading(cell) for cell in cells)
    else:
        text = cells[0]
        above_pairs = _mostly_pairs(rows[1:]) and (_mostly_pairs(rows) or len(rows) > 3)
        likely = listing.first_stands_apart or first.text.endswith(":") or above_pairs
    if likely:
        # Translators: {text}, in every question about a list, comes in quotation marks.
        cause = _("{text} looks like a title, but may belong on the cards.").format(
            text=quote(text)
        )
        answers = [("title", _("It is the title")), ("keep", _("Put it on the cards")), _LEAVE_OUT]
        chosen = found.ask("title", text, first.line, cause, answers)
        first.whole = True
        if chosen != "keep":
            rows.pop(0)
        if chosen == "title":
            found.title = _name(text)


def _header_guess(top: list[str], below: list[list[str]], typed: bool) -> str:
    """Guesses whether the top row is a "header" or cards to "keep". "" means there is no doubt."""
    cells = filled(top)
    known = len([cell for cell in cells if _is_heading(cell)])
    if len(cells) == 1 and not _is_capital(cells[0]) and cells[0] not in ("word", "words", "term"):
        return ""  # a lone "name" is more likely a spelling word than a heading
    if known >= (2 if len(cells) > 1 or not below else 1):
        # If the next row has such words too, this may be a list of, say, languages.
        return "keep" if any(_is_heading(cell) for row in below[:1] for cell in row) else "header"
    if len(cells) < 2 or len(below) < 2:
        return ""
    if all(cell.endswith(":") for cell in cells):
        return "header"
    if typed:
        return ""
    for at, cell in enumerate(top):
        if "A" <= cell < "{" and all(is_digits("".join(row[at : at + 1])) for row in below):
            return "header"
    capitals = all(_is_capital(cell) for cell in cells)
    if capitals and not any(_is_capital(cell) for row in below for cell in row):
        return "header" if known else "keep"
    return "keep" if known else ""


def _take_header(rows: list[Row], listing: Listing, found: Found) -> list[str]:
    """Removes the row that names the columns, if there is one, and returns it."""
    if not rows or "html" in listing.settings:
        return []
    top, typed = rows[0], listing.separator in TYPED
    likely = _header_guess(top.cells, [row.cells for row in rows[1:]], typed)
    if likely:
        text = ", ".join(filled(top.cells))
        cause = _("{text} may be a heading, or belong on the cards.").format(text=quote(text))
        answers = [("header", _("It is a heading")), ("keep", _("Put it on the cards"))]
        if found.ask("header", text, top.line, cause, answers, likely) == "header":
            listing.rows.remove(top)
            return rows.pop(0).cells
    return []


def _take_columns(listing: Listing, found: Found) -> None:
    """Removes the header and any columns that do not go on the cards."""
    wide = [row for row in listing.rows if len(filled(row.cells)) > 1]
    rows = wide if _mostly_pairs(listing.rows) else listing.rows[:]
    header = _take_header(rows, listing, found)
    if not wide or not _mostly_pairs(rows):
        return
    used = sorted({at for row in rows for at, cell in enumerate(row.cells) if cell})
    first = rows[0]

    def column(at: int) -> list[str]:
        return ["".join(row.cells[at : at + 1]) for row in rows]

    def most_have(least: int) -> bool:
        return 2 * len([r for r in rows if len(filled(r.cells)) >= least]) > len(rows)

    def keep_only(columns: list[int]) -> None:
        for row in listing.rows:
            if len(row.cells) > 1:
                row.cells = [row.cells[at] for at in columns if at < len(row.cells)]

    if len(rows) > 1 and listing.separator != EQUALS and counts_up(column(used[0])):
        named = bool(header) and "".join(header[used[0] :][:1]).lower() in _NUMBER_HEADINGS
        cause = _("The first column may only number the rows.")
        answers = [("keep", _("Put it on the cards")), ("drop", _("Row numbers"))]
        sure = named or (most_have(3) and column(used[0])[0] in ("0", "1"))
        likely = "drop" if most_have(3) else "keep"
        if sure or found.ask("numbers", "", first.line, cause, answers, likely) == "drop":
            numbers = used.pop(0)
            for row in listing.rows:
                if is_digits("".join(row.cells[numbers : numbers + 1])) and len(row.cells) > 1:
                    row.cells[numbers] = ""
    if len(used) > 2 and (most_have(3) or len(filled(header)) > 2):
        names = {at: quote(filled(header[at : at + 1] + column(at))[0]) for at in used}
        choices = [(a, b) for a in used[:4] for b in used[:4] if a < b]
        answers = [(f"{a + 1}+{b + 1}", listed([names[a], names[b]])) for a, b in choices]
        answers.append(("each", _("Match each word with itself")))
        ragged = len({len(filled(row.cells)) for row in rows}) > 1
        likely = "each" if listing.separator == COMMA and ragged and ", " in first.text else ""
        cause = ngettext(
            "There is {count} column, and a pair has two sides.",
            "There are {count} columns, and a pair has two sides.",
            len(used),
        ).format(count=len(used))
        chosen = found.ask("columns", "", first.line, cause, answers, likely)
        if chosen == "each":
            cells = [(row, cell) for row in listing.rows for cell in filled(row.cells)]
            listing.rows = [Row(row.line, cell, [cell]) for row, cell in cells[: 4 * MAX_PAIRS]]
        else:
            keep_only([int(number) - 1 for number in chosen.split("+")])


def _take_items(listing: Listing, found: Found) -> None:
    pairs = _mostly_pairs(listing.rows)
    line_of_item: dict[Item, int] = {}
    line_of_side: dict[str, int] = {}
    for row in listing.rows:
        item = _two_sides(row, listing, found)
        if not item:
            continue
        line, about = row.line, "\n".join(item)
        long = [side for side in item if len(side) > MAX_SIDE]
        if long:
            cause = ngettext(
                "{text} is longer than {count} character, so line {line} is left out.",
                "{text} is longer than {count} characters, so line {line} is left out.",
                MAX_SIDE,
            )
            found.note(line, cause.format(text=quote(long[0]), count=MAX_SIDE, line=line))
            continue
        if item in line_of_item:
            cause = _("{text} repeats line {line}, so it is left out.")
            found.note(line, cause.format(text=quote(item[0]), line=line_of_item[item]))
            continue
        line_of_item[item] = line
        if len(item) == 1 and pairs and not row.whole:
            cause = _("{text} has no partner.").format(text=quote(about))
            answers = [_LEAVE_OUT, ("self", _("Match it with itself"))]
            if found.ask("missing", about, line, cause, answers) == "skip":
                continue
        if len(found.items) == MAX_PAIRS:
            found.too_long = True
            cause = ngettext(
                "A deck holds up to {count} pair, so the rest is left out.",
                "A deck holds up to {count} pairs, so the rest is left out.",
                MAX_PAIRS,
            )
            found.note(line, cause.format(count=MAX_PAIRS))
            return
        if "\ufffd" in about:
            cause = _("{text} has a letter that was lost when the list was saved.").format(
                text=quote(" ".join(item))
            )
            if (
                found.ask("lost", about, line, cause, [("keep", _("Keep it")), _LEAVE_OUT])
                == "skip"
            ):
                continue
        shared = [side for side in item if side in line_of_side]
        if shared:
            cause = _(
                "{text} is also on line {line}. If you keep both, they are never in the same game."
            ).format(text=quote(shared[0]), line=line_of_side[shared[0]])
            answers = [("keep", _("Keep both")), ("skip", _("Leave this line out"))]
            if found.ask("partners", about, line, cause, answers) == "skip":
                continue
        for side in item:
            line_of_side.setdefault(side, line)
        found.items.append(item)
    if listing.unread_from:
        found.note(listing.unread_from, _("The list has too many lines, so the rest is left out."))


def _two_sides(row: Row, listing: Listing, found: Found) -> "Item":
    """Returns a row's one or two sides, or an empty tuple if the row is to be left out."""
    cells = filled(row.cells)
    if len(cells) < 3:
        return tuple(cells)
    # The row's own text says how its parts were joined.
    after = row.text.partition(cells[1])[2].partition(cells[2])[0].strip('"')
    joined = tidy_side((after if 0 < len(after) < 6 else " ").join(cells[1:]))
    cause = ngettext(
        "{text} has {count} part, and a pair has two sides.",
        "{text} has {count} parts, and a pair has two sides.",
        len(cells),
    ).format(text=quote(row.text), count=len(cells))
    answers = [("join", _("Join all after the first")), ("two", _("Use the first two")), _LEAVE_OUT]
    likely = "two" if listing.separator == TAB else "join"
    chosen = found.ask("parts", "\n".join(cells), row.line, cause, answers, likely)
    return () if chosen == "skip" else (cells[0], joined if chosen == "join" else cells[1])
