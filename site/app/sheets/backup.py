"""Backing up, restoring and erasing."""

from app.browser import dom
from app.browser.host import host
from app.sheets.files import Files
from pairs_core.backup import Restored
from pairs_core.decks.words import decks_left_out
from pairs_core.photos import photos_in_use
from pairs_core.play import sheet_words as words
from pairs_core.play.text import running
from pairs_core.play.world import World
from pairs_core.saves.days import date_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from app.browser.dom import Actions, Element


class BackupSheet:
    """`restored` and `erased` are called to bring the page up to date with the store."""

    def __init__(
        self, world: World, restored: "Callable[[], None]", erased: "Callable[[], None]"
    ) -> None:
        self._world, self._restored, self._erased = world, restored, erased
        self._files = Files(world)
        self.actions: Actions = {
            "data": lambda _: self._open(),
            "back-up": lambda _: self._download(),
            "backup": self._read,
            "ask-erase": lambda _: dom.open_sheet("erase"),
            "erase": lambda _: self._erase(),
        }

    def _open(self) -> None:
        dom.put("data-note", "")
        dom.open_sheet("data")

    def _download(self) -> None:
        year, month, day = date_of(self._world.now().day)
        name = f"pairs-backup-{year}-{month:02}-{day:02}.json"
        self._files.save(name, None, photos_in_use(self._world, with_deleted=False), _say_if_saved)

    def _read(self, field: "Element") -> None:
        dom.put("data-note", "")
        dom.show("data-busy", bool(field.files.length))
        self._files.open(field, False, self._say_what_came)

    def _say_what_came(self, problem: str, restored: Restored) -> None:
        dom.show("data-busy", False)
        if problem:
            dom.put("data-note", words.not_restored(problem))
            return
        self._restored()
        said = words.restored(restored.damaged, self._world.store.keeping)
        if restored.refused:
            said = running([said, decks_left_out(len(restored.refused), restored.refused[0])])
        dom.put("data-note", said)

    def _erase(self) -> None:
        self._world.erase()
        host.erasePhotos()
        self._erased()


def _say_if_saved(saved: bool) -> None:
    dom.put("data-note", words.BACKED_UP if saved else words.NOT_BACKED_UP)
