"""The player's own decks."""

from pairs_core.decks import own as owns
from pairs_core.errors import InvalidOption
from pairs_core.play.world import World
from pairs_core.saves.checks import overlaid, whole
from pairs_core.saves.days import MAX_TIME
from pairs_core.saves.store import Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pairs_core.decks.own import Own

MAX_DECKS = 30
_A_DAY = 86400
TOO_MANY = f"You have {MAX_DECKS} decks, which is the most. Delete one first."
NO_ROOM = "This browser’s storage is full or blocked, so the deck could not be saved."


def _clean(value: object) -> "Own":
    own = owns.checked(value)
    whole(own.get("time"), 0, MAX_TIME)
    return own


# Families, by a deck's id. Each deck also has the `time` when it was put there.
DECKS = Record("deck:", _clean)
_VISITOR = Record("visitor:", _clean)  # the last deck from a link, until it is kept
_BIN = Record("bin:", _clean)  # the last one deleted


class Library:
    """A change that cannot be made raises InvalidOption, with a sentence for the player."""

    def __init__(self, world: World) -> None:
        self._world, self._store = world, world.store

    def decks(self) -> "list[tuple[str, Own]]":
        """Each with its id, oldest first, and then any visitor."""
        return self._all(DECKS) + self._all(_VISITOR)

    def find(self, key: object) -> "Own | None":
        own: Own | None = self._store.read(DECKS.member(key)) or self._store.read(
            _VISITOR.member(key)
        )
        return own

    def is_visitor(self, key: object) -> bool:
        return bool(self._store.read(_VISITOR.member(key)))

    def holding(self, part: "Own") -> str | None:
        """The id of a deck of that name with all of those items."""
        for key, own in self.decks():
            alike = (own["name"], own.get("photos")) == (part["name"], part.get("photos"))
            if alike and all(item in own["items"] for item in part["items"]):
                return key
        return None

    def save(self, own: "Own", key: str | None = None) -> str:
        """Adds a deck, or replaces the one with this id. Returns its id."""
        key = key or self._new_key()
        before = self._store.read(DECKS.member(key))
        if not before and len(self._all(DECKS)) >= MAX_DECKS:
            raise InvalidOption(TOO_MANY)
        time = before["time"] if before else self._after_the_last()
        if not self._store.try_to_write(DECKS.member(key), overlaid({"time": time}, own)):
            raise InvalidOption(NO_ROOM)
        for family in (_VISITOR, _BIN):
            self._store.remove(family.member(key))
        return key

    def take_in(self, own: "Own", key: str) -> str:
        """Keeps a deck from a file, never twice and never in place of another."""
        known = self.holding(own)
        if known is None:
            return self.save(own, None if self.find(key) or not _is_key(key) else key)
        return self.keep(known)

    def receive(self, own: "Own") -> str:
        """A deck from a link can be played at once. It stays until the next one comes."""
        key = self.holding(own)
        if key is None:
            key = self._new_key()
            self._replace(_VISITOR, key, own)
        return key

    def keep(self, key: str) -> str:
        visitor = self._store.read(_VISITOR.member(key))
        return self.save(visitor, key) if visitor else key

    def delete(self, key: str) -> None:
        own = self.find(key)
        if own:
            for family in (DECKS, _VISITOR):  # first, to make room
                self._store.remove(family.member(key))
            self._replace(_BIN, key, own)

    def deleted(self) -> "tuple[str, Own] | None":
        """The deck that Undo would bring back. It is kept for a day."""
        for key, own in self._all(_BIN):
            if self._world.now().time < own["time"] + _A_DAY:
                return key, own
            self._store.remove(_BIN.member(key))
        return None

    def undelete(self) -> None:
        deleted = self.deleted()
        if deleted:
            self.save(deleted[1], deleted[0])

    def _all(self, family: Record) -> "list[tuple[str, Own]]":
        found = [(key, self._store.read(family.member(key))) for key in self._store.endings(family)]
        return sorted([deck for deck in found if deck[1]], key=lambda d: (d[1]["time"], d[0]))

    def _replace(self, family: Record, key: str, own: "Own") -> None:
        for old in self._store.endings(family):
            self._store.remove(family.member(old))
        self._store.write(family.member(key), overlaid({"time": self._world.now().time}, own))

    def _after_the_last(self) -> int:
        times = [own["time"] + 1 for _, own in self._all(DECKS)[-1:]]
        return min(max(times + [self._world.now().time]), MAX_TIME)

    def _new_key(self) -> str:
        number = self._world.random_seed()
        while self.find(number):
            number += 1
        return str(number)


def _is_key(key: str) -> bool:
    return 0 < len(key) <= 12 and not key.strip("0123456789")
