"""What a course or a class's results are about, and where they are stored.

For a built-in deck they are under its code. For any other they are under its key, so they follow it
through every edit, and two decks never share them.
"""

from pairs_core.decks import identity
from pairs_core.decks import own as owns
from pairs_core.decks.dealing import Finder
from pairs_core.decks.deck import Deck
from pairs_core.decks.library import Library
from pairs_core.learn import course as courses
from pairs_core.learn.course import COURSES
from pairs_core.learn.homework import HANDED_IN
from pairs_core.links import written
from pairs_core.play.deck_choices import SHOWS, SIDES_OF_WORDS, WORDS, deck_option
from pairs_core.play.world import World
from pairs_core.saves.store import Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pairs_core.links import Fields

FINDER = Finder(deck_option())
_OF_A_KEY = "deck-"


class Subject:
    """`name` is in the keys of its records, and `code` in homework. `numbers` are its items'."""

    def __init__(self, world: World, deck: Deck) -> None:
        self.deck = deck
        self.own = own = Library(world).find(deck.key)
        if own:
            self.name, self.code = name_for(deck.key), own["uid"][: identity.CODE_LENGTH]
            self.numbers = own["numbers"]
        else:
            self.name = self.code = _code_of(deck.link)
            self.numbers = list(range(len(deck.items)))

    def digests(self) -> dict[int, str]:
        """They tell when an item has changed. A built-in deck's never do, so it has none."""
        return identity.digests_of(self.own) if self.own else {}


def _code_of(link: "Fields") -> str:
    fields = written([field for field in link if field[0] != "sides"])
    return identity.short_code(fields.partition("=")[2], identity.CODE_LENGTH)


def _built_in_by_code() -> dict[str, dict[str, str]]:
    links = [[("deck", key)] for key in FINDER.built_in]
    links += [[("deck", "words"), ("words", code)] for code in WORDS.values[1:]]
    return {_code_of(link): dict(link) for link in links}


_BUILT_IN = _built_in_by_code()


def key_of(name: str) -> str:
    """The key of the deck that a subject's name stands for, or "" if it stands for none."""
    if name.startswith(_OF_A_KEY):
        return name[len(_OF_A_KEY) :]
    return _BUILT_IN.get(name, {}).get("deck", "")


def subject_named(world: World, name: str, sides: str = "") -> Subject | None:
    """`sides` says what the two sides show, as in "word-sound". It is None if the deck is gone."""
    key, shows = key_of(name), [side for side in sides.split("-") if side in SHOWS]
    if name in _BUILT_IN:
        options = _BUILT_IN[name] | {"sides": sides if len(shows) == 2 else SIDES_OF_WORDS}
        return Subject(world, FINDER.built_in_deck(key, options))
    own = Library(world).find(key)
    if own is None:
        return None
    return Subject(world, owns.as_deck(key, own | {"sides": shows} if len(shows) == 2 else own))


def names_with_code(world: World, code: str) -> list[str]:
    """Those of the built-in and stored decks that a message with this code is about."""
    keys = [key for key, _deck in Library(world).with_uid(code)]
    return [code] if code in _BUILT_IN else [name_for(key) for key in keys]


def name_for(key: str) -> str:
    return _OF_A_KEY + key


def name_in(record: Record) -> str:
    """The name of the subject that a course or a class's results are about."""
    parts = record.name.split(":")
    return parts[-2] if COURSES.covers(record.name) else parts[-1]


def course_record(person: str, name: str, sides: str) -> Record:
    """A guest's `person` is ""."""
    return COURSES.member(f"{person}:{name}:{sides}")


def parts_of(course: Record) -> list[str]:
    """The person, the subject's name and the sides that a course is stored under."""
    return course.name[len(COURSES.name) :].rsplit(":", 2)


def renamed(record: Record, name: str) -> Record:
    """The same person's course, or the same kind of results, for another subject."""
    if HANDED_IN.covers(record.name):
        return HANDED_IN.member(name)
    person, _old, sides = parts_of(record)
    return course_record(person, name, sides)


def records(world: World) -> list[Record]:
    """Every course, and every class's results."""
    every = world.store.members(COURSES)
    return [each for each in every if each.name.count(":") > 2] + world.store.members(HANDED_IN)


def hand_down(world: World, only: str = "") -> None:
    """Gives what is stored under a code, or `only` this one, to every stored deck with that code.

    That is how decks were known before they had uids. What has no such deck stays, since its deck
    may yet arrive.
    """
    store, library = world.store, Library(world)
    for record in records(world):
        code = name_in(record)
        is_wanted = len(code) == identity.CODE_LENGTH and only in ("", code)
        heirs = library.with_uid(code) if is_wanted else []
        value = store.read(record) if heirs else None
        if value is None:
            continue
        targets = [renamed(record, name_for(key)) for key, _deck in heirs]
        for target, (_key, deck) in zip(targets, heirs):
            if COURSES.covers(record.name):
                course = courses.from_data(value)
                course.follow(identity.digests_of(deck))
                store.merge(target, course.to_data())
            else:
                store.merge(target, value)
        if all(store.has_saved(target) for target in targets):
            store.remove(record)


def copy(world: World, key: str, other: str) -> None:
    """Adds one deck's courses and results to another's."""
    for record in _records_of(world, key):
        value = world.store.read(record)
        if value is not None:
            world.store.merge(renamed(record, name_for(other)), value)


def forget(world: World, key: str) -> None:
    for record in _records_of(world, key):
        world.store.remove(record)


def _records_of(world: World, key: str) -> list[Record]:
    return [record for record in records(world) if name_in(record) == name_for(key)]
