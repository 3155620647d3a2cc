"""The shelf, and all that can be done with the decks that are chosen on it."""

from app.browser import dom
from app.browser.host import Timer, callback, host
from app.decks.loader import FaceLoader, install_decks
from app.decks.question import Question
from app.sheets.files import Files
from app.shelf.deck_sheet import DeckSheet
from app.shelf.tiles import Tiles
from app.shell.features import Features
from app.shell.telling.notice import Notice
from app.shell.telling.speech import Speech
from pairs_core import text
from pairs_core.backup.restoring import Restore
from pairs_core.backup.writing import deck_file_pieces
from pairs_core.decks import own as owns
from pairs_core.decks.arrivals import rival_of
from pairs_core.decks.library import Library
from pairs_core.errors import BadData, InvalidOption
from pairs_core.learn import subjects
from pairs_core.links import Link
from pairs_core.media import files_in_use
from pairs_core.play.world import World
from pairs_core.saves.store import Record
from pairs_core.shelf import catalogue
from pairs_core.shelf.combining import combined
from pairs_core.shelf.deleting import Bin
from pairs_core.shelf.splitting import save_in_parts
from pairs_core.text import shelf as words
from pairs_core.text.backup import files_missing
from pairs_core.text.decks import GONE, NO_DECK_IN_FILE, decks_left_out, too_few_pairs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from app.browser.dom import Actions, Element
    from app.shelf.editor.editor import Editor
    from app.shelf.printing import PrintSheet
    from app.shelf.results.sheet import ResultsSheet
    from app.shelf.sharing import ShareSheet
    from pairs_core.shapes import Own

_LISTS = (".txt", ".csv", ".tsv", ".tab", ".md", ".xlsx", ".xlsm", ".xls", ".ods")
_WARNED = Record("taught:keeping", lambda value: value is True)  # that the browser may delete decks
# The records that the page shows.
_SHOWN = ("decks:", "binned:", "deck-sides:", "draft:", "course:", "learner", "people", "erased")
_OF_RESULTS = ("handed-in:", "same-pupils")
_A_BURST = 100  # milliseconds; another tab may change many decks at once


