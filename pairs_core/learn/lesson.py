"""One person's course through one deck, joined to that deck's questions and to storage."""

from pairs_core.learn import course as courses
from pairs_core.learn import homework, learners, subjects
from pairs_core.learn.course import RIGHT, Course
from pairs_core.learn.marks import LARGEST
from pairs_core.learn.quiz import Quiz
from pairs_core.learn.subjects import Subject
from pairs_core.learn.way import FIELDS, Way, fitted
from pairs_core.links import Link, written
from pairs_core.play.world import World
from pairs_core.saves.checks import or_none

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pairs_core.saves.people import Person

_LONGEST_ANSWER = 200  # characters of a wrong one that are kept, to show it


class Lesson:
    """The work is as it was last set, until `set_work`. A `seed` orders a course that is new."""

    def __init__(
        self,
        world: World,
        person: "Person | None",
        subject: Subject,
        seed: int | None = None,
    ) -> None:
        self._world, self.subject, self.title = world, subject, subject.deck.title
        self.sides = "-".join(subject.deck.sides)
        ids = learners.ids_of(person)
        self._records = [subjects.course_record(each, subject.name, self.sides) for each in ids]
        self._digests, self._visit = subject.digests(), ""
        self._stored: object = None
        self.course = Course(world.random_seed() if seed is None else seed)
        self.refresh()
        self.way = Way(or_none(Link(self.course.way).fields, FIELDS) or {})
        self._quiz: Quiz | None = None

    def set_work(self, way: Way) -> None:
        self.way, self._quiz = fitted(way, self.subject.deck), None

    @property
    def quiz(self) -> Quiz:
        self._quiz = self._quiz or Quiz(self.subject.deck, self.subject.numbers, self.way)
        return self._quiz

    @property
    def is_begun(self) -> bool:
        return bool(self.course.marks)

    @property
    def known(self) -> int:
        return self.course.known(self.quiz.work)

    @property
    def total(self) -> int:
        return len(self.quiz.work)

    def due(self) -> int:
        """How many items revising would ask. Those that were missed when they were due count."""
        every, today = self.quiz.everything, self._world.now().day
        return len(self.course.due(every, today)) + len(self.course.lapsed(every))

    def refresh(self) -> bool:
        """Takes in whatever another tab has stored. Returns whether there was anything."""
        stored = self._world.store.read_merged(self._records)
        if stored is self._stored or stored == self._stored:
            return False
        self._stored = stored
        self.course = courses.from_data(stored) if stored else Course(self.course.seed)
        self.course.follow(self._digests)
        return True

    def answer(self, number: int, verdict: str, given: str = "") -> None:
        self._visit = self._visit or f"{self._world.random_seed():x}"
        form, today = self.quiz.everything[number], self._world.now().day
        table = self.quiz.tables[number]
        tally = f"{self._visit}.{table}" if table else self._visit
        self.course.answer(number, form, verdict, today, tally)
        self.course.marks[number].follow(self._digests.get(number, ""))
        if verdict != RIGHT:
            self.course.correction = [number, verdict, given[:_LONGEST_ANSWER]]

    def start(self) -> None:
        """Stores a new course, or a new way to set the work, so that a reload has the same."""
        if self.course.way != written(self.way.fields):
            self.save()

    def save(self) -> None:
        course, store = self.course, self._world.store
        course.way = written(self.way.fields)
        course.day = max(course.day, self._world.now().day)
        course.changes = min(course.changes + 1, LARGEST)
        data = course.to_data()
        store.add(self._records[0], data)
        self._stored = data
        self.refresh()

    def work_done(self) -> homework.Work:
        """An item counts as known only if that was shown in the way that is set."""
        course, work = self.course, self.quiz.work
        marks = course.marks_of(work)
        proved = len([n for n, mark in marks if mark.is_proved(work[n])])
        matched = len([n for n, mark in marks if mark.is_only_matched])
        done = homework.Work(homework.COURSE, self.subject.code)
        done.way, done.total, done.known, done.matched = self.way, self.total, proved, matched
        done.otherwise = self.known - proved - matched
        done.answers, done.right = course.totals(self.way.only)
        done.missed = [n for n, mark in marks if mark.misses]
        return done


def lessons_of(world: World, person: "Person | None") -> "Iterator[Lesson]":
    """Each course that the person has begun, if its deck is still here."""
    for name, sides in learners.courses_of(world, person):
        subject = subjects.subject_named(world, name, sides)
        lesson = Lesson(world, person, subject) if subject else None
        if lesson and lesson.is_begun:
            yield lesson
