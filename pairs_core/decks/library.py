"""The player's own decks."""

from pairs_core.days import MAX_TIME
from pairs_core.decks import own as owns
from pairs_core.errors import InvalidOption
from pairs_core.language import _, ngettext
from pairs_core.play.world import World
from pairs_core.saves.checks import overlaid, whole
from pairs_core.saves.store import Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pairs_core.decks.own import Own

MAX_DECKS = 30
_MOST_DELETED = 10
_STEM = 55  # of a name, which leaves room for a number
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


# Families, by a deck's id. Each deck also has the `time` when it was put there.
DECKS = Record("deck:", _clean)
_VISITOR = Record("visitor:", _clean)  # the last deck from a link, until it is kept
_BIN = Record("bin:", _clean)  # those lately deleted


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

    def holding(self, own: "Own", exactly: bool = False) -> str | None:
        """The id of a deck that has these items: just these, or among others under this name."""
        for key, kept in self.decks():
            if kept.get("photos") != own.get("photos"):
                continue
            if (
                exactly
                and kept["items"] == own["items"]
                and kept["name"].startswith(own["name"][:_STEM])
            ):
                return key
            is_part = not exactly and all(item in kept["items"] for item in own["items"])
            if is_part and kept["name"] == own["name"]:
                return key
        return None

    def save(self, own: "Own", key: str | None = None) -> str:
        """Adds a deck, or replaces the one with this id. Returns its id."""
        key = key or self._new_key()
        before = self._store.read(DECKS.member(key))
        if not before and len(self._all(DECKS)) >= MAX_DECKS:
            raise InvalidOption(TOO_MANY)
        time = before["time"] if before else self._after_the_last(DECKS)
        fresh = {"time": time, "name": self._free_name(own["name"], key)}
        if not self._store.try_to_write(DECKS.member(key), overlaid(fresh, own)):
            raise InvalidOption(NO_ROOM)
        for family in (_VISITOR, _BIN):
            self._store.remove(family.member(key))
        return key

    def take_in(self, own: "Own", key: str) -> str:
        """Keeps a deck from a file, never twice and never in place of another."""
        known = self.holding(own, exactly=True)
        if known is None:
            return self.save(own, None if self.find(key) or not _is_key(key) else key)
        return self.keep(known)

    def receive(self, own: "Own", exactly: bool = True) -> str:
        """A deck from a link, or a deal's part of one, stays until the next comes."""
        key = self.holding(own, exactly)
        if key is None:
            key = self._new_key()
            self._add(_VISITOR, key, own, 1)
        return key

    def keep(self, key: str) -> str:
        visitor = self._store.read(_VISITOR.member(key))
        return self.save(visitor, key) if visitor else key

    def delete(self, key: str) -> None:
        own = self.find(key)
        if own:
            for family in (DECKS, _VISITOR):  # first, to make room
                self._store.remove(family.member(key))
            self._add(_BIN, key, own, _MOST_DELETED)

    def deleted(self) -> "list[tuple[str, Own]]":
        """The decks that Undo would bring back, latest first. Each is kept for a day."""
        for key, own in self._all(_BIN):
            if own["time"] + _A_DAY < self._world.now().time:
                self._store.remove(_BIN.member(key))
        return self._all(_BIN)[::-1]

    def undelete(self) -> None:
        for key, own in self.deleted()[:1]:
            self.save(own, key)

    def _all(self, family: Record) -> "list[tuple[str, Own]]":
        found = [(key, self._store.read(family.member(key))) for key in self._store.endings(family)]
        return sorted([deck for deck in found if deck[1]], key=lambda d: (d[1]["time"], d[0]))

    def _add(self, family: Record, key: str, own: "Own", most: int) -> None:
        self._store.write(family.member(key), overlaid({"time": self._after_the_last(family)}, own))
        for old, _deck in self._all(family)[:-most]:
            self._store.remove(family.member(old))

    def _after_the_last(self, family: Record) -> int:
        times = [own["time"] + 1 for _, own in self._all(family)[-1:]]
        return min(max(times + [self._world.now().time]), MAX_TIME)

    def _free_name(self, wanted: str, key: str) -> str:
        taken = [own["name"] for other, own in self._all(DECKS) if other != key]
        numbered = [f"{wanted[:_STEM]} ({number})" for number in range(2, MAX_DECKS + 2)]
        return next(name for name in [wanted] + numbered if name not in taken)

    def _new_key(self) -> str:
        number = self._world.random_seed()
        while self.find(number):
            number += 1
        return str(number)


def _is_key(key: str) -> bool:
    return 0 < len(key) <= 12 and not key.strip("0123456789")
