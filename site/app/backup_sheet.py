"""Backing up, restoring and erasing."""

from pyscript.ffi import create_proxy

from app import dom
from app.browser import host
from pairs_core import text
from pairs_core.errors import BadData
from pairs_core.saves import backup
from pairs_core.saves.daily import date_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.dom import Actions, Element
    from app.page import Page


class BackupSheet:
    def __init__(self, page: "Page") -> None:
        self._page = page
        self._pieces: list[bytes] = []
        self._on_piece = create_proxy(lambda piece: self._pieces.append(bytes.fromhex(piece)))
        self._on_read = create_proxy(lambda whole: page.handle(lambda: self._restore(whole)))
        self.actions: Actions = {
            "data": lambda _: self._open(),
            "back-up": lambda _: self._download(),
            "backup": self._read,
            "ask-erase": lambda _: dom.open_sheet("erase"),
            "erase": lambda _: self._erase(),
        }

    def _note(self, words: str) -> None:
        dom.put("data-note", words)

    def _open(self) -> None:
        self._note("")
        dom.open_sheet("data")

    def _download(self) -> None:
        world = self._page.session.world
        year, month, day = date_of(world.now().day)
        host.download(
            f"pairs-backup-{year}-{month:02}-{day:02}.json", backup.make_backup(world.store)
        )
        self._note(text.BACKED_UP)

    def _read(self, field: "Element") -> None:
        if field.files.length:
            self._note("")
            self._pieces = []
            # One byte past the limit is enough to tell that a file is too large.
            host.readFile(field, backup.MAX_BYTES + 1, self._on_piece, self._on_read)

    def _restore(self, whole: bool) -> None:
        session, pieces, self._pieces = self._page.session, self._pieces, []
        try:
            if not whole:
                raise BadData(text.UNREADABLE)
            backup.check_size(sum(len(piece) for piece in pieces))
            damaged = backup.restore_backup(session.store, b"".join(pieces))
        except BadData as error:
            self._note(text.not_restored(str(error)))
            return
        session.take_up_shelved()
        self._page.settings.refresh()
        self._note(text.restored(damaged))

    def _erase(self) -> None:
        page = self._page
        for store in (page.session.store, page.session.world.tab):
            backup.erase(store)
        page.settings.refresh()
        page.deal(page.session.start)
        page.notice(text.ERASED)
