"""The player's own decks."""

from binascii import crc32

from pairs_core.days import MAX_TIME
from pairs_core.decks import own as owns
from pairs_core.decks.items import as_side
from pairs_core.decks.lists.sides import is_digits
from pairs_core.errors import InvalidOption
from pairs_core.language import _, ngettext
from pairs_core.play.world import World
from pairs_core.saves.checks import whole
from pairs_core.saves.store import Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pairs_core.shapes import Item, Own

MAX_DECKS = 30
_MOST_DELETED = 10
_STEM = 55  # how much of a name is kept when a number is added to it
_A_DAY = 86400
TOO_MANY = ngettext(
    "You have {count} deck, which is the most. Delete one first.",
    "You have {count} decks, which is the most. Delete one first.",
    MAX_DECKS,
).format(count=MAX_DECKS)
NO_ROOM = _("This browser’s storage is full or blocked, so the deck could not be saved.")


def _clean(value: object) -> "Own":
    own = owns.checked(value)
    whole(own.get("time"), 0, MAX_TIME)
    return own


# Each deck is stored under its id. Each deck also has the `time` when it was put there.
DECKS = Record("deck:", _clean, version=2)
VISITOR = Record("visitor:", _clean, version=2)  # the last deck from a link, until it is kept
BIN = Record("bin:", _clean, version=2)  # lately deleted; in the tab's store if room is short


class Library:
    """A change that cannot be made raises InvalidOption, with a sentence for the player."""

    def __init__(self, world: World) -> None:
        self._world, self._store = world, world.store

    def decks(self) -> "list[tuple[str, Own]]":
        """Each with its id, oldest first, and then any visitor."""
        return self._all(DECKS) + self._all(VISITOR)

    def find(self, key: object) -> "Own | None":
        return self._read(DECKS.member(key)) or self._read(VISITOR.member(key))

    def is_visitor(self, key: object) -> bool:
        return bool(self._store.read(VISITOR.member(key)))

    def holding(self, own: "Own", exactly: bool = False) -> str | None:
        """The id of a deck of this name that has these items, and if `exactly` no others."""
        name, items = own["name"], own["items"]
        for key, kept in self.decks():
            if exactly:  # its name may have been given a number
                found = kept["name"].startswith(name[:_STEM]) and kept["items"] == items
            else:
                found = kept["name"] == name and all(item in kept["items"] for item in items)
            is_alike = kept.get("frame") == own.get("frame")
            if found and is_alike and owns.looks_of(kept) == owns.looks_of(own):
                return key
        return None

    def save(self, own: "Own", key: str | None = None, is_undo: bool = False) -> str:
        """Adds a deck, or replaces the one with this id. Returns its id."""
        key = key or self._new_key()
        before, decks = self._store.read(DECKS.member(key)), self._all(DECKS)
        # A deck that was deleted by mistake may come back even if its place has been taken.
        if not before and len(decks) >= MAX_DECKS and not is_undo:
            raise InvalidOption(TOO_MANY)
        time = before["time"] if before else self._after_the_last(decks)
        taken = [deck["name"] for other, deck in decks if other != key]
        names = [own["name"]] + [f"{own['name'][:_STEM]} ({n})" for n in range(2, len(taken) + 2)]
        own = own | {"time": time, "name": next(name for name in names if name not in taken)}
        if not self._store.try_to_write(DECKS.member(key), own):
            self._make_room()
            if not self._store.try_to_write(DECKS.member(key), own):
                raise InvalidOption(NO_ROOM)
        self._store.remove(VISITOR.member(key))
        self._purge(key)
        return key

    def show_as(self, key: str, sides: list[str]) -> None:
        """Changes what the two sides of a deck show."""
        own, family = self.find(key), VISITOR if self.is_visitor(key) else DECKS
        if own:
            self._store.write(
                family.member(key), owns.with_looks(own, sides, owns.looks_of(own)[1])
            )

    def receive(self, own: "Own", exactly: bool = True) -> str:
        """Holds a deck from a link as the visitor, until another link brings the next."""
        key = self.holding(own, exactly)
        if key is None:
            key = self._new_key()
            others = self._all(VISITOR)
            own = own | {"time": self._after_the_last(others)}
            self._store.write(VISITOR.member(key), own)
            for other, _deck in others:
                self._store.remove(VISITOR.member(other))
        return key

    def keep(self, key: str) -> str:
        visitor = self._store.read(VISITOR.member(key))
        return self.save(visitor, key) if visitor else key

    def delete(self, key: str) -> None:
        own = self.find(key)
        if own:
            own = own | {"time": self._after_the_last(self.deleted()[:1])}
            if not self._store.try_to_write(BIN.member(key), own):
                self._make_room()
                self._world.tab.write(BIN.member(key), own)
            for family in (DECKS, VISITOR):
                self._store.remove(family.member(key))
            for old, _deck in self.deleted()[_MOST_DELETED:]:
                self._purge(old)

    def deleted(self) -> "list[tuple[str, Own]]":
        """The decks that Undo would bring back, latest first. Each is kept for a day."""
        stores = self._store, self._world.tab
        decks: list[tuple[int, str, int, Own]] = []
        for store, key in [(each, key) for each in stores for key in each.endings(BIN)]:
            own = store.read(BIN.member(key))
            if own and own["time"] + _A_DAY < self._world.now().time:
                self._purge(key)
            elif own:
                decks.append((own["time"], key, len(decks), own))
        return [(key, own) for _time, key, _place, own in sorted(decks, reverse=True)]

    def undelete(self) -> None:
        for key, own in self.deleted()[:1]:
            self.save(own, key, is_undo=True)

    def _read(self, record: Record) -> "Own | None":
        own: Own | None = self._store.read(record)
        return own

    def _all(self, family: Record) -> "list[tuple[str, Own]]":
        found = [(key, self._read(family.member(key))) for key in self._store.endings(family)]
        return [(key, own) for _, key, own in sorted([(d["time"], k, d) for k, d in found if d])]

    def _make_room(self) -> None:
        """Moves the deleted decks to the tab's store, where they last until the tab is closed."""
        for key, own in self.deleted():
            self._world.tab.write(BIN.member(key), own)
            self._store.remove(BIN.member(key))

    def _purge(self, key: str) -> None:
        for store in (self._store, self._world.tab):
            store.remove(BIN.member(key))

    def _after_the_last(self, decks: "list[tuple[str, Own]]") -> int:
        times = [own["time"] + 1 for _, own in decks[-1:]]
        return min(max(times + [self._world.now().time]), MAX_TIME)

    def _new_key(self) -> str:
        number = self._world.random_seed()
        while self.find(number):
            number += 1
        return str(number)


