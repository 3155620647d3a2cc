"""The message that a pupil hands in, and the table that a teacher makes of many.

A message ends in `[NAME #DECK-PUPIL-RESULT-TURNS-MISSED-CHECK]`, which is the same in every
language. docs/reference/learn.md describes its fields.
"""

import re
from binascii import crc32

from pairs_core.decks.lists.sides import tidy_side
from pairs_core.errors import BadData
from pairs_core.language import lower_case
from pairs_core.saves.store import Record

_DIGITS = "0123456789abcdefghijklmnopqrstuv"
_CODE = re.compile("^([0-9a-v]+)-([0-9a-v]+)-([lg][0-9]+)-([0-9]+)-([0-9a-v]+)-([0-9a-v]+)$")
_LONGEST_NAME, _LONGEST_CODE = 40, 90


class Work:
    """What one pupil did. They learnt a deck of `pairs`, or else played one game with that many."""

    def __init__(
        self, name: str, is_learnt: bool, pairs: int, turns: int, missed: list[int], pupil: str = ""
    ) -> None:
        # Brackets would end the name, and chat apps and spreadsheets alter the other signs.
        for sign in '[]#*_~`"':
            name = name.replace(sign, " ")
        self.name = tidy_side(tidy_side(name)[:_LONGEST_NAME])
        self.is_learnt, self.pairs, self.turns, self.missed = is_learnt, pairs, turns, missed
        self.pupil = pupil  # tells two pupils of one name apart

    def written(self, deck: str) -> str:
        bits = [0] * (max(self.missed + [0]) // 5 + 1)
        for number in self.missed:
            bits[number // 5] |= 1 << number % 5
        result = f"{'l' if self.is_learnt else 'g'}{self.pairs}-{self.turns}"
        code = "-".join([deck, self.pupil, result, "".join([_DIGITS[each] for each in bits])])
        return f"[{self.name} #{code}-{short_code(self.name + code, 3)}]"


def short_code(text: str, length: int) -> str:
    total = crc32(text.encode())
    return "".join([_DIGITS[total >> 5 * place & 31] for place in range(length)])


class Results:
    """Reads messages for the deck with this code and this many items, out of any text."""

    def __init__(self, text: str, deck: str, items: int) -> None:
        self.repeats = 0
        self.for_other_decks: list[str] = []
        self.unread: list[str] = []  # the lines that have no message, or a damaged one
        best: dict[tuple[str, str], Work] = {}
        lines = [tidy_side(line) for line in text.replace("\r", "\n").split("\n") if line]
        for before, line in zip([""] + lines, lines):
            found = _messages_in(line, before.lstrip("> "))
            if line.strip(' ,;"') and (not found or None in found):
                self.unread.append(line)
            for code, work in [each for each in found if each]:
                key = lower_case(work.name), work.pupil
                if code != deck or max(work.missed + [0]) >= items:
                    self.for_other_decks.append(line)
                else:
                    if key in best:
                        self.repeats += 1
                    best[key] = min([best.get(key, work), work], key=_rank)
        self.pupils = [best[key] for key in sorted(best)]

    def most_missed(self) -> list[tuple[int, int]]:
        """Each item that anyone missed, with how many did, hardest first."""
        counts: dict[int, int] = {}
        for number in [number for work in self.pupils for number in work.missed]:
            counts[number] = counts.get(number, 0) + 1
        return sorted(counts.items(), key=lambda pair: (-pair[1], pair[0]))


def _rank(work: Work) -> tuple[bool, int, int, str]:
    """Of a pupil's several tries the best counts, in whatever order they come."""
    return not work.is_learnt, len(work.missed), work.turns, work.written("")


def _messages_in(line: str, before: str) -> "list[tuple[str, Work] | None]":
    """Has None for one that is damaged. Mail may have wrapped its start on to the line `before`."""
    found: list[tuple[str, Work] | None] = []
    for part in [part for part in line.split("]")[:-1] if "#" in part]:
        part = part if "[" in part else before + " " + part.lstrip("> ")
        name, _, code = part.rpartition("[")[2].rpartition("#")
        fields = _CODE.match(code.lower()) if len(code) < _LONGEST_CODE else None
        if fields:
            deck, pupil, result, turns, bits = [fields.group(n) for n in range(1, 6)]
            missed = [n for n in range(5 * len(bits)) if _DIGITS.find(bits[n // 5]) >> n % 5 & 1]
            work = Work(name, result[0] == "l", int(result[1:]), int(turns), missed, pupil)
            is_whole = work.name and work.written(deck).endswith(code.lower() + "]")
        found.append((deck, work) if fields and is_whole else None)
    return found


def as_csv(rows: list[list[str]], separator: str) -> str:
    """A cell that a spreadsheet would take for a formula gets an apostrophe, and so stays text."""
    cells = [[_as_text(cell) for cell in row] for row in rows]
    quoted = [['"' + cell.replace('"', '""') + '"' for cell in row] for row in cells]
    return "\ufeff" + "".join([separator.join(row) + "\r\n" for row in quoted])


def _clean(value: object) -> list[str]:
    if not isinstance(value, list) or not all(isinstance(each, str) for each in value):
        raise BadData("messages were expected")
    return value


# The messages that a teacher has pasted, by the deck's code.
HANDED_IN = Record("homework:", _clean, lambda ours, theirs: sorted(set(ours + theirs)))


def _as_text(cell: str) -> str:
    """Stops a spreadsheet from taking a cell for a formula."""
    return "'" + cell if cell.startswith(tuple("=+-@＝＋－＠")) else cell
