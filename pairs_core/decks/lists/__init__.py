"""Reads a typed or pasted word list, asking wherever it is unclear, and writes a list back."""

from pairs_core.decks.lists.columns import take_columns
from pairs_core.decks.lists.found import Found, quote
from pairs_core.decks.lists.headings import take_heading
from pairs_core.decks.lists.rows import Listing, Row, mostly_pairs
from pairs_core.decks.lists.separators import USUAL
from pairs_core.decks.lists.sides import composed, filled
from pairs_core.decks.lists.sides import tidy_side as tidy_side
from pairs_core.errors import InvalidOption
from pairs_core.language import _, lower_case, ngettext

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pairs_core.decks.lists.found import Item

MAX_PAIRS = 300
MAX_SIDE = 60
MAX_TEXT = 200_000

_OTHER_FILES = ("PK\x03\x04", "%PDF-", "{\\rtf", "ÐÏ\x11", "‰PNG", "ÿØÿ", "GIF8")
_ALSO_ON = _("{text} is also on line {line}. If you keep both, they are never in the same game.")
_BUT_FOR_CAPITALS = _("{text} is on line {line} with other capitals. Both may be in one game.")
# The first of these that a question offers makes read_list take a line as write_list wrote it.
_AS_WRITTEN = ("equals", "1+2", "split", "keep", "self", "whole")


def read_list(text: str, answers: dict[str, str] | None = None, room: int = MAX_PAIRS) -> Found:
    """The items in a list, with what was left out and what needs a decision."""
    if not isinstance(text, str):
        raise InvalidOption("a word list must be text")
    if answers is not None and not isinstance(answers, dict):
        raise InvalidOption("answers must be a dict of question keys and answer codes")
    found = Found(answers or {})
    if not is_text(text):
        cause = _("This is not plain text. Copy the words and paste them, or save them as CSV.")
        found.note(1, cause)
    elif len(text) > MAX_TEXT:
        found.too_long = max(text.count("\n"), text.count("\r")) > MAX_PAIRS
        found.note(1, _("That is far too much text for a list. Take some of it out."))
    else:
        listing = Listing(text, found)
        found.title = listing.settings.get("deck", "").split("::")[-1]
        names = take_heading(listing, found) if listing.rows else []
        found.title = tidy_side(tidy_side(found.title)[:MAX_SIDE].rstrip(": "))
        of_pairs = take_columns(listing, names, found) or mostly_pairs(listing.rows)
        _take_items(listing.rows, of_pairs, room, found)
        if listing.unread_from and not found.too_long:
            cause = _("The list has too many lines, so the rest is left out.")
            found.note(listing.unread_from, cause)
    # MicroPython's sort is not stable, so ties are settled too.
    found.problems.sort()
    found.questions.sort(key=lambda question: (question.line, question.key))
    return found


def is_text(text: str) -> bool:
    return not is_other_file(text) and sum(map(text[:1000].count, "\0\1\2\3\4\5\6\7")) < 5


def is_other_file(text: str) -> bool:
    return text.startswith(_OTHER_FILES) or '"pairs-backup"' in text[:40]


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
            for question in fresh:
                codes = [code for code in _AS_WRITTEN if code in dict(question.answers)]
                answers[question.key] = codes[0] if codes else question.chosen
            if all(answers[question.key] == question.chosen for question in fresh):
                break
        if found.items == wanted:
            break
    return text, answers


def _written(side: str, always: bool, alone: bool) -> str:
    marks = [mark for separator in USUAL for mark in separator[2:]] if alone else ["="]
    if always or '"' in side or side.startswith(("#", "- ")) or any(mark in side for mark in marks):
        return '"' + side.replace('"', '""') + '"'
    return side


def _take_items(rows: list[Row], of_pairs: bool, room: int, found: Found) -> None:
    # An accented letter can be stored in two ways that look alike, so each word gets one spelling.
    sides = [side for row in rows for side in filled(row.cells)]
    plain = composed("\n".join(sides))
    first: dict[str, str] = {}
    spelling = {side: first.setdefault(key, side) for side, key in zip(sides, plain.split("\n"))}
    folded = dict(zip(sides, lower_case(plain).split("\n")))
    line_of: dict[Item | str, int] = {}  # for each item, side, and side in lower case
    for row in rows:
        line, item = row.line, tuple([spelling[side] for side in filled(row.cells)])
        about, long = "\n".join(item), [side for side in item if len(side) > MAX_SIDE]
        if not item:
            found.note(line, _("This card has no text, so it is left out."))
            continue
        if long:
            cause = ngettext(
                "{text} is longer than {count} character, so line {line} is left out.",
                "{text} is longer than {count} characters, so line {line} is left out.",
                MAX_SIDE,
            )
            found.note(line, cause.format(text=quote(long[0]), count=MAX_SIDE, line=line))
            continue
        if item in line_of:
            cause = _("{text} repeats line {line}, so it is left out.")
            found.note(line, cause.format(text=quote(item[0]), line=line_of[item]))
            continue
        line_of[item] = line
        if len(item) == 1 and of_pairs and not row.is_settled:
            cause = _("{text} has no partner.").format(text=quote(about))
            answers = [("skip", _("Leave it out")), ("self", _("Match it with itself"))]
            if found.ask("missing", about, line, cause, answers) == "skip":
                continue
        if len(found.items) >= room:
            found.too_long = True
            found.note(line, rest_is_left_out())
            return
        if "\ufffd" in about:
            cause = _("{text} has a letter that was lost when the list was saved.")
            found.note(line, cause.format(text=quote(about)))
        keys = [(side, side) for side in item] + [(side, "\n" + folded[side]) for side in item]
        shared = [(side, key) for side, key in keys if key in line_of]
        for side, key in shared[:1]:
            cause = _ALSO_ON if side == key else _BUT_FOR_CAPITALS
            cause = cause.format(text=quote(side), line=line_of[key])
            answers = [("keep", _("Keep both")), ("skip", _("Leave this line out"))]
            item = item if found.ask("partners", about, line, cause, answers) == "keep" else ()
        if item:
            line_of.update({key: line for _side, key in keys if key not in line_of})
            found.items.append(item)


def rest_is_left_out() -> str:
    return ngettext(
        "A deck holds up to {count} pair, so the rest is left out.",
        "A deck holds up to {count} pairs, so the rest is left out.",
        MAX_PAIRS,
    ).format(count=MAX_PAIRS)
