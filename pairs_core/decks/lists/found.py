"""The result of reading a word list: its items, its problems and the questions to ask."""

from pairs_core.decks.lists.lookup import Lookup
from pairs_core.decks.lists.sides import tidy_side
from pairs_core.language import _, current
from pairs_core.text import isolated

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    Entry = TypeVar("Entry")
    Item = tuple[str, ...]
    Answers = list[tuple[str, str]]  # each a code and a label

CONTROLS = ("separator", "header", "columns")
# The answer with this key says that the text is cells: "tsv" from a sheet, or "csv".
SOURCE = "source"


class Question:
    """A doubt about one `line` of a list, with the `answers` on offer and the one `chosen`."""

    def __init__(self, line: int, cause: str, key: str, answers: "Answers", chosen: str) -> None:
        self.line, self.cause, self.key = line, cause, key
        self.answers, self.chosen = answers, chosen


class Found:
    def __init__(self, answers: dict[str, str]) -> None:
        self.items: list[Item] = []
        self.problems: list[tuple[int, str]] = []
        self.questions: list[Question] = []
        self.lines: list[int] = []  # those that gave the heading or an item
        self.controls: dict[str, Question] = {}
        self.title, self.too_long = "", False
        self.languages = ["", ""]  # the codes of those that the heading names
        self.answers = answers
        self._asked = Lookup()  # the keys so far

    @property
    def left_out(self) -> list[int]:
        """The lines that have a problem, and were not used."""
        used, lines = set(self.lines), [line for line, _cause in self.problems]
        return [line for line, last in zip(lines, [0] + lines) if line != last and line not in used]

    def note(self, line: int, cause: str) -> None:
        self.problems.append((line, cause))

    def ask(
        self, kind: str, about: str, line: int, cause: str, answers: "Answers", likely: str = ""
    ) -> str:
        """Returns the player's answer, else `likely`, else the first. No `cause` means no doubt."""
        # The key comes from the words, not the line number, so that it outlasts other edits.
        digest = int.from_bytes(about.encode("utf-8", "surrogatepass"), "big") % 999_999_999_989
        key = kind + "-" + str(digest)
        is_answered = self.answers.get(key) in [code for code, _label in answers]
        chosen = self.answers[key] if is_answered else likely or answers[0][0]
        if not self._asked.get(key):
            self._asked.add(key, 1)
            question = Question(line, cause, key, answers, chosen)
            if kind in CONTROLS:
                self.controls[kind] = question
            if cause:
                self.questions.append(question)
                if not is_answered:
                    self.note(line, cause)
        return chosen

    def sort(self) -> None:
        self.problems = _by_line(self.problems, lambda problem: problem)
        self.questions = _by_line(self.questions, lambda question: (question.line, question.key))


def _by_line(entries: "list[Entry]", key: "Callable[[Entry], tuple[int, str]]") -> "list[Entry]":
    """MicroPython's sort is not stable, and is very slow on a long list that is nearly in order."""
    last = max([0] + [key(entry)[0] for entry in entries])
    lines: list[list[Entry]] = [[] for _line in range(last + 1)]
    for entry in entries:
        lines[key(entry)[0]].append(entry)
    return [entry for line in lines if line for entry in sorted(line, key=key)]


def quote(text: str) -> str:
    """Returns the start of the text in quotation marks, for a message."""
    start = tidy_side(text[:40]) + ("…" if text[40:41] else "")
    # Other programs read the English messages, so those get no invisible direction codes.
    start = start if current() == "en" else isolated(start)
    # Translators: only your quotation marks.
    return _("“{text}”").format(text=start)