class Intake(Library):
    """Takes in the decks of one file. It reads each stored deck once, and remembers its digest."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._seen: dict[str, Own] = {}
        # The latest checksum, as it is wanted three times, and the items that it is of.
        self._sum = 0
        self._items: list[Item] | None = None

    def take_in(self, own: "Own", key: str) -> str:
        """Keeps a deck, never twice and never in place of another. Returns its id."""
        known = self.holding(self._digest(own), exactly=True)
        if known is None:  # tidying is slow, and a deck that is here already needs none
            own = owns.tidied(own)
            known = self.holding(self._digest(own), exactly=True)
        is_free = len(key) <= 12 and is_digits(key) and not self.find(key)
        return self.keep(known) if known else self.save(own, key if is_free else None)

    def _read(self, record: Record) -> "Own | None":
        own = None if record.name in self._seen else self._store.read(record)
        if own:
            self._seen[record.name] = self._digest(own)
            self._store.release(record)
        return self._seen.get(record.name)

    def _digest(self, own: "Own") -> "Own":
        """The deck with a checksum in place of its items."""
        if own["items"] is not self._items:
            self._items, self._sum = own["items"], crc32(_as_text(own["items"]).encode())
        return own | {"items": [[str(self._sum)]]}


def _as_text(items: "list[Any]") -> str:
    try:
        return "\n".join(["\t".join(item) for item in items])
    except TypeError:  # a side has more than a word
        return repr([[sorted(as_side(side).items()) for side in item] for item in items])
