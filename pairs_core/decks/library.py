"""The decks on the shelf.

Each has a key, which is its place in this browser. Its games, bests, courses and results are stored
under that key. Other devices know the deck by its uid, which `identity.py` describes.
"""

from binascii import crc32

from pairs_core.days import MAX_TIME
from pairs_core.decks import identity, site_decks
from pairs_core.decks import own as owns
from pairs_core.decks.lists.sides import is_digits
from pairs_core.errors import BadData, InvalidOption
from pairs_core.language import _, ngettext
from pairs_core.play.deck_choices import SHOWS
from pairs_core.play.world import World
from pairs_core.saves.checks import mapping, sequence, whole
from pairs_core.saves.store import Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from pairs_core.shapes import Known, Own

MAX_DECKS = 200
MOST_RECENT = 5
_LONGEST_KEY = 12
_STEM = 54  # how much of a name is kept when a number is added to it
TOO_MANY = ngettext(
    "You have {count} deck, which is the most. Delete one first.",
    "You have {count} decks, which is the most. Delete one first.",
    MAX_DECKS,
).format(count=MAX_DECKS)
NO_ROOM = _("This browser’s storage is full or blocked, so the deck could not be saved.")


def _clean(value: object) -> "Known":
    deck = identity.checked(value)
    whole(deck.get("time"), 0, MAX_TIME)
    return deck


def _clean_recent(value: object) -> "dict[str, Any]":
    recent = mapping(value)
    keys = [key for key in sequence(recent.get("keys")) if isinstance(key, str)]
    return {"keys": keys, "time": whole(recent.get("time"), 0, MAX_TIME)}


def _clean_sides(value: object) -> list[str]:
    sides = sequence(value)
    if len(sides) != 2 or not all(side in SHOWS for side in sides):
        raise BadData("two sides were expected")
    return sides


DECKS = Record("decks:", _clean)
BIN = Record("binned:", _clean)  # lately deleted; in the tab's store if room is short
# The keys that were last added or chosen, and the latest deck's time. A game reads no other decks.
RECENT = Record("recent-decks", _clean_recent)
SIDES_OF_SITE_DECKS = Record("deck-sides:", _clean_sides)
_PASSING = Record("passing:", identity.checked)  # in the tab's store: played, but not on the shelf


