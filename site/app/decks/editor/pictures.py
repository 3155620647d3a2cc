"""Proposes a picture for every row, and finds pictures for one side."""

from app.browser import dom
from app.browser.dom import escaped
from app.browser.host import Timer, window
from app.decks.editor.desk import Desk
from app.decks.faces import markup
from pairs_core.decks.deck import Face
from pairs_core.decks.pictures.search import CODES, Index
from pairs_core.decks.proposing import proposing
from pairs_core.language import current
from pairs_core.text import editor as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from app.browser.dom import Actions

_ROWS_AT_ONCE = 5  # after these, the page gets a turn


def _read_index(code: str) -> bytes:
    with open("words/" + code, "rb") as index:
        return index.read()


class Pictures:
    def __init__(self, desk: Desk) -> None:
        self._desk, self._index = desk, Index(_read_index)
        self._steps: Iterator[bool] | None = None
        self._outcomes: list[bool] = []  # for each row so far, whether it got a picture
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
            buttons = [
                f'<button data-do="choose-picture" value="{face.shown}" '
                f'aria-pressed="{"true" if face.shown == chosen else "false"}" '
                f'aria-label="{escaped(self.name(face.shown, ""))}">{drawn}</button>'
                for face, drawn in zip(faces, markup(faces))
            ]
            dom.by_id("pictures-found").innerHTML = "".join(buttons)
            dom.put("pictures-said", words.pictures_found(len(faces)) if typed else "")

        if typed:
            loader.fetch({"words"}, find)
        else:
            draw([])

    def _propose(self) -> None:
        if self._steps is None:
            self._desk.settle()
            self._desk.jobs += 1
            self._steps, self._outcomes = proposing(self._desk.draft, self._index), []
            dom.put("editor-said", words.FINDING_PICTURES)
            self._desk.loader.fetch({"words"}, lambda: self._timer.start(0))

    def _go_on(self) -> None:
        for is_added in self._steps or ():
            self._outcomes.append(is_added)
            if len(self._outcomes) % _ROWS_AT_ONCE == 0:
                self._timer.start(0)
                return
        self._steps = None
        self._desk.jobs -= 1
        self._desk.edited()
        said = words.pictures_added(sum(self._outcomes), len(self._outcomes))
        dom.put("editor-said", said if self._outcomes else words.WORDS_FIRST)
        if dom.by_id("rows").getBoundingClientRect().top > window.innerHeight / 2:
            dom.by_id("editor-said").scrollIntoView()
