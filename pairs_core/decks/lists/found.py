"""What the reader of lists has made of one, and what it needs to ask."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    Item = tuple[str, ...]


class Question:
    def __init__(
        self, line: int, cause: str, key: str, answers: list[tuple[str, str]], chosen: str
    ) -> None:
        self.line = line
        self.cause = cause
        self.key = key
        self.answers = answers
        self.chosen = chosen


class Found:
    """What read_list made of a list."""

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
        """The answer in force: the person's, else the likely one, else the first."""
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
