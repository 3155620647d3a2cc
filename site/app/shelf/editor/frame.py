"""The editor's fields for the question that Go Fish asks, with its yes and its no."""

from app.browser import dom
from app.browser.host import listen
from app.sheets.choices import add_entries
from app.shelf.editor.desk import Desk
from app.shelf.editor.pictures import Pictures
from pairs_core.decks import frames
from pairs_core.gofish.decks import DEALING
from pairs_core.play.languages import LANGUAGES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Actions


class FrameFields:
    def __init__(self, desk: Desk, pictures: Pictures) -> None:
        self._desk, self._pictures, self._ready = desk, pictures, dom.by_id("frame-ready")
        self._fields = [dom.by_id("frame-" + name) for name in ("side", "ask", "yes", "no")]
        entries = [[code, f"{name}: {frames.READY[code][0]}"] for code, name in LANGUAGES]
        add_entries(self._ready, entries)
        for option in dom.find_all(self._ready, "option")[1:]:
            option.lang = option.value
        listen(dom.by_id("frame"), "input", lambda _: desk.typed())
        listen(dom.by_id("frame"), "toggle", lambda _: self.draw())
        self.actions: Actions = {"frame-ready": lambda choice: self._take(choice.value)}

    def fill(self) -> None:
        self._ready.value, dom.by_id("frame").open = "", bool(self._desk.draft.frame)
        for field, value in zip(self._fields, self._desk.draft.frame or ["2", "", "", ""]):
            field.value = value

    def read(self) -> None:
        values = [str(field.value) for field in self._fields]
        self._desk.draft.frame = values if any(values[1:]) else []

    def draw(self) -> None:
        """Shows the question and its answers for the first row, just as the game would ask it."""
        if dom.by_id("frame").open:
            own = self._desk.draft.as_own("")
            items = DEALING.as_deck("", own | {"items": own["items"][:1]}).items
            dom.put("frame-sample", "\n".join(items[0][0].exchange).strip() if items else "")

    def follow_languages(self) -> None:
        """A ready question takes the words of the side that is in its language."""
        languages = self._desk.draft.languages
        side = frames.side_for(self._fields[1].value, languages)
        if side:
            self._fields[0].value = side
            self.read()

    def _take(self, code: str) -> None:
        draft = self._desk.draft
        for field, value in zip(self._fields[1:], frames.READY.get(code, ("", "", ""))):
            field.value = value
        self._desk.typed()
        self._desk.finish_typing()

        def place(found: list[str]) -> None:
            if draft is self._desk.draft and code == self._ready.value:
                side = frames.side_in(code, found, self._fields[0].value)
                draft.languages[side] = draft.languages[side] or code
                self._fields[0].value = str(side + 1)
                self._desk.typed()
                self._desk.finish_typing()

        if code:
            self._pictures.find_languages(place)
