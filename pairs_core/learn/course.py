"""One person's way through one deck. It is fed answers and the day, and knows items by number."""

from pairs_core.errors import BadData
from pairs_core.learn import marks
from pairs_core.learn.marks import LARGEST, WRONG, Mark
from pairs_core.rng import MAX_SEED, Rng, derive_seed
from pairs_core.saves.checks import mapping, number_rows, or_none, sequence, whole
from pairs_core.saves.store import Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Stored = dict[str, Any]
    Work = dict[int, int]  # the items that are set, each with the form in which it is asked

STEPS = MEET, MATCH, CHECK = ("meet", "match", "check")
VERDICTS = RIGHT, NEARLY, MISSED = ("right", "nearly", "missed")


class Course:
    """A round has `brought` some items in, and `asks` those and others. Each has one answer in it.

    A `correction` waits for the learner. It is an item's number, the verdict and what was given.
    """

    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.marks: dict[int, Mark] = {}
        # Answers given, and right ones. Each visit has its own tallies, so that two tabs or devices
        # can be added up. A tally's name ends in "." and a number if it is for that table of sums.
        self.answers: dict[str, list[int]] = {}
        self.day = self.changes = 0  # these two say which of two copies has the later round
        self.round, self.step = 0, CHECK
        self.brought: list[int] = []
        self.asks: list[int] = []
        self.correction: list[Any] = []
        self.way = ""  # how the work was last set, as the fields of a link

    # Rounds.

    def unasked(self, work: "Work") -> list[int]:
        """What is left of this round."""
        asks = [number for number in self.asks if number in work]
        return [n for n in asks if n not in self.marks or self.marks[n].round < self.round]

    def begin_round(self, work: "Work", size: int, today: int) -> bool:
        """Returns False, and changes nothing, if all of the work is proved and none is due."""
        order = Rng(self.seed).shuffled(sorted(work))
        asked = self._longest_unasked_first([n for n in order if n in self.marks])
        wrong = [n for n in asked if self.marks[n].run == WRONG]
        brought = (wrong + [n for n in order if n not in self.marks])[:size]
        earlier = [n for n in asked if not self.marks[n].is_known and n not in wrong]
        if not (brought or earlier):
            due = [number for _day, number in self.due(work, today)]
            earlier = due + [
                n for n in asked if not self.marks[n].is_proved(work[n]) and n not in due
            ]
        if brought or earlier:
            self._begin(brought, brought + earlier[:size])
        return bool(brought or earlier)

    def check_again(self, numbers: list[int]) -> None:
        """Begins a round that only asks these items, though they may be known."""
        self._begin([], numbers)

    def move_on(self) -> None:
        """Ends a correction, or else this step of the round."""
        if self.correction:
            self.correction = []
        elif self.step != CHECK:
            self.step = STEPS[STEPS.index(self.step) + 1]

    def seed_for(self, number: int) -> int:
        """It is the same until the item is answered, so a reload draws the same choices."""
        changes = self.marks[number].changes if number in self.marks else 0
        return derive_seed(derive_seed(self.seed, number), changes)

    # Answers.

    def answer(self, number: int, form: int, verdict: str, today: int, tally: str = "") -> None:
        mark = self.marks.setdefault(number, Mark(""))
        if verdict == NEARLY:
            mark.pass_over(self.round, today)
            return
        given, right = self.answers.get(tally, [0, 0])
        if verdict == RIGHT:
            mark.right(form, self.round, today)
            self.answers[tally] = [given + 1, right + 1]
        else:
            mark.wrong(self.round, today)
            self.answers[tally] = [given + 1, right]

    def follow(self, digests: dict[int, str]) -> None:
        """Notices which items have been edited."""
        for number, mark in self.marks.items():
            if number in digests:
                mark.follow(digests[number])

    # How things stand.

    def marks_of(self, work: "Work") -> list[tuple[int, Mark]]:
        return [(number, self.marks[number]) for number in sorted(work) if number in self.marks]

    def known(self, work: "Work") -> int:
        return len([n for n, mark in self.marks_of(work) if mark.is_known])

    def due(self, work: "Work", today: int) -> list[tuple[int, int]]:
        """The day and the number of each item that is due, oldest first."""
        due = [(mark.due, n) for n, mark in self.marks_of(work) if mark.is_due(today)]
        shuffling = derive_seed(self.seed, today)
        return sorted(due, key=lambda each: (each[0], derive_seed(shuffling, each[1])))

    def lapsed(self, work: "Work") -> "Work":
        """The items that were known once, and have since been missed or edited."""
        return {number: work[number] for number, mark in self.marks_of(work) if mark.has_lapsed}

    def totals(self, only: list[int]) -> tuple[int, int]:
        """How many answers have been given and were right, in `only` these tables if any."""
        tables = [str(number) for number in only]
        tallies = [each for each in self.answers if not only or each.partition(".")[2] in tables]
        counts = [self.answers[tally] for tally in tallies]
        return sum([given for given, _ in counts]), sum([right for _, right in counts])

    def to_data(self) -> "Stored":
        return {
            "seed": self.seed,
            "marks": {str(number): mark.to_row() for number, mark in self.marks.items()},
            "answers": dict(self.answers),
            "changed": [self.day, self.changes],
            "round": [self.round, self.step, self.brought, self.asks],
            "correction": self.correction,
            "way": self.way,
        }

    def _longest_unasked_first(self, numbers: list[int]) -> list[int]:
        ranked = [(self.marks[number].round, place, number) for place, number in enumerate(numbers)]
        return [number for _round, _place, number in sorted(ranked)]

    def _begin(self, brought: list[int], asks: list[int]) -> None:
        self.round = 1 + max([self.round] + [mark.round for mark in self.marks.values()])
        self.step, self.brought = MEET if brought else CHECK, brought
        self.asks = Rng(derive_seed(self.seed, self.round)).shuffled(asks)


