"""The lock, which leaves a child only the table and Play again. Its styles hide all the rest."""

from pyscript import document

from app.browser import dom
from app.browser.host import Timer, host, listen
from app.shell.settings import Settings
from app.shell.telling.announcer import Announcer
from pairs_core.text import sheets as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Actions, Event

_HOLD, _TIME_TO_READ = 3000, 5000  # milliseconds


class Lock:
    """A long press on the padlock opens it. So does typing a code, for those who cannot hold."""

    def __init__(self, settings: Settings, announcer: Announcer) -> None:
        self._settings, self._announcer = settings, announcer
        self._hold = Timer(self._unlock)
        self._reading = Timer(lambda: dom.put("lock-note", ""))
        dom.from_template("lock-template", document.querySelector("header"))
        padlock = dom.by_id("padlock")
        listen(padlock, "pointerdown", lambda _: self._press())
        listen(padlock, "keydown", self._on_key)
        for kind in ("pointerup", "pointerleave", "pointercancel", "keyup", "blur"):
            listen(padlock, kind, lambda _: self._let_go())
        listen(padlock, "touchend", self._on_lift)
        listen(padlock, "contextmenu", lambda event: event.preventDefault())
        listen(dom.by_id("lock-code"), "input", self._on_typing)
        self.actions: Actions = {
            "lock": lambda _: self._lock(),
            "explain-lock": lambda _: self._explain(),
        }

    def update(self) -> None:
        host.holdInPlace(self._settings["lock"] == "on")
        if self._settings["lock"] == "on":  # another tab may have locked it
            dom.close_sheets()

    def _lock(self) -> None:
        self._settings.choose("lock", "on")
        self.update()
        dom.by_id("menu-button").blur()
        self._explain()

    def _explain(self) -> None:
        dom.put("lock-note", words.HOW_TO_UNLOCK)
        self._reading.start(_TIME_TO_READ)

    def _on_key(self, event: "Event") -> None:
        if event.key in ("Enter", " ") and not event.repeat:
            self._press()

    def _on_lift(self, event: "Event") -> None:
        if self._settings["lock"] == "off":  # the menu's button is now under the finger
            event.preventDefault()

    def _on_typing(self, event: "Event") -> None:
        if event.target.value.endswith(event.target.getAttribute("data-code")):
            self._unlock()
            dom.by_id("menu-button").focus()

    def _press(self) -> None:
        dom.flag("padlock", "data-held", True)
        self._hold.start(_HOLD)

    def _let_go(self) -> None:
        dom.flag("padlock", "data-held", False)
        self._hold.stop()

    def _unlock(self) -> None:
        self._let_go()
        dom.by_id("lock-code").value = ""
        dom.put("lock-note", "")
        self._settings.choose("lock", None)
        self.update()
        self._announcer.say(words.UNLOCKED)
