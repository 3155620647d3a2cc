"""Joins the parts of the editor, and saves its deck."""

from app.browser import dom
from app.browser.host import callback, host, listen
from app.decks.loader import FaceLoader
from app.decks.sides import SideLists
from app.shelf.editor.desk import Desk
from app.shelf.editor.frame import FrameFields
from app.shelf.editor.large_card import LargeCard
from app.shelf.editor.list_field import ListField
from app.shelf.editor.list_file import ListFile
from app.shelf.editor.part_size import PartSize
from app.shelf.editor.pictures import Pictures
from app.shelf.editor.rows import Rows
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

    # Is given a deck, the key of any deck that it replaces, a remark for the player, and the size
    # of the parts to save it in. It returns why the deck could not be saved, or "".
    Save = Callable[[Own, str, str, int], str]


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
        pictures = Pictures(desk)
        self._name, self._list = dom.by_id("editor-name"), ListField(desk)
        self._rows = Rows(desk, pictures)
        self._file, self._frame = ListFile(desk, self._fill), FrameFields(desk, pictures)
        self._part_size = PartSize()
        self._shows = SideLists("side-shows")
        languages = [["", words.NO_LANGUAGE]] + language_names(CODES)
        self._languages = SideLists("side-language", languages)
        self._card = LargeCard(desk, self._rows, pictures, speech)
        self._on_checked = callback(self._files_were_checked)
        self._on_drafts = callback(self._open_beside)
        self._opening: list[tuple[str, Callable[[], object]]] = []
        self._remark, self._has_begun = "", False
        listen(self._name, "input", lambda _: desk.typed())
        listen(dom.by_id("editor"), "close", lambda _: self._on_close())
        self.actions: Actions = {
            "start-with-words": lambda _: self._start_with_words(),
            "side-shows": lambda _: self._choose(),
            "side-language": lambda _: self._choose(),
            "discard-draft": lambda _: self._discard(),
            "undo-edit": lambda _: self._undo(),
            "save-deck": lambda _: self._check(),
        }
        for part in (self._list, self._file, self._frame, self._rows, pictures, self._card):
            self.actions.update(part.actions)
        self.actions.update(self._part_size.actions)

    def open(self, key: str, then: "Callable[[], object]" = lambda: None) -> None:
        """Opens the deck with this key, or a new one for "". An unfinished draft comes back."""
        self._opening.append((key, then))
        host.findOpenDrafts(self._on_drafts)

    def open_list(self, field: "Element") -> None:
        """Opens a new deck, with the list in the file that was chosen in this field."""
        self.open("", lambda: self._file.open(field))

    def forget(self) -> None:
        self._desk.clear()
        self._desk.drafts.drop()  # Erase misses a draft that was stored at the same moment
        self._fill()

    def keep_the_draft(self) -> None:
        """Stores the open draft again, if another tab has taken its copy."""
        if dom.by_id("editor").open:
            self._desk.keep()

    def _open_beside(self, open_elsewhere: str) -> None:
        """It is given the endings of the drafts that other tabs have open."""
        key, then = self._opening.pop(0)
        self._desk.in_use = open_elsewhere.split()
        self._desk.finish_typing()
        if not self._desk.jobs:  # otherwise they are being added to the deck that is on the desk
            self._take(key)
        elif key != self._desk.draft.key:
            dom.put("editor-note", words.STILL_BUSY)
        key = self._desk.draft.key
        dom.open_over("editor")
        dom.by_id("editor").scrollTop = 0
        dom.by_id("list-text" if self._has_begun else "editor-question").focus()
        host.holdDraft(self._desk.drafts.ending)
        host.setFragment("#edit=" + key if key else "#new-deck")  # so that a reload comes back here
        then()

    def _take(self, key: str) -> None:
        dom.show("discard-draft", self._desk.take(key))
        dom.put("editor-said", "")
        dom.put("editor-note", "")
        self._remark, self._has_begun = "", False
        self._fill()

    def _start_with_words(self) -> None:
        self._has_begun = True
        self._draw()
        dom.by_id("list-text").focus()

    def _fill(self) -> None:
        self._name.value = self._desk.draft.name
        self._card.close()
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
        self._has_begun = self._has_begun or bool(draft.rows or draft.text)
        dom.flag("editor", "data-begun", self._has_begun)
        self._part_size.draw(count)
        self._frame.draw()
        self._list.draw()
        self._file.draw()
        self._rows.draw()
        self._card.draw()

    def _choose(self) -> None:
        self._desk.draft.sides = self._shows.values()
        self._desk.draft.languages = self._languages.values()
        self._desk.finish_typing()
        self._frame.follow_languages()
        self._desk.edited()

    def _on_close(self) -> None:
        self._desk.finish_typing()
        if not dom.by_id("editor").open:  # it may have been opened again by now
            self._card.close()
            host.holdDraft("")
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
        self._take(before.key)
        host.holdDraft(self._desk.drafts.ending)
        dom.by_id("list-text").focus()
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
