"""What can stand between the sides of a line, and which of those a list uses."""

import re

from pairs_core.decks.lists.found import Found, quote
from pairs_core.decks.lists.sides import filled, is_digits
from pairs_core.language import _, pgettext

TYPE_CHECKING = False
if TYPE_CHECKING:
    Line = tuple[int, str]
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
_ARROW = ("arrow", pgettext("separator", "Arrow")) + _ARROWS
_COLON = ("colon", pgettext("separator", "Colon"), ": ", "：", "::", ":")
_SLASH = ("slash", pgettext("separator", "Slash"), " / ")
_GAP = ("gap", pgettext("separator", "Gap or other alphabet"), "  ", "\u3000")
_SPACE = ("space", pgettext("separator", "Space"), " ")
# Those that are least likely to be part of the words come first.
USUAL = (TAB, _ARROW, EQUALS, BAR, DASH, SEMICOLON, _COLON, COMMA)
TYPED = (_ARROW, EQUALS, DASH)  # no spreadsheet writes these
_UNUSUAL = (_SLASH, _GAP, HYPHEN)
_ALL = USUAL + _UNUSUAL + (_SPACE,)

BLANK = " \t\n,;|"
SAMPLE = 40  # lines that decide on the separator
_MAX_COLUMNS = 40
_DECIMAL = re.compile("[0-9],[0-9]")
_THOUSANDS = re.compile("0[0-9][0-9]($|[^0-9])")  # no number of its own starts like this


def named(name: str) -> "Separator":
    """The separator that a file declares, by its name or by the mark itself."""
    marks = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
    mark = marks.get(name.lower(), name)
    return TAB if mark == "\t" else ("declared", quote(mark), mark) if len(mark) == 1 else NONE


def choose(sample: "list[Line]", declared: "Separator", found: Found) -> "Separator | None":
    """Offers the separators that occur. Returns the chosen one, or None if nothing was guessed."""
    guess = declared if declared != NONE else _guess(sample)
    cut = [line for line in sample if count([line], guess)]
    likely = _in_doubt(cut, len(sample), guess) if cut and declared == NONE else None
    line, text = (cut + sample)[0]
    # Translators: {text}, in every question about a list, comes in quotation marks.
    cause = _("{text} can be cut into sides in more than one way. Check the separator.")
    whole = "\n".join([text for _line, text in sample])
    others = [each for each in _ALL if each != guess and any(mark in whole for mark in each[2:])]
    offered: list[Separator] = [guess] + others + [NONE] * (guess != NONE)
    answers = [(each[0], each[1]) for each in offered]
    cause = cause.format(text=quote(text)) if likely else ""
    code = found.ask("separator", guess[0], line, cause, answers, (likely or guess)[0])
    return None if code == guess[0] == NONE[0] else next(s for s in offered if s[0] == code)


def _guess(sample: "list[Line]") -> "Separator":
    guess = best(sample, USUAL) or best(sample, _UNUSUAL)
    for separator in () if guess else (TAB, SEMICOLON, COMMA):
        if count(sample[:1], separator) and all(separator[2] in text for _line, text in sample):
            guess = separator  # a spreadsheet with one column still blank
    is_rare = guess == HYPHEN and count(sample, HYPHEN) < max(3, len(sample) - 1)
    return guess if guess and not is_rare else NONE


def _in_doubt(cut: "list[Line]", lines: int, guess: "Separator") -> "Separator | None":
    """If another separator fits too, or this may be part of the words, returns the likelier."""
    texts = [text for _line, text in cut]
    for rival in () if guess == TAB or is_sum(texts[0]) else (SEMICOLON, COMMA):
        # Programs put no space after these, and people do.
        tight = [each for each in cut if rival[2] + " " not in each[1]]
        if rival == COMMA and any(_DECIMAL.search(text) for text in texts):
            continue
        if rival != guess and count(tight, rival) == len(cut):
            return rival if rival == SEMICOLON else guess
    if guess in (DASH, _COLON, COMMA, _SLASH) and all(is_sum(text) for text in texts):
        return guess if guess == COMMA else NONE
    if guess in _UNUSUAL:
        return NONE if guess == HYPHEN and " - " not in texts[0] else guess
    prose = guess == COMMA and all(", " in text and "A" <= text < "[" for text in texts)
    scarce = guess in (_COLON, COMMA) and (len(cut) == 1 or 2 * len(cut) <= lines)
    return guess if prose or (scarce and guess[2].strip() + " " in texts[0]) else None


def best(lines: "list[Line]", separators: "tuple[Separator, ...]") -> "Separator":
    """Picks the first separator that cuts half the lines, and nearly as many as any other."""
    counts = [count(lines, separator) for separator in separators]
    for separator, cuts in zip(separators, counts):
        if cuts and 2 * cuts >= len(lines) and 3 * cuts >= 2 * max(counts):
            return separator
    return ()


def count(lines: "list[Line]", separator: "Separator") -> int:
    """Counts the lines that the separator cuts into two sides or more."""
    return len([1 for _line, text in lines if len(filled(split(text, separator))) > 1])


def is_sum(text: str) -> bool:
    return not text.replace("×", "").replace("÷", "").replace("–", "").strip("0123456789 +-*/x=:.,")


def split(text: str, separator: "Separator", most: int = _MAX_COLUMNS) -> list[str]:
    text += " " if separator == DASH else ""  # so that the " - " is found in "cat -" too
    for mark in separator[2:]:
        if mark in text:
            cells = _split_outside_quotes(text, mark, most)
            if mark in (":", "–", "=", ",") and separator in USUAL:
                cells = _mended(cells, mark)
            if len(cells) > most and not cells[-1].strip(BLANK + "\0"):
                cells.pop()  # a spreadsheet's unused columns
            if len(cells) > 1:
                return filled(cells) if separator in (_GAP, _SPACE) else cells
    return _split_between_alphabets(text) if separator == _GAP and '"' not in text else [text]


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
    return code >> 8 if 0x370 <= code < 0x1E00 else 2 * (0x3040 <= code < 0xD800)