class Library:
    """A change that cannot be made raises InvalidOption, with a sentence for the player."""

    def __init__(self, world: World) -> None:
        self._world, self._store = world, world.store

    # Finding decks.

    def find(self, key: object) -> "Known | None":
        """A deck that is stored, or built into the site, or only passing through this tab."""
        deck = site_decks.find(str(key))
        if deck:
            sides = self._store.read(SIDES_OF_SITE_DECKS.member(key))
            return _showing(deck, sides) if sides else deck
        passing: Known | None = self._world.tab.read(_PASSING.member(key))
        return self.stored(key) or passing

    def stored(self, key: object) -> "Known | None":
        deck: Known | None = self._store.read(DECKS.member(key))
        return deck

    def is_mine(self, key: object) -> bool:
        """Whether the deck was made here, and not received."""
        deck = self.stored(key)
        return bool(deck and deck.get("mine"))

    def stored_keys(self) -> list[str]:
        """They are in no order. This reads none of the decks."""
        return self._store.mentioning(DECKS, "")

    def decks(self, mentioning: str = "") -> "list[tuple[str, Known]]":
        """The stored decks with their keys, oldest first. A word to look for makes it quick."""
        found = {key: self.stored(key) for key in self._store.mentioning(DECKS, mentioning)}
        decks = [(key, deck) for key, deck in found.items() if deck]
        return sorted(decks, key=lambda each: (each[1]["time"], each[0]))

    def with_uid(self, start: str) -> "list[tuple[str, Known]]":
        return [(key, deck) for key, deck in self.decks(start) if deck["uid"].startswith(start)]

    def holding(self, own: "Own") -> str | None:
        """The key of a deck that was made here and is just like this one."""
        for key, deck in self.decks():
            if deck.get("mine") and owns.contents(deck) == owns.contents(own):
                return key
        return None

    def recent(self) -> "list[tuple[str, Known]]":
        """The few decks that were last added or chosen, latest first."""
        found: list[tuple[str, Known]] = []
        for key in self._keys_by_use():
            deck = self.find(key)
            if deck and key not in dict(found):
                found.append((key, deck))
            if len(found) == MOST_RECENT:
                break
        return found

    # Changing them.

    def save(self, own: "Own", key: str = "") -> str:
        """Saves a deck from the editor, and returns its key.

        It is the next revision of the deck with this key, if that was made here. Any other deck
        is somebody else's, so an edit of it is a new deck.
        """
        before = self.find(key)
        if before and self.is_mine(key):
            self.replace(key, identity.revised(before, own) | {"mine": True})
            return key
        if before and identity.has_the_same_contents(before, own):
            self.show_as(key, owns.looks_of(own)[0])
            return key
        seeds = [f"{self._world.random_seed()} {own['name']}" for _half in range(2)]
        deck = identity.first_revision(own, identity.uid_from(*seeds))
        return self.add(deck | {"name": self._free_name(own["name"]), "mine": True}, key)

    def add(self, deck: "Known", key: str = "") -> str:
        """Puts a deck on the shelf, under this key if that is free. Returns the key that it got."""
        if len(self.stored_keys()) >= MAX_DECKS:
            raise InvalidOption(TOO_MANY)
        key = self._free_key(deck, key)
        self.put(key, deck)
        return key

    def put(self, key: str, deck: "Known") -> None:
        """Stores a deck as the latest, however many there are."""
        time = min(max(self._recent()["time"] + 1, self._world.now().time), MAX_TIME)
        self._write(key, deck | {"time": time})
        self._world.tab.remove(_PASSING.member(key))
        self.note_use(key, time)

    def replace(self, key: str, deck: "Known") -> None:
        """Changes a stored deck, which keeps its place on the shelf."""
        before = self.stored(key) or deck
        self._write(key, deck | {"time": before.get("time", 0)})

    def show_as(self, key: str, sides: list[str]) -> None:
        """Changes what the two sides of a deck show. That is not an edit."""
        deck = self.find(key)
        if not deck or owns.looks_of(deck)[0] == sides:
            return
        if site_decks.find(key):
            self._store.write(SIDES_OF_SITE_DECKS.member(key), sides)
        elif self.stored(key):
            self._store.write(DECKS.member(key), _showing(deck, sides))
        else:
            self._world.tab.write(_PASSING.member(key), _showing(deck, sides))

    def let_pass(self, deck: "Known") -> str:
        """Holds a deck in this tab, so that it plays without joining the shelf. Returns its key."""
        key = self._free_key(deck, "")
        self._world.tab.write(_PASSING.member(key), deck)
        return key

    def note_use(self, key: str, time: int = 0) -> None:
        recent = self._recent()
        if time or (recent["keys"][:1] != [key] and (self.stored(key) or site_decks.find(key))):
            keys = [key] + [other for other in recent["keys"] if other != key]
            latest = max(time, recent["time"])
            self._store.try_to_write(RECENT, {"keys": keys[: 2 * MOST_RECENT], "time": latest})

    def make_room(self) -> None:
        """Moves the deleted decks to the tab's store, where they last until the tab is closed."""
        for record in self._store.members(BIN):
            deck = self._store.read(record)
            if deck:
                self._world.tab.write(record, deck)
                self._store.remove(record)

    def _write(self, key: str, deck: "Known") -> None:
        if not self._store.try_to_write(DECKS.member(key), deck):
            self.make_room()
            if not self._store.try_to_write(DECKS.member(key), deck):
                raise InvalidOption(NO_ROOM)

    def _recent(self) -> "dict[str, Any]":
        return self._store.read(RECENT) or {"keys": [], "time": 0}

    def _keys_by_use(self) -> "Iterator[str]":
        yield from self._recent()["keys"]
        yield from self.stored_keys()
        yield from site_decks.names()

    def _free_key(self, deck: "Known", wanted: str) -> str:
        """It usually comes from the uid, so that a deck which could not be kept has it later."""
        is_usable = len(wanted) <= _LONGEST_KEY and is_digits(wanted)
        key = wanted if is_usable else str(crc32(deck["uid"].encode()))
        while self._is_taken(key):
            key = str(crc32((deck["uid"] + key).encode()))
        return key

    def _is_taken(self, key: str) -> bool:
        is_binned = self._store.holds(BIN.member(key)) or self._world.tab.holds(BIN.member(key))
        is_stored = self._store.holds(DECKS.member(key)) or self.stored(key)
        return bool(is_binned or is_stored or site_decks.find(key))

    def _free_name(self, name: str) -> str:
        decks = map(self.find, self.stored_keys() + site_decks.names())
        taken = {deck["name"] for deck in decks if deck}
        free, number = name, 1
        while free in taken:
            number += 1
            free = f"{name[:_STEM]} ({number})"
        return free


def _showing(deck: "Known", sides: list[str]) -> "Known":
    shown: Any = owns.with_looks(deck, sides, owns.looks_of(deck)[1])
    known: Known = shown
    return known
