"""The editor's fields for the question that Go Fish asks, with its yes and its no."""

from app.browser import dom
from app.browser.host import listen
from app.decks.editor.desk import Desk
from app.sheets.choices import add_entries
from pairs_core.decks.frames import READY
from pairs_core.play.languages import LANGUAGES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Actions


class FrameFields:
    def __init__(self, desk: Desk) -> None:
        self._desk, self._ready = desk, dom.by_id("frame-ready")
        self._fields = [dom.by_id("frame-" + name) for name in ("side", "ask", "yes", "no")]
        add_entries(self._ready, [[code, f"{name}: {READY[code][0]}"] for code, name in LANGUAGES])
        for option in dom.find_all(self._ready, "option")[1:]:
            option.lang = option.value
        listen(dom.by_id("frame"), "input", lambda _: desk.typed())
        self.actions: Actions = {"frame-ready": lambda choice: self._take(choice.value)}

    def fill(self) -> None:
        self._ready.value, dom.by_id("frame").open = "", bool(self._desk.draft.frame)
        for field, value in zip(self._fields, self._desk.draft.frame or ["2", "", "", ""]):
            field.value = value

    def read(self) -> None:
        values = [str(field.value) for field in self._fields]
        self._desk.draft.frame = values if any(values[1:]) else []

    def _take(self, code: str) -> None:
        """A ready frame goes with the side in its language, or gives that language to a side."""
        languages = self._desk.draft.languages
        if code and code in languages:
            self._fields[0].value = str(languages.index(code) + 1)
        side = int(self._fields[0].value) - 1
        languages[side] = languages[side] or code
        for field, value in zip(self._fields[1:], READY.get(code, ("", "", ""))):
            field.value = value
        self._desk.typed()
        self._desk.finish_typing()