def from_data(data: "Stored") -> Course:
    course = Course(data["seed"])
    course.marks = {int(number): marks.from_row(row) for number, row in data["marks"].items()}
    course.answers = dict(data["answers"])
    course.day, course.changes = data["changed"]
    course.round, course.step, course.brought, course.asks = data["round"]
    course.correction, course.way = data["correction"], data["way"]
    return course


def _checked(value: object) -> "Stored":
    """A damaged mark, count or round is dropped, and the rest is kept."""
    data = mapping(value)
    clean = Course(whole(data.get("seed"), 0, MAX_SEED)).to_data()
    for number, row in mapping(data.get("marks")).items():
        is_whole = or_none(marks.checked_row, row) is not None
        if is_whole and or_none(_checked_number, number) == number:
            clean["marks"][number] = row
    for tally, counts in (or_none(mapping, data.get("answers")) or {}).items():
        if number_rows([counts], [(0, LARGEST)] * 2) and counts[1] <= counts[0]:
            clean["answers"][tally] = counts
    if number_rows([data.get("changed")], [(0, LARGEST)] * 2):
        clean["changed"] = data["changed"]
    clean["round"] = or_none(_checked_round, data.get("round")) or clean["round"]
    clean["correction"] = or_none(_checked_correction, data.get("correction")) or []
    clean["way"] = data["way"] if isinstance(data.get("way"), str) else ""
    return clean


def _checked_number(text: str) -> str:
    return str(whole(int(text), 0, LARGEST))


def _checked_round(value: object) -> "list[Any]":
    number, step, brought, asks = sequence(value)
    for each in [number] + sequence(brought) + sequence(asks):
        whole(each, 0, LARGEST)
    if step not in STEPS:
        raise BadData("a round has no such step")
    return sequence(value)


def _checked_correction(value: object) -> "list[Any]":
    number, verdict, given = sequence(value)
    if verdict not in (NEARLY, MISSED) or not isinstance(given, str):
        raise BadData("a correction is damaged")
    return [whole(number, 0, LARGEST), verdict, given]


def _merged(ours: "Stored", theirs: "Stored") -> "Stored":
    """Every answer in either copy is kept. The round is that of the copy which changed last."""
    rows, answers = dict(ours["marks"]), dict(ours["answers"])
    for number, row in theirs["marks"].items():
        rows[number] = marks.later_row(rows.get(number, row), row)
    for tally, counts in theirs["answers"].items():
        answers[tally] = max(answers.get(tally, counts), counts)
    fields = ("changed", "round", "correction", "way", "seed")
    later = max([ours, theirs], key=lambda data: [data[field] for field in fields])
    return later | {"marks": rows, "answers": answers}


# By the person's id, the name of the deck's `Subject`, and what its sides show.
COURSES = Record("course:", _checked, _merged)
