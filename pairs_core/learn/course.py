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
    # Unless its deck is built in, it has the `labels` of the items that those marks are for, and an
    # `edition` that goes up whenever they change.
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
    labels = course.get("labels", "")
    if not isinstance(labels, str) or (labels and labels.count(" ") + 1 != len(marks)):
        raise BadData("a course has damaged labels")
    whole(course.get("edition", 0), 0, MAX_TIME)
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

    latest = max([one, other], key=lambda each: (each.get("edition", 0), each.get("labels", "")))
    if "labels" not in latest:
        return max([one, other], key=how_far)
    both = [_aligned(course, latest["labels"]) for course in (one, other)]
    return max(both, key=how_far) | {"edition": latest.get("edition", 0)}


def following(course: "Course", labels: str) -> "Course":
    """The course for its deck as that is now. An item that has changed is no longer known."""
    if labels in ("", course.get("labels")):
        return course
    return _aligned(course, labels) | {"edition": course.get("edition", 0) + 1}


def _aligned(course: "Course", labels: str) -> "Course":
    """Moves each mark to its item's new place. Without labels, an item's place was its number."""
    if labels == course.get("labels"):
        return course
    old = course.get("labels", "").split() or [str(n) for n in range(len(course["marks"]))]
    place_of = {label.partition(".")[0]: place for place, label in enumerate(old)}
    marks, practice, missed = "", "", []
    for place, label in enumerate(labels.split()):
        was = place_of.get(label.partition(".")[0])
        if was is None:
            marks += rounds.NEW
            continue
        is_changed = "." in old[was] and old[was] != label
        mark = course["marks"][was]
        marks += rounds.unknown(mark) if is_changed else mark
        practice += course["practice"][was : was + 1]
        if was in course["missed"]:
            missed.append(place)
    known, total = rounds.progress(marks)
    practice = practice if known == total else ""
    return course | {"marks": marks, "practice": practice, "missed": missed, "labels": labels}


# By the person's id, the name of the deck's `Subject`, and what its sides show.
COURSES = Record("learn:", checked, further)
