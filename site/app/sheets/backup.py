"""Backing up, restoring and erasing."""

from app.browser import dom
from app.browser.host import host, listen
from app.sheets.files import Files
from app.shell.loop import Loop
from app.shell.parts import Parts
from pairs_core.backup import Restore
from pairs_core.days import date_of
from pairs_core.saves.people import MAX_PEOPLE
from pairs_core.text import ERASED, running
from pairs_core.text import backup as words
from pairs_core.text.decks import decks_left_out

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Actions, Element


class BackupSheet:
    def __init__(self, parts: Parts, loop: Loop) -> None:
        self._world, self._session, self._settings = parts.world, parts.session, parts.settings
        self._loop, self._features, self._files = loop, parts.features, Files(parts.world)
        self._notice = parts.notice
        listen(dom.by_id("data"), "close", lambda _: dom.put("data-note", ""))
        self.actions: Actions = {
            "data": lambda _: dom.open_sheet("data"),
            "back-up": lambda _: self._download(),
            "backup": self._read,
            "ask-erase": lambda _: dom.open_sheet("erase"),
            "erase": lambda _: loop.deal(self._erase),
        }

    def _download(self) -> None:
        year, month, day = date_of(self._world.now().day)
        dom.put("data-note", "")
        name = f"pairs-backup-{year}-{month:02}-{day:02}.json"
        self._files.save(name, None, self._say, words.BACKED_UP)

    def _read(self, field: "Element") -> None:
        dom.put("data-note", "")
        self._files.open(field, False, self._restored)

    def _restored(self, problem: str, restore: Restore) -> None:
        if problem:
            self._say(words.not_restored(problem))
            return
        self._settings.refresh()
        self._notice.dismiss()  # it may say that everything was erased
        self._loop.run(self._session.take_up_restored)
        said = words.restored(restore.damaged, self._world.store.keeping)
        if restore.refused:
            said = running([said, decks_left_out(len(restore.refused), restore.refused[0])])
        if restore.left_out:
            said = running([said, words.people_left_out(restore.left_out, MAX_PEOPLE)])
        self._say(said)

    def _say(self, said: str) -> None:
        dom.put("data-note", said)
        if not dom.sheet_is_open():  # it was closed while the work went on, so show a notice
            self._loop.run(lambda: self._loop.deal(lambda: said))

    def _erase(self) -> str:
        self._world.erase()
        host.eraseMedia()
        dom.put("data-note", "")
        self._settings.refresh()
        self._features.forget()
        self._session.start()
        return ERASED
