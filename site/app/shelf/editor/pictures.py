"""Adds pictures to the rows that plainly name one, and finds pictures for one side."""

from app.browser import dom
from app.browser.dom import escaped
from app.browser.host import Timer, window
from app.decks.faces import markup
from app.shelf.editor.desk import Desk
from pairs_core.decks.deck import Face
from pairs_core.decks.drafts import DeckDraft
from pairs_core.decks.pictures.index import CODES, Index
from pairs_core.decks.proposing import Proposal, toggle_picture
from pairs_core.language import current
from pairs_core.text import editor as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from app.browser.dom import Actions

_ROWS_AT_ONCE = 5  # after these, the page gets a turn


def _read_index(code: str) -> bytes:
    with open("words/" + code, "rb") as index:
        return index.read()


class Pictures:
    def __init__(self, desk: Desk) -> None:
        self._desk, self._index = desk, Index(_read_index)
        self._proposal: Proposal | None = None  # while its words are being looked up
        self._before: DeckDraft | None = None
        self._timer, self._searches = Timer(self._go_on), 0
        self.actions: Actions = {"add-pictures": lambda _: self._propose()}

    def name(self, picture: str, language: str) -> str:
        """Names a picture that `search` has found. It is "" in a language that the site lacks."""
        code = language or current()
        return self._index.name(picture, code) if code in CODES else ""

    def search(self, typed: str, chosen: str) -> None:
        """Shows the pictures for what has been typed, as buttons. `chosen` is marked."""
        self._searches += 1
        number, loader = self._searches, self._desk.loader

        def find() -> None:
            found = self._index.search(typed, self._desk.draft.languages)
            faces = [Face("picture", picture) for picture in found]
            loader.load(faces, lambda: draw(faces) if number == self._searches else None)

        def draw(faces: list[Face]) -> None:
            dom.by_id("pictures-found").innerHTML = self.buttons(faces, "choose-picture", [chosen])
            dom.put("pictures-said", words.pictures_found(len(faces)) if typed else "")

        if typed:
            loader.fetch({"words"}, find)
        else:
            draw([])

    def find_languages(self, then: "Callable[[list[str]], object]") -> None:
        """Calls back with each side's language: its own, or the one that its words are in."""
        draft = self._desk.draft

        def guessed(side: int) -> str:
            return self._index.language_of([row[side].get("word", "") for row in draft.rows])

        def find() -> None:
            then([code or guessed(side) for side, code in enumerate(draft.languages)])

        self._desk.loader.fetch(set() if all(draft.languages) else {"words"}, find)

    def buttons(self, faces: list[Face], action: str, chosen: list[str]) -> str:
        """Draws pictures that have been loaded as buttons, of which those `chosen` are pressed."""
        buttons = [
            f'<button data-do="{action}" value="{face.shown}" '
            f'aria-pressed="{"true" if face.shown in chosen else "false"}" '
            f'aria-label="{escaped(self.name(face.shown, ""))}">{drawn}</button>'
            for face, drawn in zip(faces, markup(faces))
        ]
        return "".join(buttons)

    def take_suggestion(self, place: int, picture: str) -> None:
        """Undo takes this back with the rest of "Add pictures", if nothing else came between."""
        desk = self._desk
        desk.settle()
        before = self._step_to_undo() or desk.draft.copy()
        toggle_picture(desk.draft, desk.draft.settled[place], picture)
        desk.edited()
        self._offer_undo(before)

    def _propose(self) -> None:
        desk = self._desk
        if self._proposal:
            return
        desk.finish_typing()
        if not desk.draft.rows:
            dom.put("editor-said", words.WORDS_FIRST)
            return
        before = self._step_to_undo() or desk.draft.copy()
        desk.settle()
        self._offer_undo(before)
        desk.jobs += 1
        self._proposal = Proposal(desk.draft, self._index)
        dom.put("editor-said", words.FINDING_PICTURES)
        desk.loader.fetch({"words"}, lambda: self._timer.start(0))

    def _go_on(self) -> None:
        if self._proposal and self._proposal.look_up(_ROWS_AT_ONCE):
            self._timer.start(0)
        elif self._proposal:
            self._finish(self._proposal)

    def _finish(self, proposal: Proposal) -> None:
        desk = self._desk
        self._proposal = None
        desk.jobs -= 1
        desk.finish_typing()
        before = self._step_to_undo() or desk.draft.copy()  # what was typed meanwhile must stay
        added, suggested = proposal.apply()
        desk.edited()
        self._offer_undo(before)
        dom.put("editor-said", words.pictures_added(added, suggested, len(desk.draft.settled)))
        if dom.by_id("rows").getBoundingClientRect().top > window.innerHeight / 2:
            dom.by_id("editor-sides").scrollIntoView()

    def _offer_undo(self, before: DeckDraft) -> None:
        self._before = before
        self._desk.offer_undo(before)

    def _step_to_undo(self) -> DeckDraft | None:
        """The draft from before the pictures, while Undo still offers it."""
        return self._before if self._before is self._desk.before else None
