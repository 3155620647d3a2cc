"""What a course or a class's results are about, and where they are stored.

For a built-in deck they are under its code. For any other they are under its key, so they follow it
through every edit, and two decks never share them.
"""

from pairs_core.decks import identity
from pairs_core.decks.deck import Deck
from pairs_core.decks.library import Library
from pairs_core.learn import course as courses
from pairs_core.learn.course import COURSES
from pairs_core.learn.homework import HANDED_IN
from pairs_core.links import written
from pairs_core.play.world import World
from pairs_core.saves.store import Record

_OF_A_KEY = "deck-"


class Subject:
    """`name` is in the keys of its records, and `code` in homework. `numbers` are its items'."""

    def __init__(self, world: World, deck: Deck) -> None:
        self._own = own = Library(world).find(deck.key)
        if own:
            self.name, self.code = name_for(deck.key), own["uid"][: identity.CODE_LENGTH]
            self.numbers, self.unused = own["numbers"], own["next"]
        else:
            fields = written([field for field in deck.link if field[0] != "sides"])
            self.name = self.code = identity.short_code(fields.partition("=")[2], 5)
            self.numbers, self.unused = list(range(len(deck.items))), len(deck.items)

    def labels(self) -> str:
        """They tell when an item has changed. A built-in deck's never do, so it has none."""
        return identity.labels_of(self._own) if self._own else ""


def name_for(key: str) -> str:
    return _OF_A_KEY + key


def name_in(record: Record) -> str:
    """The name of the subject that a course or a class's results are about."""
    parts = record.name.split(":")
    return parts[-2] if COURSES.covers(record.name) else parts[-1]


def renamed(record: Record, name: str) -> Record:
    """The same person's course, or the same kind of results, for another subject."""
    if HANDED_IN.covers(record.name):
        return HANDED_IN.member(name)
    person, _old, sides = record.name[len(COURSES.name) :].rsplit(":", 2)
    return COURSES.member(f"{person}:{name}:{sides}")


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
            is_course = COURSES.covers(record.name)
            labels = identity.labels_of(deck) if is_course else ""
            store.merge(target, courses.following(value, labels) if is_course else value)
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


def pupils_of(world: World, key: str) -> int:
    """How many pupils' results are stored for a deck."""
    return len(world.store.read(HANDED_IN.member(name_for(key))) or [])


def _records_of(world: World, key: str) -> list[Record]:
    return [record for record in records(world) if name_in(record) == name_for(key)]
