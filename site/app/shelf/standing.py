"""How far someone has got with each deck on the shelf, and the button that revises what is due."""

from app.browser import dom
from app.browser.host import Timer, window
from app.sheets.choices import add_entries
from pairs_core import text
from pairs_core.decks import own as owns
from pairs_core.learn import learners
from pairs_core.learn.lesson import Lesson, lessons_of
from pairs_core.links import written
from pairs_core.play.world import World
from pairs_core.text import learn as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from app.browser.dom import Actions

_A_SLICE = 30  # milliseconds; reading many courses in one go would freeze the page


class Standing:
    """It is that of whoever learnt last. `drawn` is called whenever it has been worked out."""

    def __init__(self, world: World, drawn: "Callable[[], None]") -> None:
        self._world, self._drawn = world, drawn
        self.lessons: dict[str, Lesson] = {}  # the one that was used last, by its deck's key
        self.due: dict[str, int] = {}
        self._unread: Iterator[Lesson] = iter([])
        self._reading = Timer(self._read_some)
        self.actions: Actions = {"whose-progress": lambda choice: self._choose(choice.value)}

    def draw(self) -> None:
        world, choice = self._world, dom.by_id("whose-progress")
        person, everyone = learners.last_learner(world), learners.with_courses(world)
        everyone += [] if person in everyone or not everyone else [person]
        entries = [[each["id"], each["name"]] if each else ["", words.GUEST] for each in everyone]
        if [option.value for option in dom.find_all(choice, "option")] != [e[0] for e in entries]:
            choice.replaceChildren()
            add_entries(choice, entries)
        choice.value = person["id"] if person else ""
        dom.show("learning", bool(entries))
        self.lessons, self.due, self._unread = {}, {}, lessons_of(world, person)
        self._read_some()

    def line_for(self, key: str) -> str:
        lesson = self.lessons.get(key)
        known = words.known(lesson.known, lesson.total) if lesson else ""
        return text.with_commas([known, words.due(self.due.get(key, 0))])

    def fields_for(self, key: str) -> str:
        """Those of the address that goes on with the course which a built-in deck's tile shows."""
        lesson = self.lessons.get(key)
        return written(lesson.subject.deck.link) if lesson and not lesson.subject.own else ""

    def _choose(self, key: str) -> None:
        learners.choose(self._world, key)
        self.draw()

    def _read_some(self) -> None:
        began = window.performance.now()
        self._reading.stop()
        for lesson in self._unread:
            key, own = lesson.subject.deck.key, lesson.subject.own
            self.due[key] = self.due.get(key, 0) + lesson.due()
            shown = self.lessons.get(key)
            # Learn opens a player's own deck with its sides as they are now.
            is_as_it_opens = own is None or owns.looks_of(own)[0] == lesson.subject.deck.sides
            if is_as_it_opens and (shown is None or shown.course.day <= lesson.course.day):
                self.lessons[key] = lesson
            if window.performance.now() > began + _A_SLICE:
                self._reading.start(0)
                return
        due = sum(self.due.values())
        dom.show("revise", due > 0)
        dom.put("revise-count", words.due(due))
        dom.show("nothing-due", due == 0)
        self._drawn()
