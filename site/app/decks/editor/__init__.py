"""The deck editor: rows of two sides, which come from a list, from photos, or one at a time."""

from app.browser import dom
from app.browser.host import callback, host, listen, window
from app.decks.editor.desk import Desk
from app.decks.editor.frame import FrameFields
from app.decks.editor.list_field import ListField
from app.decks.editor.list_file import ListFile
from app.decks.editor.part_size import PartSize
from app.decks.editor.photos import Photos
from app.decks.editor.pictures import Pictures
from app.decks.editor.rows import Rows
from app.decks.editor.side import SideSheet
from app.decks.loader import FaceLoader
from app.decks.sides import SideLists
from app.shell.telling.speech import Speech
from app.shell.telling.voices import language_names
from pairs_core.decks import own as owns
from pairs_core.decks.kinds import PHOTO, SOUND
from pairs_core.decks.languages import CODES
from pairs_core.decks.library import Library
from pairs_core.decks.lists.reading import TOO_LONG
from pairs_core.play.world import World
from pairs_core.text import editor as words
from pairs_core.text import pair_count
from pairs_core.text.decks import too_many_files

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from app.browser.dom import Actions, Element
    from pairs_core.shapes import Own

    # Is given a deck, the id of any deck that it replaces, a remark for the player, and the size of
    # the parts to save it in. It returns why the deck could not be saved, or "".
    Save = Callable[[Own, str, str, int], str]

_ADDRESS = "#new-deck"


class Editor:
    def __init__(
        self,
        world: World,
        loader: FaceLoader,
        speech: Speech,
        save: "Save",
        closed: "Callable[[], None]",
    ) -> None:
        self._library, self._save, self._closed = Library(world), save, closed
        self._desk = desk = Desk(world, loader, self._read, self._draw)
        pictures, photos = Pictures(desk), Photos(desk)
        self._name, self._list = dom.by_id("editor-name"), ListField(desk)
        self._rows = Rows(desk, pictures)
        self._file, self._frame = ListFile(desk, self._fill), FrameFields(desk)
        self._part_size = PartSize()
        self._shows = SideLists("side-shows")
        languages = [["", words.NO_LANGUAGE]] + language_names(CODES)
        self._languages = SideLists("side-language", languages)
        self._side = SideSheet(desk, pictures, photos, speech)
        self._on_checked = callback(self._files_were_checked)
        self._remark = ""
        listen(self._name, "input", lambda _: desk.typed())
        listen(dom.by_id("editor"), "close", lambda _: self._on_close())
        self.actions: Actions = {
            "side-shows": lambda _: self._choose(),
            "side-language": lambda _: self._choose(),
            "discard-draft": lambda _: self._discard(),
            "undo-edit": lambda _: self._undo(),
            "save-deck": lambda _: self._check(),
        }
        for part in (self._list, self._file, self._frame, self._rows, pictures, photos, self._side):
            self.actions.update(part.actions)
        self.actions.update(self._part_size.actions)

    def open(self, key: str) -> None:
        """Opens the deck with this id, or a new one for "". An unfinished draft comes back."""
        self._desk.finish_typing()
        if not self._desk.jobs:  # otherwise they are being added to the deck that is on the desk
            dom.show("discard-draft", self._desk.take(key))
            dom.put("editor-said", "")
            dom.put("editor-note", "")
            self._remark = ""
            self._fill()
        elif key != self._desk.draft.key:
            dom.put("editor-note", words.STILL_BUSY)
        dom.open_over("editor")
        if not (self._desk.draft.key or window.location.hash):  # so that a reload comes back here
            host.setFragment(_ADDRESS)

    def open_list(self, field: "Element") -> None:
        """Opens a new deck, with the list in the file that was chosen in this field."""
        self.open("")
        self._file.open(field)

    def forget(self) -> None:
        self._desk.clear()
        self._desk.drafts.drop()  # Erase misses a draft that was stored at the same moment
        self._fill()

    def _fill(self) -> None:
        self._name.value = self._desk.draft.name
        self._list.fill()
        self._frame.fill()
        self._rows.clear()
        self._draw()

    def _read(self) -> None:
        self._desk.draft.name = self._name.value
        self._list.read()
        self._frame.read()

    def _draw(self) -> None:
        draft = self._desk.draft
        self._name.placeholder = draft.found.title or words.MY_DECK
        self._shows.show(draft.sides)
        self._languages.show(draft.languages)
        count = draft.pairs
        dom.put("editor-count", pair_count(count) if count else "")
        self._part_size.draw(count)
        self._list.draw()
        self._file.draw()
        self._rows.draw()
        self._side.draw()

    def _choose(self) -> None:
        self._desk.draft.sides = self._shows.values()
        self._desk.draft.languages = self._languages.values()
        self._desk.finish_typing()
        self._desk.edited()

    def _on_close(self) -> None:
        self._desk.finish_typing()
        if window.location.hash == _ADDRESS and not dom.by_id("editor").open:
            host.setFragment("")
        self._closed()

    def _discard(self) -> None:
        if self._desk.jobs:
            dom.put("editor-note", words.STILL_BUSY)
            return
        self._desk.finish_typing()
        before = self._desk.draft
        self._desk.clear()
        self._desk.drafts.drop()
        dom.by_id("list-text").focus()
        self.open(before.key)
        self._desk.offer_undo(before)

    def _undo(self) -> None:
        self._desk.finish_typing()
        if self._desk.jobs:
            dom.put("editor-note", words.STILL_BUSY)
            return
        self._desk.undo()
        dom.put("editor-said", "")
        self._fill()
        self._desk.edited()
        dom.by_id("add-row").focus()

    def _check(self) -> None:
        desk, draft = self._desk, self._desk.draft
        desk.finish_typing()
        if desk.jobs:
            problem = words.STILL_BUSY
        elif self._list.is_too_long:
            problem = TOO_LONG
        elif draft.row_without_a_first_side():
            problem = words.no_first_side(draft.row_without_a_first_side())
        else:
            problem = ""
        dom.put("editor-note", problem)
        if problem:
            return
        stored = self._library.find(draft.key) if draft.key else None
        if stored and draft.base and stored["items"] != draft.base["items"]:
            self._remark = words.joined(draft.changed_by_both(stored))
        if draft.catch_up(stored):
            self._fill()
            desk.edited()
        desk.jobs += 1
        files = owns.files_of(draft.as_own())
        if files:
            host.renewMedia(" ".join(files), self._on_checked)
        else:
            self._files_were_checked("", True)

    def _files_were_checked(self, gone: str, could_look: bool) -> None:
        desk, own = self._desk, self._desk.draft.as_own(words.MY_DECK)
        desk.jobs -= 1
        if gone:
            desk.draft.take_out(gone.split())
            desk.edited()
            problem = words.files_gone(len(gone.split()))
        elif not could_look:
            problem = words.NO_ROOM
        elif owns.over_the_limit(own):
            problem = too_many_files(PHOTO.most_files, SOUND.most_files)
        else:
            problem = self._save(own, desk.draft.key, self._remark, self._part_size.size)
        dom.put("editor-note", problem)
        if not problem:
            desk.drafts.drop()
            self.forget()
