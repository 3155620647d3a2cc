"""The message that a pupil hands in, which ends in `[NAME #CODE]` in every language.

docs/reference/learn.md describes the fields of the code.
"""

from pairs_core.decks.identity import DIGITS, short_code
from pairs_core.decks.lists.sides import composed, decomposed, is_digits, tidy_side
from pairs_core.errors import BadData
from pairs_core.language import lower_case
from pairs_core.learn.marks import FORMS
from pairs_core.learn.way import Way
from pairs_core.saves.store import Record

# The kinds of work. Earlier releases wrote the last two, with no time and no way.
COURSE, FACE_UP, FACE_DOWN, OLD_COURSE, OLD_GAME = "k", "u", "d", "l", "g"
_FIGURES = {
    COURSE: ("known", "total", "matched", "otherwise", "right", "answers"),
    FACE_UP: ("pairs", "turns"),
    FACE_DOWN: ("pairs", "turns"),
}
_LONGEST_NAME = 40
_MOST_BITS = 300  # with a higher number among them, the missed items are listed one by one
_LISTED, _OF_A_NUMBER = "x", 4  # how such a list starts, and the digits of each number in it
_APOSTROPHES = "’‘ʼ´"


class Work:
    """What one pupil had done with the deck that has this `code`, at some `time`.

    `known` items were shown to be so in the `way` that was set. Others were known `otherwise`, or
    only `matched` in an earlier release. A game has `pairs` and `turns` instead.
    """

    def __init__(self, kind: str, code: str) -> None:
        self.kind, self.code, self.time = kind, code, 0
        self.name = self.device = ""  # the device tells two pupils of one name apart
        self.way = Way({})
        self.known = self.total = self.matched = self.otherwise = self.right = self.answers = 0
        self.pairs = self.turns = 0
        self.missed: list[int] = []
        self.text = ""  # the part in brackets, once it has been signed or read

    @property
    def is_a_game(self) -> bool:
        return self.kind not in (COURSE, OLD_COURSE)

    @property
    def is_finished(self) -> bool:
        return 0 < self.known == self.total

    def sign(self, name: str, device: int, time: int) -> None:
        # Brackets would end the name, and chat apps and spreadsheets alter the other signs.
        for sign in '[]#*_~`"“”„«»<>':
            name = name.replace(sign, " ")
        self.name = tidy_side(composed(tidy_side(name))[:_LONGEST_NAME])
        self.device, self.time = short_code(str(device), 2), time
        fields = [self.code, self.device, self.kind + _in_base_32(time)]
        fields += [str(getattr(self, figure)) for figure in _FIGURES[self.kind]]
        if self.kind == COURSE:
            form = FORMS.index((self.way.side, self.way.is_typed))
            fields += [str(form) + _written_numbers(self.way.only), _written_numbers(self.missed)]
        code = "-".join(fields)
        self.text = f"[{self.name} #{code}-{short_code(_as_checked(self.name) + code, 4)}]"


def pupil_key(name: str) -> str:
    """It is the same for a name however it was typed, or altered on the way."""
    return lower_case(_as_checked(name))


def stored_work(text: str) -> Work:
    """Reads the part in brackets without its check. Raises ValueError if it has the wrong shape."""
    name, _, code = text[1:-1].rpartition(" #")
    deck, device, start, *rest = code.split("-")
    work = Work(start[:1], deck)
    work.name, work.device, work.text = name, device, text
    if work.kind in (OLD_COURSE, OLD_GAME):
        turns, missed, _check = rest
        work.pairs, work.turns = _number(start[1:]), _number(turns)
        work.missed = _read_numbers(missed)
        if work.kind == OLD_COURSE:
            work.total = work.matched = work.pairs
        return work
    figures = _FIGURES.get(work.kind, ())
    if not figures or len(rest) != len(figures) + (3 if work.kind == COURSE else 1):
        raise BadData("a message has the wrong fields")
    work.time = int(start[1:], 32)
    for figure, digits in zip(figures, rest):
        setattr(work, figure, _number(digits))
    if work.kind == COURSE:
        way, missed, _check = rest[-3:]
        work.way.side, work.way.is_typed = FORMS[_number(way[:1]) % len(FORMS)]
        work.way.only, work.missed = _read_numbers(way[1:]), _read_numbers(missed)
    return work


def arrived_work(name: str, code: str) -> Work:
    """Reads a message that may have been altered on the way. Raises ValueError if it is damaged."""
    name, code = tidy_side(name), "".join(code.lower().split())
    for dash in "‐‑–—−":
        code = code.replace(dash, "-")
    signed, _, check = code.rpartition("-")
    if not name or len(name) > 2 * _LONGEST_NAME or code.strip(DIGITS + _LISTED + "-"):
        raise BadData("a message is damaged")
    work = stored_work(f"[{composed(name)} #{code}]")
    is_old = work.kind in (OLD_COURSE, OLD_GAME)
    spellings = _old_spellings(name) if is_old else [_as_checked(name)]
    if not any(short_code(each + signed, 3 if is_old else 4) == check for each in spellings):
        raise BadData("a message is damaged")
    return work


def _as_checked(name: str) -> str:
    return _with_apostrophe(composed(name), "'").replace(" ", "")


def _old_spellings(name: str) -> list[str]:
    """Earlier releases checked a name exactly as it was typed."""
    names = [name, _with_apostrophe(name, "'"), _with_apostrophe(name, "’"), name.replace(" ", "")]
    return names + [form(each) for each in names for form in (composed, decomposed)]


def _with_apostrophe(name: str, apostrophe: str) -> str:
    for other in _APOSTROPHES + "'":
        name = name.replace(other, apostrophe)
    return name


def _number(digits: str) -> int:
    if not is_digits(digits) or len(digits) > 9:
        raise BadData("a number was expected")
    return int(digits)


def _in_base_32(number: int) -> str:
    return (_in_base_32(number // 32) if number >= 32 else "") + DIGITS[number % 32]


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


def _clean(value: object) -> list[str]:
    if not isinstance(value, list):
        raise BadData("messages were expected")
    return [each for each in value if isinstance(each, str)]


# The messages that a teacher has pasted, by the name of the deck's `Subject`.
HANDED_IN = Record("handed-in:", _clean, lambda ours, theirs: sorted(set(ours + theirs)))
