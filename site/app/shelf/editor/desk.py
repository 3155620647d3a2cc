"""The draft that is in the editor, which all of the editor's parts work on."""

from pyscript import document

from app.browser import dom
from app.browser.host import Timer, listen, window
from app.decks.loader import FaceLoader
from pairs_core.decks.deck import Face
from pairs_core.decks.drafts import DeckDraft, Drafts, as_item
from pairs_core.decks.items import faces_of_items
from pairs_core.play.world import World
from pairs_core.text import editor as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pairs_core.shapes import Side

_A_PAUSE_IN_TYPING = 250  # milliseconds


class Desk:
    """Stores the draft after each change. `draw` shows it, and `read` takes in what was typed."""

    def __init__(
        self,
        world: World,
        loader: FaceLoader,
        read: "Callable[[], None]",
        draw: "Callable[[], None]",
    ) -> None:
        self.loader, self.drafts, self.draft = loader, Drafts(world), DeckDraft()
        self.jobs = 0  # how many photos, recordings and the like are still on their way
        self.in_use: list[str] = []  # the endings of the drafts that are open in other tabs
        self._world, self._read, self._draw = world, read, draw
        self._erasure = world.last_erasure()
        self._timer = Timer(self._after_typing)
        self._is_unsaved = False
        self.before: DeckDraft | None = None  # what Undo brings back
        listen(window, "pagehide", lambda _: self._on_leaving())
        listen(document, "visibilitychange", lambda _: self._on_leaving())

    def take(self, key: str) -> bool:
        """Puts a deck on the desk, or its draft. Returns whether there was a draft."""
        is_only_here = self._is_unsaved and self.drafts.is_too_long and self.draft.key == key
        if not is_only_here or self._erasure != self._world.last_erasure():
            self.draft, self._is_unsaved = self.drafts.take(key, self.in_use)
        self._erasure = self._world.last_erasure()
        self.offer_undo(None)
        return self._is_unsaved

    def clear(self) -> None:
        self._timer.stop()
        self.draft, self._is_unsaved = DeckDraft(), False

    def offer_undo(self, before: DeckDraft | None) -> None:
        """Offers to bring that draft back, until the next change."""
        self.before = before
        dom.show("editor-undo", before is not None)

    def undo(self) -> None:
        self.draft = self.before or self.draft

    def typed(self) -> None:
        self._timer.start(_A_PAUSE_IN_TYPING)

    def finish_typing(self) -> None:
        if self._timer.is_running:
            self._timer.stop()
            self._after_typing()

    def settle(self) -> None:
        """Call this before changing a row."""
        self.finish_typing()
        if self.draft.has_a_list:
            self.draft.settle()
            dom.by_id("list-text").value = self.draft.text
            dom.by_id("editor-name").value = self.draft.name
            self.edited()

    def edited(self) -> None:
        self._is_unsaved = True
        self._store()
        self.offer_undo(None)
        dom.put("editor-note", words.NOT_A_DRAFT if self.drafts.is_too_long else "")
        self._draw()

    def faces(self, number: int, row: "list[Side]") -> "list[Face | None]":
        """Returns the two faces of a row, which has None if it is empty."""
        item, draft = as_item(row), self.draft
        faces = faces_of_items([item], draft.sides, draft.languages, number)[0] if item else (None,)
        return [faces[0], faces[-1]]

    def keep(self) -> None:
        if self._is_unsaved and not self.drafts.is_too_long and not self.drafts.is_stored:
            self._store()

    def _store(self) -> None:
        if self._erasure == self._world.last_erasure():
            self.drafts.put(self.draft)

    def _on_leaving(self) -> None:
        self.finish_typing()
        if self._is_unsaved and dom.by_id("editor").open:  # another tab may have taken its copy
            self._store()

    def _after_typing(self) -> None:
        self._read()
        self.edited()
