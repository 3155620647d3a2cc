"""Backing up, restoring and erasing."""

from app.browser import dom
from app.browser.host import host, listen
from app.sheets.files import Files
from app.shell.loop import Loop
from app.shell.parts import Parts
from pairs_core.backup.restoring import Restore
from pairs_core.backup.writing import backup_pieces
from pairs_core.days import date_of
from pairs_core.links import Link
from pairs_core.saves.people import MAX_PEOPLE
from pairs_core.text import ERASED, listed, running
from pairs_core.text import backup as words
from pairs_core.text.decks import decks_left_out
from pairs_core.text.shelf import HAS_A_NEWER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Actions, Element


class BackupSheet:
    def __init__(self, parts: Parts, loop: Loop) -> None:
        self._world, self._session, self._settings = parts.world, parts.session, parts.settings
        self._loop, self._features, self._files = loop, parts.features, Files(parts.world)
        self._notice = parts.notice
        self._reports: list[str] = []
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
        self._files.save(name, backup_pieces(self._world.store), self._say, words.BACKED_UP)

    def _read(self, field: "Element") -> None:
        if not self._files.is_busy:
            self._reports = []
        dom.put("data-note", "")
        name = str(field.value).rpartition("\\")[2][:60]
        self._files.open(field, False, lambda *how: self._report(name, self._outcome(*how)))

    def _outcome(self, problem: str, restore: Restore) -> str:
        if problem:
            return words.not_restored(problem)
        self._settings.refresh()
        self._notice.dismiss()  # it may say that everything was erased
        self._loop.run(self._session.take_up_restored)
        said = [words.restored(restore.damaged, self._world.store.keeping)]
        said.append(words.files_missing(restore.missing))
        if restore.outdated:
            said.append(words.about_file(listed(restore.outdated), HAS_A_NEWER))
        if restore.refused:
            said.append(decks_left_out(len(restore.refused), restore.refused[0]))
        if restore.left_out:
            said.append(words.people_left_out(restore.left_out, MAX_PEOPLE))
        return running(said)

    def _report(self, name: str, said: str) -> None:
        """If another file was chosen during a restore, this tells of each by its name."""
        self._reports.append(words.about_file(name, said))
        self._say(running(self._reports) if len(self._reports) > 1 or self._files.is_busy else said)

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
        self._session.start(Link())
        return ERASED
