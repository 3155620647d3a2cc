"""The result of reading a word list: its items, its problems and the questions to ask."""

from pairs_core.decks.lists.sides import tidy_side
from pairs_core.language import _, current
from pairs_core.text import isolated

TYPE_CHECKING = False
if TYPE_CHECKING:
    Item = tuple[str, ...]
    Answers = list[tuple[str, str]]  # each a code and a label

CONTROLS = ("separator", "header", "columns")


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
        self.controls: dict[str, Question] = {}
        self.title, self.too_long = "", False
        self._answers = answers
        self._chosen: dict[str, str] = {}

    def note(self, line: int, cause: str) -> None:
        self.problems.append((line, cause))

    def ask(
        self, kind: str, about: str, line: int, cause: str, answers: "Answers", likely: str = ""
    ) -> str:
        """Returns the player's answer, else `likely`, else the first. No `cause` means no doubt."""
        # The key comes from the words, not the line number, so that it outlasts other edits.
        digest = int.from_bytes(about.encode("utf-8", "surrogatepass"), "big") % 999_999_999_989
        key = kind + "-" + str(digest)
        if key not in self._chosen:
            is_answered = self._answers.get(key) in [code for code, _label in answers]
            self._chosen[key] = self._answers[key] if is_answered else likely or answers[0][0]
            question = Question(line, cause, key, answers, self._chosen[key])
            if kind in CONTROLS:
                self.controls[kind] = question
            if cause:
                self.questions.append(question)
                self.problems += [] if is_answered else [(line, cause)]
        return self._chosen[key]


def quote(text: str) -> str:
    """Returns the start of the text in quotation marks, for a message."""
    start = tidy_side(text[:40]) + ("…" if text[40:41] else "")
    # Other programs read the English messages, so those get no invisible direction codes.
    start = start if current() == "en" else isolated(start)
    # Translators: only your quotation marks.
    return _("“{text}”").format(text=start)
