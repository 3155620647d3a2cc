"""Has whatever an earlier release stored converted, before the page reads storage."""

from app.browser.host import callback, host
from app.shell.features import Features
from pairs_core.play.world import World
from pairs_core.saves.formats import has_old_data

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class OldData:
    """A tab of an earlier release may still be open, so old data can appear at any time."""

    def __init__(self, world: World, features: Features) -> None:
        self._world, self._code = world, features.code
        self._waiting: list[Callable[[], object]] = []
        self._on_sheltered = callback(self._convert)

        @features.add()
        def conversion() -> "Callable[[World], None]":
            from pairs_core.migrations import convert_storage

            return convert_storage

        self._conversion = conversion

    def convert_then(self, work: "Callable[[], object]") -> None:
        """Does the work at once if nothing is old, and otherwise once that is converted."""
        if self._waiting:
            self._waiting.append(work)
        elif has_old_data(self._world.store, self._world.tab):
            self._waiting.append(work)
            # An old tab deletes the photos of decks and games that it can no longer read.
            self._code.then(lambda: host.shelterMedia(self._on_sheltered))
        else:
            work()

    def _convert(self) -> None:
        waiting, self._waiting = self._waiting, []
        self._conversion()(self._world)
        for work in waiting:
            work()
