"""Asks who is learning, and offers them what a guest has learnt here."""

from app.browser import dom
from app.browser.host import listen
from app.shell.drawing import art
from pairs_core import text
from pairs_core.errors import InvalidOption
from pairs_core.learn import learners
from pairs_core.learn.asked_for import AskedFor
from pairs_core.learn.learners import LEARNER
from pairs_core.learn.lesson import Lesson, lessons_of
from pairs_core.people.household import Household
from pairs_core.play.players import avatars, colours, seat_for
from pairs_core.play.world import World
from pairs_core.seats import MAX_SEATS, Seat
from pairs_core.text import learn as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from app.browser.dom import Actions
    from pairs_core.saves.people import Person


class Who:
    """`person` is None for a guest. While it `is_asking`, they are only whoever learnt last."""

    def __init__(self, world: World, changed: "Callable[[], None]") -> None:
        self._world, self._household, self._changed = world, Household(world), changed
        self._field = dom.by_id("learner-name")
        self.forget()
        listen(self._field, "input", lambda _: self._label_next())
        self.actions: Actions = {
            "learner": lambda button: self._choose(button.value),
            "learner-named": lambda _: self._take_the_name(),
            "claim": lambda button: self._claim(button.value == "yes"),
        }

    @property
    def name(self) -> str:
        return str(self.person["name"]) if self.person else words.GUEST

    def token(self, person: "Person | None") -> str:
        """A guest gets a face that the first few people do not have."""
        people = [person] if person else self._household.people[: MAX_SEATS - 1]
        seats = [seat_for(each) for each in people] + ([] if person else [Seat()])
        store = self._world.store
        return art.whole_token(avatars(store, seats)[-1], colours(store, seats)[-1])

    def forget(self) -> None:
        self.person: Person | None = None
        self.is_asking = True
        self._offered: list[Lesson] = []
        self._field.value = ""

    def arrive(self, asked: AskedFor, is_afresh: bool) -> None:
        """A teacher's link always asks. From the shelf, a course goes on as whoever it showed."""
        self._asked, key = asked, None if is_afresh else self._world.tab.read(LEARNER)
        if key is None:
            self.person = learners.last_learner(self._world)
            if asked.sets_work or not asked.has_been_begun_by(self.person):
                self.ask()
                return
        else:
            self.person = learners.person_with(self._world.store, key)
        self._settle()

    def ask(self, note: str = "") -> None:
        self.is_asking, self._offered, self._field.value = True, [], ""
        self._world.tab.remove(LEARNER)  # so that a reload asks again
        dom.put("learner-note", note)

    def is_out_of_date(self) -> bool:
        """Follows a change of name. If the person has been removed, it asks who is there now."""
        before = self.person
        self.person = learners.person_with(self._world.store, before["id"]) if before else None
        if before and not self.person:
            self.ask()
        return self.person != before

    def draw(self) -> str:
        """Returns the question."""
        dom.show("learners", not self._offered)
        dom.show("claim", bool(self._offered))
        listed, offered = dom.by_id("learner-list"), dom.by_id("claim-list")
        listed.replaceChildren()
        offered.replaceChildren()
        for place, lesson in enumerate(self._offered):
            label = dom.make("label", offered)
            box = dom.make("input", label)
            box.type, box.checked, box.value = "checkbox", True, str(place)
            label.append(
                text.titled(text.isolated(lesson.title), words.known(lesson.known, lesson.total))
            )
        people = self._household.people
        for person in list(people) + [None] if people else []:
            button = dom.button(listed, "", "learner", person["id"] if person else "")
            button.innerHTML = self.token(person)
            dom.make("bdi", button, person["name"] if person else words.GUEST)
            dom.set_current(button, person == self.person)
        self._label_next()
        return words.IS_IT_YOURS if self._offered else words.WHO

    def _label_next(self) -> None:
        """With no name typed, the button says whose work it would go on with."""
        is_typed = bool(self._field.value.strip())
        label = words.NEXT if is_typed else text.titled(words.NEXT, text.isolated(self.name))
        dom.put("learner-next", label)

    def _take_the_name(self) -> None:
        typed = str(self._field.value)
        try:
            if typed.strip():
                self._choose(self._household.add(typed))
            else:
                self._choose(self.person["id"] if self.person else "")
        except InvalidOption as error:
            dom.put("learner-note", str(error))

    def _choose(self, key: str) -> None:
        was_a_guest, self.person = self.person is None, learners.person_with(self._world.store, key)
        is_new_here = self._asked.has_been_begun_by(None) and not self._asked.has_been_begun_by(
            self.person
        )
        if self.person and (was_a_guest or is_new_here):
            self._offered = list(lessons_of(self._world, None))
        if not self._offered:
            self._settle()
        self._changed()

    def _claim(self, is_theirs: bool) -> None:
        ticked = dom.find_all(dom.by_id("claim-list"), ":checked") if is_theirs else []
        for lesson in [self._offered[int(box.value)] for box in ticked if self._offered]:
            if self.person:
                learners.take_from_the_guest(
                    self._world, self.person, lesson.subject.name, lesson.sides
                )
        self._settle()
        self._changed()

    def _settle(self) -> None:
        self.is_asking, self._offered = False, []
        learners.choose(self._world, self.person["id"] if self.person else "")
