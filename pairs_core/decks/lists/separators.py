"""What can stand between the sides of a line, and how each of those cuts a typed line."""

import re

from pairs_core.decks.lists.found import quote
from pairs_core.decks.lists.quoting import cut_line
from pairs_core.decks.lists.sides import filled, is_capital, is_digits
from pairs_core.language import pgettext

TYPE_CHECKING = False
if TYPE_CHECKING:
    Separator = tuple[str, ...]  # a code, a label, and then its spellings, clearest first

# Translators: the entries of a list called "Separator", which is what stands between two sides.
NONE = ("whole", pgettext("separator", "None"))
TAB = ("tab", pgettext("separator", "Tab"), "\t")
EQUALS = ("equals", pgettext("separator", "Equals sign"), " = ", "=", "＝")
COMMA = ("comma", pgettext("separator", "Comma"), ",", "，", "،", "、")
SEMICOLON = ("semicolon", pgettext("separator", "Semicolon"), ";", "；", "؛")
BAR = ("pipe", pgettext("separator", "Vertical bar"), "|")
DASH = ("dash", pgettext("separator", "Dash"), " – ", " — ", " - ", " -- ", "—", "–")
HYPHEN = ("hyphen", pgettext("separator", "Hyphen"), " - ", "- ", " -", "-")
_ARROWS = ("<->", "<=>", "-->", "==>", "->", "=>", "→", "↔\ufe0f", "↔", "⇒", "➔", "←")
ARROW = ("arrow", pgettext("separator", "Arrow")) + _ARROWS
COLON = ("colon", pgettext("separator", "Colon"), ": ", "：", "::", ":")
SLASH = ("slash", pgettext("separator", "Slash"), " / ")
BRACKETS = ("brackets", pgettext("separator", "Brackets"), "(", "（", "[")
GAP = ("gap", pgettext("separator", "Gap or other alphabet"), "  ", "\u3000")
SPACE = ("space", pgettext("separator", "Space"), " ")
# Those that are least likely to be part of the words come first.
CLEAR = (TAB, ARROW, EQUALS, BAR, DASH)
USUAL = CLEAR + (SEMICOLON, COLON, COMMA)
UNUSUAL = (SLASH, GAP, HYPHEN)
ALL = USUAL + UNUSUAL + (BRACKETS, SPACE)

_CLOSINGS = {"(": ")", "（": "）", "[": "]"}
_DECIMAL = re.compile("[0-9],[0-9]")
_THOUSANDS = re.compile("0[0-9][0-9]($|[^0-9])")  # no number of its own starts like this


def of_mark(mark: str) -> "Separator":
    """The separator that is spelled in this way, whether or not it has a name."""
    for separator in (TAB, COMMA, SEMICOLON, BAR, SPACE):
        if separator[2] == mark:
            return separator
    return "mark", quote(mark), mark


def named(name: str) -> "Separator | None":
    """The separator that a file declares, by its name or by the mark itself."""
    marks = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
    mark = marks.get(name.lower(), name)
    return of_mark(mark) if len(mark) == 1 else None


def best(texts: list[str], separators: "tuple[Separator, ...]") -> "Separator":
    """Picks the first separator that cuts half the lines, and nearly as many as any other."""
    counts = [len(cut_by(separator, texts)) for separator in separators]
    for separator, cuts in zip(separators, counts):
        if cuts and 2 * cuts >= len(texts) and 3 * cuts >= 2 * max(counts):
            return separator
    return ()


def cut_by(separator: "Separator", texts: list[str]) -> list[str]:
    """The lines that the separator cuts into two sides or more."""
    return [text for text in texts if len(filled(split(text, separator))) > 1]


def is_sum(text: str) -> bool:
    return (
        not text.replace("×", "").replace("÷", "").replace("–", "").strip("0123456789 +-*/x=:.,;")
    )


def are_phrases(texts: list[str]) -> bool:
    """Whether each reads on over its comma, as "Yes, please" does."""
    parts = [text.partition(", ") for text in texts]
    starts = [is_capital(before) for before, comma, _after in parts if comma]
    goes_on = [not is_capital(after) for _before, _comma, after in parts]
    return len(starts) == len(texts) and all(starts) and 2 * sum(goes_on) > len(texts)


def are_numbers_with(separator: "Separator", texts: list[str]) -> bool:
    """Whether its marks are all inside numbers, as in "half = 0,5" and "1,000"."""
    if separator != COMMA or not all(_DECIMAL.search(text) for text in texts):
        return False
    other = best(texts, CLEAR)
    is_subtraction = other == DASH and all(is_sum(text) for text in texts)
    return (bool(other) and not is_subtraction) or not cut_by(COMMA, texts)


def split(text: str, separator: "Separator") -> list[str]:
    if separator == BRACKETS:
        return _split_at_brackets(text)
    if separator == DASH:
        text += " "  # so that the " - " is found in "cat -" too
    unquoted = _outside_quotations(text) if '"' in text else text
    for mark in separator[2:]:
        if mark in unquoted:
            cells = cut_line(text, mark)
            if mark in (":", "–", "=", ",") and separator in USUAL:
                cells = _mended(cells, mark)
            if len(cells) > 1:
                return filled(cells) if separator in (GAP, SPACE) else cells
    if separator == GAP and '"' not in text:
        return _split_between_alphabets(text)
    return cut_line(text, "\n")


def _outside_quotations(text: str) -> str:
    """A quotation mark right after a letter or digit opens nothing, as in: 5" nail."""
    parts = text.split('"')
    is_quoted = len(parts) % 2 == 1 and parts[0][-1:] in " \t,;|=:"
    return '"'.join(parts[::2]) if is_quoted else text


def _mended(cells: list[str], mark: str) -> list[str]:
    """Rejoins cells that were wrongly split, as in 1,000, 10:30, 1914–18, <= and https://."""
    mended = cells[:1]
    for cell in cells[1:]:
        before = mended[-1][-1:]
        joins = is_digits(before) and is_digits(cell[:1])
        if mark == ",":
            joins = joins and bool(_THOUSANDS.match(cell))
        elif mark == "=":
            joins = before in ("<", ">", "!")
        if joins or (mark == ":" and cell.startswith("//")):
            mended[-1] += mark + cell
        else:
            mended.append(cell)
    return mended


def _split_at_brackets(text: str) -> list[str]:
    """The second side is in the brackets that end the line. They may hold other brackets."""
    for opening, closing in _CLOSINGS.items():
        if text.endswith(closing):
            parts = text[:-1].split(opening)
            inside = [parts.pop()]
            while parts and "".join(inside).count(closing) >= len(inside):
                inside.insert(0, parts.pop())
            if parts:
                return [opening.join(parts), opening.join(inside)]
    return cut_line(text, "\n")


def _split_between_alphabets(text: str) -> list[str]:
    first = last = 0
    for at in range(len(text[:99])):
        alphabet = _alphabet(ord(text[at : at + 1]))
        if alphabet and first and alphabet != first:
            space = text[last:at].rfind(" ")
            cut = last + space if space > 0 else at
            return [text[:cut], text[cut:]]
        if alphabet:
            first, last = alphabet, at
    return [text]


def _alphabet(code: int) -> int:
    """A number that the letters of one script share, or 0 for a digit, sign or emoji."""
    if 97 <= code | 32 <= 122 or (0xC0 <= code < 0x2B0 and code | 32 != 0xF7):
        return 1
    if 0x370 <= code < 0x1E00:
        return code >> 8
    return 2 if 0x3040 <= code < 0xD800 else 0
