"""The numbers, letters and bullets that people put before the lines of a list."""

from pairs_core.decks.lists import separators
from pairs_core.decks.lists.found import Found, quote
from pairs_core.decks.lists.rows import SAMPLE, Row, counts_up
from pairs_core.decks.lists.sides import is_digits
from pairs_core.language import _

_BULLET = "-"  # the marker of whatever cannot be counted
_BULLETS = tuple("•◦▪●○■‣·・☐\uf0b7①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳") + ("-", "* ", "– ", "— ")
_DIGITS = "0123456789０１２３４５６７８９٠١٢٣٤٥٦٧٨٩۰۱۲۳۴۵۶۷۸۹०१२३४५६७८९一二三四五六七八九十"
_OPENINGS = ("(", "（", "[", "#")
_ENDINGS = (".)", ".-", ")", "）", "]", ".", "．", "- ")
# These also stand between sides, so they end a number only if something else does that.
_WEAK_ENDINGS = (" - ", " – ", "-", ":", "：", "/", "、")
_BETWEEN_SIDES = ("=", "- ", "– ", ": ", ";", ",", "|", "→", "->", ">")


def take_off_lines(rows: list[Row], found: Found) -> bool:
    """Takes the markers off typed lines. Returns whether only a title above them had none."""
    if not any(_marker(row.text)[0] for row in rows[:SAMPLE]):
        return False
    marks = [_marker(row.text) for row in rows]
    marked = [at for at, (mark, _rest) in enumerate(marks) if mark]
    if len(marked) < min(2, len(rows) - 1):
        return False
    first = rows[marked[0]]
    # Before a tab and a plain word, a number or letter may be a side, as in "1." for "first".
    rests = [rest for _mark, rest in marks[:SAMPLE]]
    is_column = ".\t" in first.text[:7] or ")\t" in first.text[:7]
    is_column = is_column and separators.best(rests, separators.USUAL) in (separators.TAB, ())
    if is_column and is_digits(marks[marked[0]][0]):
        return False  # the choice of columns deals with these
    counted = [mark for mark, _rest in marks if mark not in ("", _BULLET)]
    numbers = [mark if is_digits(mark) else str(ord(mark)) for mark in counted]
    jumps = bool(numbers) and not (counts_up(numbers) or set(numbers) == {"1"})
    if numbers[:1] != ["1"] and first.text.lstrip("0123456789")[:1] == "-" != first.text[:1]:
        jumps = True  # as in "3-D"
    # "A. Lincoln" and "-ing" only look like entries of a list.
    if jumps or is_column or first.text.startswith("A. ") or _is_suffix(first.text):
        likely = "keep" if jumps or len(marked) < len(rows) - 1 else "drop"
        if _ask(first, likely, found) == "keep":
            return False
    for row, (_mark, rest) in zip(rows, marks):
        row.text = rest
    return marked[0] in (1, 2) and len(marked) == len(rows) - marked[0]


def offer_to_take_off_cells(rows: list[Row], found: Found) -> None:
    """A table's cells keep their numbers, unless the player says that they only count the rows."""
    numbered = [row for row in rows[:SAMPLE] if is_digits(_marker(row.cells[0])[0])]
    is_counted = len(numbered) > 1 and is_listed([row.cells[0] for row in rows[:SAMPLE]])
    if is_counted and _ask(numbered[0], "keep", found) == "drop":
        for row in rows:
            row.cells[0] = _marker(row.cells[0])[1]


def is_listed(texts: list[str]) -> bool:
    """Whether the lines, but for a heading, have bullets or are counted from the start."""
    marks = [_marker(text)[0] for text in texts if not _is_suffix(text)]
    marks = [mark for mark in marks if mark]
    if len(marks) < max(2, len(texts) - 1):
        return False
    return marks[:2] in (["1", "2"], ["a", "b"], ["A", "B"], [_BULLET, _BULLET])


def is_from_a_word_processor(texts: list[str]) -> bool:
    """Those put a tab after each line's number or bullet."""
    starts = [text.lstrip("\t").partition("\t")[0] for text in texts]
    return all(_marker(start + "\tword")[1] == "word" for start in starts)


def _ask(row: Row, likely: str, found: Found) -> str:
    cause = _("{text} may start with numbering or a bullet, or with part of a word.")
    answers = [("keep", _("Part of the words")), ("drop", _("Take it off"))]
    return found.ask("numbering", "", row.line, cause.format(text=quote(row.text)), answers, likely)


def _is_suffix(text: str) -> bool:
    return text.startswith("-") and text[1:] >= "A"


def _marker(text: str) -> tuple[str, str]:
    """A line's number, letter or _BULLET, and the rest of it. The marker is "" if it has none."""
    mark, rest = _bullet(text) if text.startswith(_BULLETS) else _number(text)
    rest = rest.lstrip(" \t")
    if not mark or not rest or rest.startswith(_BETWEEN_SIDES):  # as in "- = minus"
        return "", text
    return mark, rest


def _bullet(text: str) -> tuple[str, str]:
    is_part_of_it = text.startswith("-") and not (text[1:2] in " \t" or _is_suffix(text))  # "-5"
    return "" if is_part_of_it else _BULLET, text[1:]


def _number(text: str) -> tuple[str, str]:
    text = text[1:] if text.startswith(_OPENINGS) else text
    length = 0
    while length < 4 and text[length : length + 1] and text[length : length + 1] in _DIGITS:
        length += 1
    if not length:
        is_letter = "a" <= text[:1].lower() <= "z" and text[:1] < "{"
        return text[:1] if is_letter and text[1:3].startswith((")", ". ", ".\t")) else "", text[2:]
    mark, after = text[:length] if is_digits(text[:length]) else _BULLET, text[length:]
    for ending in _ENDINGS + _WEAK_ENDINGS:
        if after.startswith(ending):
            return mark if _ends_a_number(ending, after[len(ending) :]) else "", after[
                len(ending) :
            ]
    return "", text


def _ends_a_number(ending: str, rest: str) -> bool:
    if ending in (".", "．"):
        return not rest[:1] or rest[:1] not in "0123456789０１２３４５６７８９"  # as in "1.5"
    if ending in _ENDINGS:
        return ending != "- " or rest >= "A"
    is_plain_chinese = ending == "、" and ending not in rest
    is_word = rest.lstrip(" ") >= "A"
    return is_word and (is_plain_chinese or bool(separators.best([rest], separators.CLEAR)))
