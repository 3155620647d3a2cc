"""Who is learning, and which courses are theirs. A guest is known by the id ""."""

from pairs_core.errors import BadData
from pairs_core.learn import subjects
from pairs_core.learn.course import COURSES
from pairs_core.play.world import World
from pairs_core.saves import people
from pairs_core.saves.store import Record, Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pairs_core.saves.people import Person


def _checked_id(value: object) -> str:
    if not isinstance(value, str):
        raise BadData("an id was expected")
    return value


# Whoever last said that they were learning. A tab keeps a copy, so that it stays with its own.
LEARNER = Record("learner", _checked_id)


def person_with(store: Store, key: str) -> "Person | None":
    """None stands for a guest, and for someone who has been taken off the list."""
    person = people.find(store.read(people.PEOPLE) or [], key) if key else None
    return person if person and not person["gone"] else None


def ids_of(person: "Person | None") -> list[str]:
    return people.ids_of(person) if person else [""]


def choose(world: World, key: str) -> None:
    for store in (world.store, world.tab):
        store.write(LEARNER, key)


def last_learner(world: World) -> "Person | None":
    """If nobody has said, it is the first on the list who has a course."""
    key = world.store.read(LEARNER)
    if key is None:
        return (with_courses(world) + [None])[0]
    return person_with(world.store, key)


def with_courses(world: World) -> "list[Person | None]":
    """The people who have a course, and then None if a guest has."""
    owners = {ending.rsplit(":", 2)[0] for ending in world.store.endings(COURSES)}
    listed = [each for each in world.store.read(people.PEOPLE) or [] if not each["gone"]]
    return [each for each in listed + [None] if owners & set(ids_of(each))]


def courses_of(world: World, person: "Person | None") -> list[tuple[str, str]]:
    """The name of the subject of each course, and what its sides show."""
    parts = [ending.rsplit(":", 2) for ending in world.store.endings(COURSES)]
    ids = ids_of(person)
    return sorted({(each[1], each[2]) for each in parts if len(each) == 3 and each[0] in ids})


def take_from_the_guest(world: World, person: "Person", name: str, sides: str) -> None:
    """Moves a course, so that the next guest cannot take it too."""
    guests = subjects.course_record("", name, sides)
    theirs, value = subjects.course_record(person["id"], name, sides), world.store.read(guests)
    if value is not None:
        world.store.merge(theirs, value)
        if world.store.has_saved(theirs) or not world.store.holds(guests):
            world.store.remove(guests)
