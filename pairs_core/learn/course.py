"""One person's way through one deck, as it is stored."""

from pairs_core.days import MAX_TIME
from pairs_core.errors import BadData, is_int
from pairs_core.learn import rounds
from pairs_core.saves.checks import mapping, sequence, whole
from pairs_core.saves.store import Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    # It has the time when it `began`, the number of its latest `round` and what was `missed` in
    # that, and its `marks`. Once all is known, `practice` may hold marks for going over it.
    Course = dict[str, Any]


def fresh(items: int, time: int) -> "Course":
    return {"began": time, "round": 0, "missed": [], "marks": rounds.NEW * items, "practice": ""}


def checked(value: object) -> "Course":
    course = mapping(value)
    marks, practice = course.get("marks"), course.get("practice")
    if not (isinstance(marks, str) and isinstance(practice, str) and marks):
        raise BadData("a course has no marks")
    if (marks + practice).strip(rounds.MARKS) or len(practice) not in (0, len(marks)):
        raise BadData("a course has damaged marks")
    for name in ("missed", "items"):
        if not all(is_int(n, 0, len(marks) - 1) for n in sequence(course.get(name, []))):
            raise BadData("a course has items that its deck lacks")
    whole(course.get("began"), 0, MAX_TIME)
    whole(course.get("round"), 0, MAX_TIME)
    return dict(course, missed=course.get("missed", []))


def in_use(course: "Course") -> str:
    """The name of the marks that are being worked on."""
    return "practice" if course["practice"] else "marks"


def progress(course: "Course") -> tuple[int, int]:
    return rounds.progress(course[in_use(course)])


def is_finished(course: "Course") -> bool:
    known, total = progress(course)
    return known == total


def with_practice(course: "Course", only_the_hard: bool) -> "Course":
    marks = course["marks"]
    practice = rounds.only_the_hard(marks) if only_the_hard else rounds.NEW * len(marks)
    return dict(course, practice=practice, missed=[], round=course["round"] + 1)


def further(one: "Course", other: "Course") -> "Course":
    """Nothing that was learnt is given up, not even for a course that began on another device."""

    def how_far(course: "Course") -> tuple[int, int, int, int]:
        known = rounds.progress(course["marks"])[0]
        return known, course["round"], progress(course)[0], course["began"]

    return max([one, other], key=how_far)


# By the person's id, the deck's code and what its sides show.
COURSES = Record("learn:", checked, further)
