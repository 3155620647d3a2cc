"""Finds pupils' messages in any text, such as a chat, an email or the rows of a form."""

from pairs_core.decks.identity import CODE_LENGTH, DIGITS
from pairs_core.decks.lists.sides import tidy_side
from pairs_core.learn.homework import Work, arrived_work

MOST_TEXT = 300_000  # characters at a time
_LONGEST_MESSAGE = 1500


class Inbox:
    """`damaged` has the lines that look like messages and are not, and `chat` has the others."""

    def __init__(self, lines: list[str]) -> None:
        self.works: list[Work] = []
        self.damaged: list[str] = []
        self.chat: list[str] = []
        for line in _unwrapped([line for line in map(tidy_side, lines) if line]):
            self._read(line)

    def _read(self, line: str) -> None:
        parts, is_chat, is_damaged = line.split("#"), True, False
        for before, after in zip(parts, parts[1:]):
            _start, opened, name = before.rpartition("[")
            code, closed, _rest = after[:_LONGEST_MESSAGE].partition("]")
            is_opened = bool(opened) and "]" not in name
            if _starts_like_a_code(code) or (is_opened and not closed):
                work = _work_in(name, code) if is_opened and closed else None
                is_chat, is_damaged = False, is_damaged or work is None
                self.works += [work] if work else []
        if is_damaged:
            self.damaged.append(line)
        elif is_chat and line.strip(' ,;">'):
            self.chat.append(line)


def _work_in(name: str, code: str) -> Work | None:
    try:
        return arrived_work(name, code)
    except ValueError:
        return None


def _starts_like_a_code(text: str) -> bool:
    """Unlike "#1" or "#homework", it starts with a deck's code and a dash, or has many dashes."""
    start = text[:40].replace(" ", "").lower()
    deck, dash = start[:CODE_LENGTH], start[CODE_LENGTH : CODE_LENGTH + 1]
    has_a_deck = dash != "" and dash in "-‐‑–—−" and not deck.strip(DIGITS)
    return has_a_deck or start.count("-") > 3


def _unwrapped(lines: list[str]) -> list[str]:
    """Joins the lines between a bracket and its end. Mail may wrap a message, and quote it too."""
    joined, at = [], 0
    while at < len(lines):
        line, at = lines[at], at + 1
        while "[" in line.rpartition("]")[2]:
            end = _end_of_bracket(lines, at)
            if end == at:
                break
            line, at = " ".join([line] + [each.lstrip("> ") for each in lines[at:end]]), end
        joined.append(line)
    return joined


def _end_of_bracket(lines: list[str], start: int) -> int:
    """The place after the line that closes a bracket, or `start` if another opens before that."""
    length = 0
    for at in range(start, len(lines)):
        inside, closed, _after = lines[at].partition("]")
        length += len(inside)
        if "[" in inside or length > _LONGEST_MESSAGE:
            break
        if closed:
            return at + 1
    return start
