"""Deleting decks. They wait in a bin for Undo, and their results go when that has lapsed."""

from pairs_core.decks.arrivals import take_in
from pairs_core.decks.library import BIN, DECKS, Library
from pairs_core.learn import subjects
from pairs_core.play.world import World
from pairs_core.saves.checks import sequence
from pairs_core.saves.store import Record
from pairs_core.shelf.choices import SHARING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pairs_core.shapes import Known

_A_DAY = 86400
# In the tab's store: the keys of each selection that this tab has deleted, oldest first.
_DELETED_HERE = Record("deleted-here", lambda value: [sequence(keys) for keys in sequence(value)])


class Bin:
    """A deleted deck's `time` is when it was deleted, which all of one selection share."""

    def __init__(self, world: World) -> None:
        self._world, self._library = world, Library(world)

    def delete(self, keys: list[str]) -> None:
        world = self._world
        time = max([world.now().time] + [deck["time"] + 1 for deck in self.decks().values()])
        for key in keys:
            deck = self._library.stored(key)
            if deck:
                if not world.store.try_to_write(BIN.member(key), deck | {"time": time}):
                    self._library.make_room()
                    world.tab.write(BIN.member(key), deck | {"time": time})
                world.store.remove(DECKS.member(key))
        world.tab.write(_DELETED_HERE, (world.tab.read(_DELETED_HERE) or []) + [keys])

    def decks(self) -> "dict[str, Known]":
        found = {}
        for store in (self._world.store, self._world.tab):
            for key in store.endings(BIN):
                deck = store.read(BIN.member(key))
                if deck:
                    found[key] = deck
        return found

    def undoable(self) -> list[str]:
        """The keys that Undo would bring back. A tab that has deleted nothing gets the latest."""
        binned, selections = self.decks(), self._world.tab.read(_DELETED_HERE)
        if selections is None:
            latest = max([0] + [deck["time"] for deck in binned.values()])
            selections = [sorted([key for key in binned if binned[key]["time"] == latest])]
        for keys in selections[::-1]:
            left = [key for key in keys if isinstance(key, str) and key in binned]
            if left:
                return left
        return []

    def undo(self) -> None:
        for key in self.undoable()[::-1]:
            self.bring_back(key)

    def bring_back(self, key: str) -> None:
        """A deck comes back even to a full shelf. Raises InvalidOption if storage is full."""
        deck = self.decks().get(key)
        if deck and self._library.stored(key):  # a tab that could not see the bin has used its key
            take_in(self._library, deck)
        elif deck:
            self._library.put(key, deck)
        self._take_out(key)

    def empty_the_lapsed(self) -> None:
        """Removes each deck that was deleted over a day ago, with all that was kept for it."""
        for key, deck in self.decks().items():
            if deck["time"] + _A_DAY < self._world.now().time:
                if not self._library.stored(key):
                    subjects.forget(self._world, key)
                    self._world.store.remove(SHARING.member(key))
                self._take_out(key)

    def _take_out(self, key: str) -> None:
        for store in (self._world.store, self._world.tab):
            store.remove(BIN.member(key))
