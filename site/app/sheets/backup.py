"""Backing up, restoring and erasing."""

from app.browser import dom
from app.browser.host import host
from app.sheets.files import Files
from app.shell.loop import Loop
from app.shell.settings import Settings
from pairs_core.backup import Restored
from pairs_core.days import date_of
from pairs_core.photos import photos_in_use
from pairs_core.play.session import Session
from pairs_core.play.world import World
from pairs_core.text import ERASED, running
from pairs_core.text import backup as words
from pairs_core.text.decks import decks_left_out

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from app.browser.dom import Actions, Element


class BackupSheet:
    """`forget` is called after an Erase, to empty the other features."""

    def __init__(
        self,
        world: World,
        session: Session,
        settings: Settings,
        loop: Loop,
        forget: "Callable[[], None]",
    ) -> None:
        self._world, self._session, self._settings = world, session, settings
        self._loop, self._forget = loop, forget
        self._files = Files(world)
        self.actions: Actions = {
            "data": lambda _: self._open(),
            "back-up": lambda _: self._download(),
            "backup": self._read,
            "ask-erase": lambda _: dom.open_sheet("erase"),
            "erase": lambda _: loop.deal(self._erase),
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
        self._settings.refresh()
        self._loop.run(self._session.take_up_restored)
        said = words.restored(restored.damaged, self._world.store.keeping)
        if restored.refused:
            said = running([said, decks_left_out(len(restored.refused), restored.refused[0])])
        dom.put("data-note", said)

    def _erase(self) -> str:
        self._world.erase()
        host.erasePhotos()
        self._settings.refresh()
        self._forget()
        self._session.start()
        return ERASED


def _say_if_saved(saved: bool) -> None:
    dom.put("data-note", words.BACKED_UP if saved else words.NOT_BACKED_UP)
