"""Gives a side a recording, from the microphone or from a file."""

from pyscript import document

from app.browser import dom
from app.browser.host import callback, host, listen
from app.shelf.editor.desk import Desk
from app.shell.telling.speech import Speech
from pairs_core.text import editor as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Element
    from pairs_core.shapes import Side


class Recorder:
    """A side keeps its old recording until a new one has been stored."""

    def __init__(self, desk: Desk, speech: Speech) -> None:
        self._desk, self._speech = desk, speech
        self._side: Side | None = None  # the one whose sound is on its way
        self._is_in_view = False  # whether the large card still shows that side
        self._on_start, self._on_sound = callback(self._started), callback(self._take)
        # The microphone must not stay on when its Stop button cannot be seen.
        listen(document, "visibilitychange", lambda _: document.hidden and host.stopRecording())

    def start_or_stop(self, side: "Side") -> None:
        if self._begin(side):
            dom.flag("record", "data-recording", True)
            host.startRecording(self._on_start, self._on_sound)
        else:
            host.stopRecording()

    def stop(self) -> None:
        self._is_in_view = False
        host.stopRecording()

    def read(self, field: "Element", side: "Side") -> None:
        if field.files.length and self._begin(side):
            host.addSound(field, self._on_sound)
        elif field.files.length:
            dom.alert(words.STILL_BUSY)
            field.value = ""  # so that choosing the same file later counts as a change

    def _begin(self, side: "Side") -> bool:
        if self._side is not None:
            return False
        self._side, self._is_in_view = side, True
        self._desk.jobs += 1
        self._speech.hush()
        dom.put("side-said", "")
        dom.put("editor-note", "")
        return True

    def _started(self) -> None:
        dom.put("side-said", words.RECORDING)

    def _take(self, outcome: str, was_cut: bool) -> None:
        side, self._side = self._side, None
        self._desk.jobs -= 1
        dom.flag("record", "data-recording", False)
        problem, said = words.SOUND_PROBLEMS.get(outcome, ""), ""
        if outcome and not problem and side is not None:
            side["sound"], said = outcome, words.SOUND_CUT if was_cut else words.RECORDED
            self._desk.edited()
        dom.put("side-said", said if self._is_in_view else "")
        dom.put("editor-note", problem)
