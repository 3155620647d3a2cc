"""The message that a pupil hands in, and the table that a teacher makes of many.

A message ends in `[NAME #DECK-PUPIL-RESULT-TURNS-MISSED-CHECK]`, which is the same in every
language. docs/reference/learn.md describes its fields.
"""

from pairs_core.decks.identity import DIGITS, short_code
from pairs_core.decks.lists.sides import is_digits, tidy_side
from pairs_core.errors import BadData
from pairs_core.language import lower_case
from pairs_core.saves.store import Record

_LONGEST_NAME, _LONGEST_CODE = 40, 1300
_MOST_BITS = 300  # with a higher number among them, the missed items are listed one by one
_LISTED, _OF_A_NUMBER = "x", 4  # how such a list starts, and the digits of each number in it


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
        result = f"{'l' if self.is_learnt else 'g'}{self.pairs}-{self.turns}"
        code = "-".join([deck, self.pupil, result, _written_numbers(self.missed)])
        return f"[{self.name} #{code}-{short_code(self.name + code, 3)}]"


def _written_numbers(numbers: list[int]) -> str:
    if max(numbers + [0]) >= _MOST_BITS:
        places = range(_OF_A_NUMBER)
        return _LISTED + "".join([DIGITS[n >> 5 * place & 31] for n in numbers for place in places])
    bits = [0] * (max(numbers + [0]) // 5 + 1)
    for number in numbers:
        bits[number // 5] |= 1 << number % 5
    return "".join([DIGITS[each] for each in bits])


def _read_numbers(text: str) -> list[int]:
    digits = [DIGITS.find(letter) for letter in text]
    if not text.startswith(_LISTED):
        return [n for n in range(5 * len(digits)) if digits[n // 5] >> n % 5 & 1]
    groups = [digits[at : at + _OF_A_NUMBER] for at in range(1, len(digits), _OF_A_NUMBER)]
    return [sum([digit << 5 * place for place, digit in enumerate(group)]) for group in groups]


def code_in(message: str) -> str:
    """The code of the deck that a stored message is about."""
    return message.rpartition("#")[2].partition("-")[0]


class Results:
    """Reads messages out of any text, for the deck with this code and this many items ever."""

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
        found.append(_message(name, code.lower()) if len(code) < _LONGEST_CODE else None)
    return found


def _message(name: str, code: str) -> "tuple[str, Work] | None":
    fields = code.split("-")
    if len(fields) != 6 or not all(field and not field.strip(DIGITS + _LISTED) for field in fields):
        return None
    deck, pupil, result, turns, missed, _check = fields
    if not all(is_digits(number) and len(number) < 10 for number in (result[1:], turns)):
        return None
    work = Work(name, result[0] == "l", int(result[1:]), int(turns), _read_numbers(missed), pupil)
    return (deck, work) if work.name and work.written(deck).endswith(code + "]") else None


def _clean(value: object) -> list[str]:
    if not isinstance(value, list) or not all(isinstance(each, str) for each in value):
        raise BadData("messages were expected")
    return value


# The messages that a teacher has pasted, by the name of the deck's `Subject`.
HANDED_IN = Record("homework:", _clean, lambda ours, theirs: sorted(set(ours + theirs)))
