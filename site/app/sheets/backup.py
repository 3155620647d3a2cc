"""Backing up, restoring and erasing."""

from app.browser import dom
from app.browser.host import callback, host
from pairs_core import backup
from pairs_core.errors import BadData
from pairs_core.play import sheet_words as words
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
        self._pieces: list[bytes] = []
        self._on_piece = callback(lambda piece: self._pieces.append(bytes.fromhex(piece)))
        self._on_read = callback(self._restore)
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
        host.download(name, backup.make_backup(self._world.store))
        dom.put("data-note", words.BACKED_UP)

    def _read(self, field: "Element") -> None:
        if field.files.length:
            dom.put("data-note", "")
            self._pieces = []
            # One byte past the limit is enough to tell that a file is too large.
            host.readFile(field, backup.MAX_BYTES + 1, self._on_piece, self._on_read)

    def _restore(self, whole: bool) -> None:
        pieces, self._pieces = self._pieces, []
        try:
            if not whole:
                raise BadData(words.UNREADABLE)
            backup.check_size(sum(len(piece) for piece in pieces))
            damaged = backup.restore_backup(self._world, b"".join(pieces))
        except BadData as error:
            dom.put("data-note", words.not_restored(str(error)))
            return
        self._restored()
        dom.put("data-note", words.restored(damaged, self._world.store.keeping))

    def _erase(self) -> None:
        self._world.erase()
        self._erased()
