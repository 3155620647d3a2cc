"""Backups and deck files, which have one format. The browser sees to the photos in them."""

from app.browser.host import callback, host
from pairs_core import backup
from pairs_core.decks.library import DECKS
from pairs_core.errors import BadData
from pairs_core.play.world import World
from pairs_core.saves.store import Record
from pairs_core.text import backup as words
from pairs_core.text import decks as deck_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from app.browser.dom import Element


class Files:
    def __init__(self, world: World) -> None:
        self._world = world
        self._pieces: list[bytes] = []
        self._reading = False
        self._saved: Callable[[bool], object] = bool
        self._on_saved = callback(lambda worked: self._saved(worked))
        self._steps = [
            callback(step)
            for step in (
                lambda piece: self._pieces.append(bytes.fromhex(piece)),
                self._check,
                self._restore,
                lambda: bool(self._problem) or not self._usable,
                self._finish,
            )
        ]

    def save(
        self,
        name: str,
        records: list[Record] | None,
        photos: list[str],
        saved: "Callable[[bool], object]",
    ) -> None:
        """Downloads those records, or all of them, with those photos."""
        self._saved = saved
        for piece in backup.backup_pieces(self._world.store, records):
            host.addToFile(piece)
        host.saveFile(name, " ".join(photos), backup.END, self._on_saved)

    def open(
        self, field: "Element", only_decks: bool, done: "Callable[[str, backup.Restored], object]"
    ) -> None:
        """`done` gets why nothing was restored, if so, and what came of it."""
        if field.files.length and not self._reading:
            self._reading, self._only_decks, self._done = True, only_decks, done
            self._pieces, self._problem, self._usable = [], "", False
            self._restored = backup.Restored()
            host.readBackup(field, backup.MAX_BYTES, *self._steps)

    def _part(self) -> bytes:
        pieces, self._pieces = self._pieces, []
        backup.check_size(sum(len(piece) for piece in pieces))
        return b"".join(pieces)

    def _check(self) -> None:
        try:
            values = backup.read_backup(self._part())[0]
        except BadData as error:
            self._problem = self._problem or str(error)
        else:
            decks = [record for record, _ in values if record.name.startswith(DECKS.name)]
            self._usable = self._usable or bool(decks) or not self._only_decks

    def _restore(self) -> None:
        if self._only_decks:
            backup.restore_decks(self._world, backup.read_backup(self._part())[0], self._restored)
        else:
            backup.restore_backup(self._world, self._part(), self._restored)

    def _finish(self, outcome: str) -> None:
        self._reading = False
        problem = {"unreadable": words.UNREADABLE, "no room": words.NO_ROOM}.get(outcome, "")
        if not problem:
            self._restored.damaged += int(outcome)
            problem = self._problem or ("" if self._usable else deck_words.NO_DECK_IN_FILE)
        self._done(problem, self._restored)
