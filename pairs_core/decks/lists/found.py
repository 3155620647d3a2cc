"""The result of reading a word list: its items, its problems and the questions to ask."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    Item = tuple[str, ...]


class Question:
    """A doubt about one `line` of a list, with the `answers` on offer and the one `chosen`."""

    def __init__(
        self, line: int, cause: str, key: str, answers: list[tuple[str, str]], chosen: str
    ) -> None:
        self.line = line
        self.cause = cause
        self.key = key
        self.answers = answers
        self.chosen = chosen


class Found:
    def __init__(self, answers: dict[str, str]) -> None:
        self.items: list[Item] = []
        self.problems: list[tuple[int, str]] = []
        self.questions: list[Question] = []
        self.title = ""
        self.too_long = False
        self._answers = answers
        self._chosen: dict[str, str] = {}

    def note(self, line: int, cause: str) -> None:
        self.problems.append((line, cause))

    def ask(
        self,
        kind: str,
        about: str,
        line: int,
        cause: str,
        answers: list[tuple[str, str]],
        likely: str = "",
    ) -> str:
        """Records a question. Returns the player's answer, else `likely`, else the first one."""
        # The key comes from the words, not the line number, so that it outlasts other edits.
        digest = int.from_bytes(about.encode("utf-8", "surrogatepass"), "big") % 999_999_999_989
        key = kind + "-" + str(digest)
        if key not in self._chosen:
            chosen = self._answers.get(key, "")
            if chosen not in [code for code, _ in answers]:
                chosen = likely or answers[0][0]
                self.note(line, cause)
            self._chosen[key] = chosen
            self.questions.append(Question(line, cause, key, answers, chosen))
        return self._chosen[key]