class Shelf:
    def __init__(self, world: World, features: Features, notice: Notice, speech: Speech) -> None:
        install_decks()
        self._world, self._library, self._bin = world, Library(world), Bin(world)
        self._files, loader = Files(world), FaceLoader(notice)
        self._tiles = Tiles(world, loader)
        self._sheet = DeckSheet(world, self._tiles.standing)
        self._question = Question(world, self._answered)
        self._redraw = Timer(self._draw)
        self._on_promise, self._on_renewed = callback(self._warn), callback(lambda *_: None)
        self._is_editing = False

        @features.add()
        def editor() -> "Editor":
            from app.shelf.editor.editor import Editor

            self._is_editing = True
            return Editor(world, loader, speech, self._save, self._draw)

        @features.add()
        def sharing() -> "ShareSheet":
            from app.shelf.sharing import ShareSheet

            return ShareSheet(world, self._download)

        @features.add()
        def printing() -> "PrintSheet":
            from app.shelf.printing import PrintSheet

            return PrintSheet(world, loader)

        @features.add()
        def results() -> "ResultsSheet":
            from app.shelf.results.sheet import ResultsSheet

            return ResultsSheet(world, self._draw, self._add)

        self._editor, self._results = editor, results
        self.actions: Actions = {
            "new-deck": lambda _: editor().open(""),
            "open-deck": self._open_file,
            "about-deck": lambda tile: self._about(tile.value),
            "edit-deck": self._with_the_deck(self._edit),
            "share-deck": self._with_the_deck(lambda key: sharing().open(key)),
            "print-deck": self._with_the_deck(lambda key: printing().open(key)),
            "results": self._with_the_deck(lambda key: results().open_decks([key])),
            "copy-deck": self._with_the_deck(self._duplicate),
            "delete-deck": self._with_the_deck(lambda key: self._delete([key])),
            "keep-file": self._with_the_deck(lambda key: self._download([key], "deck-note")),
            "earlier-results": lambda button: results().open_subjects([button.value]),
            "decks-results": lambda _: results().open_decks(self._tiles.selected),
            "all-results": lambda _: results().open_all(),
            "combine-decks": lambda _: self._combine(self._tiles.selected),
            "save-decks": lambda _: self._download(self._tiles.selected, "shelf-said"),
            "delete-decks": lambda _: self._delete(self._tiles.selected),
            "undelete-deck": lambda _: self._undelete(),
        }
        for part in (self._tiles, self._question):
            self.actions.update(part.actions)

    def open(self) -> None:
        self._bin.empty_the_lapsed()
        subjects.hand_down(self._world)
        self._draw()
        host.keepOnlyMedia(" ".join(files_in_use(self._world)))

    def follow_link(self, link: Link, then: "Callable[[], object]") -> None:
        """Opens the editor if the address asks for it, and calls `then` once that is done."""
        keys = [key for key in self._tiles.keys if link.says("edit", key)]
        if link.has("new-deck") or (keys and self._library.find(keys[0])):
            self._editor().open("".join(keys[:1]), then)
        else:
            self._ask()
            then()

    def follow(self, name: str) -> None:
        if not name or name.startswith(_SHOWN + _OF_RESULTS):
            self._redraw.start(_A_BURST)
        if dom.by_id("results").open and name.startswith(_OF_RESULTS):
            self._results().draw()

    def recover(self) -> None:
        self._draw()
        self._complain(words.FAULT)

    def forget(self) -> None:
        self._tiles.forget()
        host.forgetMedia()

    def _draw(self) -> None:
        self._redraw.stop()
        if self._is_editing:
            self._editor().keep_the_draft()
        self._tiles.draw()
        if dom.by_id("deck").open and self._sheet.key not in self._tiles.keys:
            self._complain(GONE)
        elif dom.by_id("deck").open:
            self._sheet.draw()
        binned, keys = self._bin.decks(), self._bin.undoable()
        pupils = sum([catalogue.pupils_of(self._world, key) for key in keys])
        dom.show("deleted", bool(keys))
        dom.put("deleted-note", words.deleted([binned[key]["name"] for key in keys], pupils))

    def _complain(self, problem: str) -> None:
        if not dom.by_id("editor").open:
            dom.close_sheets()
        dom.put("shelf-note", problem)
        dom.by_id("shelf-note").focus()

    def _clear_notes(self) -> None:
        dom.put("shelf-note", "")
        dom.put("shelf-said", "")

    # One deck.

    def _about(self, key: str) -> None:
        self._clear_notes()
        if self._tiles.is_selecting:
            self._tiles.toggle(key)
        elif self._tiles.exists(key):
            self._show(key)
        else:
            self._draw()
            self._complain(GONE)

    def _show(self, key: str, remark: str = "") -> None:
        """Opens a deck's sheet. Closing it leaves the focus on that deck's tile."""
        dom.close_sheets()
        self._tiles.focus(key)
        self._sheet.open(key, remark)

    def _with_the_deck(self, work: "Callable[[str], object]") -> "Callable[[Element], None]":
        """Makes an action on the deck of the open sheet, which another tab may have deleted."""

        def act(_button: "Element") -> None:
            if self._tiles.exists(self._sheet.key):
                work(self._sheet.key)
            else:
                self._draw()

        return act

    def _edit(self, key: str) -> None:
        dom.close_sheets()
        self._editor().open(key)

    def _save(self, own: "Own", key: str, remark: str, part_size: int) -> str:
        """Returns why it failed, or ""."""
        try:
            self._bin.bring_back(key)  # another tab may have deleted it during the edit
            saved = save_in_parts(self._world, own, part_size, key)
        except BadData:
            return too_few_pairs(owns.LEAST_PAIRS)
        except InvalidOption as error:
            return str(error)
        self._made(saved, remark)
        return ""

    def _duplicate(self, key: str) -> None:
        own = self._library.find(key)
        if own:
            self._add(own, "")

    def _add(self, own: "Own", remark: str) -> None:
        try:
            key = self._library.save(owns.tidied(own))
        except BadData:
            self._complain(too_few_pairs(owns.LEAST_PAIRS))
        except InvalidOption as error:
            self._complain(str(error))
        else:
            # The files of a deck that is built into the site may not be in the browser yet.
            host.renewMedia(" ".join(owns.files_of(own)), self._on_renewed)
            self._made(key, remark)

    def _made(self, key: str, remark: str) -> None:
        self._clear_notes()
        self._tiles.show_all()
        self._draw()
        self._show(key, remark)
        host.persist(self._on_promise)

    def _warn(self, will_keep: bool) -> None:
        if not (will_keep or self._world.store.read(_WARNED)) and dom.by_id("deck").open:
            self._world.store.write(_WARNED, True)
            dom.show("not-promised", True)

    # Several decks.

    def _combine(self, keys: list[str]) -> None:
        decks: list[Own] = [own for own in map(self._library.find, keys) if own]
        if len(decks) < 2:
            return
        try:
            whole, shows_alike = combined(decks)
        except InvalidOption as error:
            self._complain(str(error))
        else:
            self._add(whole, "" if shows_alike else words.SHOWN_OTHERWISE)

    def _download(self, keys: list[str], note: str) -> None:
        """Saves decks as one file, and says so in the element `note`."""
        names = [own["name"] for own in map(self._library.find, keys) if own]
        if names:
            name = names[0] + (f" +{len(names) - 1}" if names[1:] else "") + ".pairs.json"
            pieces = deck_file_pieces(self._library, keys)
            self._files.save(name, pieces, lambda said: dom.put(note, said), words.FILE_SAVED)

    def _delete(self, keys: list[str]) -> None:
        stored = [key for key in keys if self._library.stored(key)]
        if stored:
            dom.close_sheets()
            self._clear_notes()
            self._bin.delete(stored)
            self._tiles.stop_selecting()
            self._draw()
            dom.by_id("undelete-deck").focus()

    def _undelete(self) -> None:
        keys = self._bin.undoable()
        self._clear_notes()
        try:
            self._bin.undo()
        except InvalidOption as error:
            self._draw()
            self._complain(str(error))
        else:
            self._tiles.show_all()
            self._draw()
            self._tiles.focus("".join(keys[:1]))

    # Decks that arrive.

    def _open_file(self, field: "Element") -> None:
        name = field.value.lower()
        self._clear_notes()
        if name.endswith(_LISTS) and ".json" not in name:
            self._editor().open_list(field)
        else:
            self._files.open(field, True, self._opened)

    def _opened(self, problem: str, restored: Restore) -> None:
        self._tiles.show_all()
        self._draw()
        said = [words.HAS_A_NEWER if restored.outdated else "", files_missing(restored.missing)]
        if restored.refused:
            said.append(decks_left_out(len(restored.refused), restored.refused[0]))
        elif not restored.decks:
            said = [words.not_opened(problem or NO_DECK_IN_FILE)]
        if dom.sheet_is_open():  # the player has gone on to something else
            dom.put("shelf-note", text.running(said))
        elif len(restored.decks) == 1 and not self._rivals():
            self._show(restored.decks[0], text.running(said))
        else:
            dom.put("shelf-said", words.added(len(restored.decks)) if restored.decks else "")
            if any(said):
                self._complain(text.running(said))
            self._ask()

    def _rivals(self) -> list[str]:
        return [key for key, _own in self._library.decks("rival") if rival_of(self._library, key)]

    def _ask(self) -> None:
        for key in self._rivals()[:1]:
            self._question.ask(key)

    def _answered(self, key: str) -> None:
        self._draw()
        self._tiles.focus(key)
        self._ask()
