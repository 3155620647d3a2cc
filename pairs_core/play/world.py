"""All that play needs from outside: storage, seeds and the time."""

from pairs_core.days import Moment
from pairs_core.rng import MAX_SEED
from pairs_core.saves.checks import whole
from pairs_core.saves.store import Record, Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

DEVICE = Record("device", lambda value: whole(value, 0, MAX_SEED))
# A random number that changes with each Erase. Each tab keeps the one that it last saw.
_ERASED = Record("erased", lambda value: whole(value, 0, MAX_SEED))


class World:
    """The outside world. `store` is shared by every tab, and `tab` is private to this one."""

    def __init__(
        self,
        store: Store,
        tab: Store,
        random_seed: "Callable[[], int]",
        now: "Callable[[], Moment]",
    ) -> None:
        self.store = store
        self.tab = tab
        self.random_seed = random_seed
        self.now = now

    def erase(self) -> None:
        self.store.erase()
        self.tab.erase()
        # Written last, so that a tab which sees the mark finds no old data left to deal from.
        self.store.write(_ERASED, self.random_seed())

    def last_erasure(self) -> object:
        return self.store.read(_ERASED)

    def obey_erasure(self) -> None:
        """Empties this tab's store if any tab has used Erase since this one last looked."""
        mark = self.last_erasure()
        if self.tab.read(_ERASED) != mark:
            self.tab.erase()
            if mark is not None:
                self.tab.write(_ERASED, mark)
