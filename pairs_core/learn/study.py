"""What Learn puts before a person now, in one deck or while revising all of theirs."""

from pairs_core.decks.deck import Face
from pairs_core.learn.course import CHECK, MATCH, MEET, MISSED, NEARLY, RIGHT
from pairs_core.learn.lesson import Lesson
from pairs_core.learn.matching import Matching
from pairs_core.play.world import World
from pairs_core.rng import derive_seed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pairs_core.learn.course import Work

DONE = "done"


class Study:
    """Until the `step` is DONE, it belongs to one `lesson`. In a check, `number` is the item.

    All of that follows from what is stored, so a reload or another tab comes to the same.
    """

    lesson: Lesson

    def __init__(self, world: World, lessons: list[Lesson], is_revising: bool = False) -> None:
        self._world, self.lessons, self.is_revising = world, lessons, is_revising
        self.step, self.number = DONE, 0
        self.verdict = self.given = ""  # those of a correction, while one is shown
        self.pairs: list[tuple[Face, Face]] = []  # those that the round has brought in
        self.matching = Matching([], 0)
        self._matching_is_for: object = None
        self._most_due = 0
        self._look()

    @property
    def question(self) -> tuple[Face, Face]:
        """The face that is shown, and its answer."""
        return self.lesson.quiz.items[self.number]

    @property
    def is_typed(self) -> bool:
        return self.step == CHECK and self.lesson.quiz.is_typed(self.number)

    @property
    def moment(self) -> object:
        """It changes whenever something else is to be shown."""
        if self.step == DONE:
            return DONE, [lesson.course.changes for lesson in self.lessons]
        course = self.lesson.course
        if self.step == CHECK:
            return self.lesson, self.number, course.seed_for(self.number), self.verdict
        return self.lesson, self.step, course.round, course.brought

    def choices(self) -> list[Face]:
        return self.lesson.quiz.choices(self.number, self.lesson.course.seed_for(self.number))

    def follow(self) -> None:
        """Catches up with other tabs, and with the date."""
        for lesson in self.lessons:
            lesson.refresh()
        self._look()

    def pick(self, face: Face) -> str:
        """Returns the verdict, as `write` and `give_up` do."""
        return self._answer(RIGHT if face is self.question[1] else MISSED, face.name)

    def write(self, typed: str) -> str:
        """After an answer that was nearly right, the word is only copied, and nothing counts."""
        verdict = self.lesson.quiz.judge(self.number, typed)
        if self.verdict != NEARLY:
            return self._answer(verdict, typed)
        if verdict == RIGHT:
            self.move_on()
        return "" if verdict == RIGHT else NEARLY

    def give_up(self) -> str:
        return self._answer(MISSED, "")

    def move_on(self) -> None:
        """Ends a correction, the meeting or the matching, unless another tab has done so."""
        lesson, before = self.lesson, self.moment
        self.follow()
        if self.moment == before and (self.verdict or self.step in (MEET, MATCH)):
            lesson.course.move_on()
            self._keep(lesson)

    def check_again(self, only_the_missed: bool) -> None:
        lesson = self.lessons[0]
        lesson.refresh()
        marks = lesson.course.marks_of(lesson.quiz.work)
        lesson.course.check_again([n for n, mark in marks if mark.misses or not only_the_missed])
        self._keep(lesson)

    def due(self) -> int:
        if self.is_revising:
            return sum([lesson.due() for lesson in self.lessons])
        lesson = self.lessons[0]
        return len(lesson.course.due(lesson.quiz.work, self._world.now().day))

    def how_far(self) -> tuple[float, float]:
        """The part of the work that is known in the way that is set, and the part that is begun."""
        if self.is_revising:
            left = self.due()
            self._most_due = max(self._most_due, left, 1)
            return 1 - left / self._most_due, 0
        lesson = self.lessons[0]
        begun = [mark for _, mark in lesson.course.marks_of(lesson.quiz.work) if mark.run > 0]
        return (lesson.known - self.known_otherwise()) / lesson.total, len(begun) / lesson.total

    def known_otherwise(self) -> int:
        """How many items are known, but must yet be answered in the way that is now set."""
        return 0 if self.is_revising else self.lessons[0].work_done().otherwise

    def days_until_due(self) -> int:
        """It is 0 if nothing will be due."""
        marks = [m for each in self.lessons for _, m in each.course.marks_of(each.quiz.everything)]
        days = [mark.due - self._world.now().day for mark in marks if mark.is_known]
        return min([day for day in days if day > 0] or [0])

    def _answer(self, verdict: str, given: str) -> str:
        """The answer counts for the item that was shown, even if another tab has gone on since."""
        lesson, number = self.lesson, self.number
        if lesson.refresh():
            self._look()
        lesson.answer(number, verdict, given)
        self._keep(lesson)
        return verdict

    def _keep(self, lesson: Lesson) -> None:
        self._look()  # so that a round which now begins is stored too
        lesson.save()
        self._look()

    def _look(self) -> None:
        self.step, self.number, self.verdict, self.given = DONE, 0, "", ""
        if not (self._show_a_correction() or self._show_the_oldest_due()):
            for lesson in self.lessons:
                if self._show_a_round(lesson):
                    break

    def _show_a_correction(self) -> bool:
        for lesson in self.lessons:
            correction = lesson.course.correction
            if correction and correction[0] in lesson.quiz.everything:
                self.lesson, self.step = lesson, CHECK
                self.number, self.verdict, self.given = correction
                if self.verdict == NEARLY and not self.is_typed:  # it is now picked
                    self.verdict = MISSED
                return True
            lesson.course.correction = []
        return False

    def _show_the_oldest_due(self) -> bool:
        today, oldest = self._world.now().day, []
        for place, lesson in enumerate(self.lessons if self.is_revising else []):
            for day, number in lesson.course.due(lesson.quiz.everything, today)[:1]:
                oldest.append((day, place, number))
        if oldest:
            _day, place, self.number = min(oldest)
            self.lesson, self.step = self.lessons[place], CHECK
        return bool(oldest)

    def _show_a_round(self, lesson: Lesson) -> bool:
        course, work = lesson.course, self._work_in(lesson)
        today, size = self._world.now().day, lesson.way.size
        if not (course.unasked(work) or course.begin_round(work, size, today)):
            return False
        self.lesson, self.number = lesson, course.unasked(work)[0]
        self.pairs = [lesson.quiz.items[number] for number in course.brought if number in work]
        self.step = course.step if self.pairs else CHECK
        if self.step == MATCH and self._matching_is_for != self.moment:
            self._matching_is_for = self.moment
            self.matching = Matching(self.pairs, derive_seed(course.seed, course.round))
        return True

    def _work_in(self, lesson: Lesson) -> "Work":
        """Revising teaches again what it finds to be forgotten, and brings in nothing new."""
        return (
            lesson.course.lapsed(lesson.quiz.everything) if self.is_revising else lesson.quiz.work
        )
