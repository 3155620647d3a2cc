"""Starts the decks' page. Nearly all of it needs the features' code, so it waits for that."""

from app.browser import dom
from app.browser.host import listen, offline, root, window
from app.browser.world import browser_world, read_address
from app.shell.features import Features
from app.shell.input.inputs import Inputs
from app.shell.old_data import OldData
from app.shell.settings import Settings
from app.shell.telling.announcer import Announcer
from app.shell.telling.notice import Notice
from app.shell.telling.speech import Speech
from pairs_core.saves.formats import may_be_old
from pairs_core.saves.store import PREFIX

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Element, Event
    from app.shelf.shelf import Shelf
    from app.shell.telling.voice import Voice


class ShelfPage:
    """Passes input, the address and other tabs' changes to the shelf."""

    def __init__(self) -> None:
        self._world = world = browser_world()
        self._settings = Settings(world.store)
        speech = Speech(self._settings, lambda work: work(voice()))
        notice = Notice(Announcer(speech))
        self._features = features = Features(notice)
        self._old_data = OldData(world, features)

        @features.add()
        def voice() -> "Voice":
            from app.shell.telling.voice import Voice

            return Voice(self._settings, notice.show)

        @features.add("languages")
        def languages() -> object:
            from app.sheets.languages import LanguageSheet

            return LanguageSheet(world)

        @features.add()
        def shelf() -> "Shelf":
            from app.shelf.shelf import Shelf

            return Shelf(world, features, notice, speech)

        self._shelf = shelf
        features.actions["close"] = lambda button: button.closest("dialog").close()
        features.actions["dismiss"] = lambda _: notice.dismiss()

    def start(self) -> None:
        self._features.code.then(lambda: self._old_data.convert_then(self._begin), quietly=True)
        root.setAttribute("data-started", "")  # or boot.js would take a wait for a failure

    def _begin(self) -> None:
        self._world.obey_erasure()
        self._erasure = self._world.last_erasure()
        self._obey_the_lock()
        self._shelf().open()
        Inputs(self._act, lambda _: None, lambda _: None)
        listen(window, "hashchange", self._on_link)
        listen(window, "storage", self._on_storage)
        listen(window, "pageshow", lambda event: self._follow("") if event.persisted else None)
        listen(window, "fault", lambda _: self._recover())
        self._shelf().follow_link(read_address(), self._be_ready)

    def _be_ready(self) -> None:
        pressed = window.boot.pressed  # while Python was loading
        if pressed:
            self._act(pressed.getAttribute("data-do"), pressed)
        root.setAttribute("data-state", "ready")
        window.performance.mark("ready")
        offline.start()

    def _act(self, name: str, element: "Element") -> None:
        if name in self._features.actions:
            self._features.actions[name](element)

    def _on_link(self, event: "Event") -> None:
        if event.newURL == window.location.href:  # otherwise Back has only closed a sheet
            self._shelf().follow_link(read_address(), lambda: None)

    def _on_storage(self, event: "Event") -> None:
        key = event.key or ""
        if not key or key.startswith(PREFIX):
            self._follow(key)

    def _follow(self, key: str) -> None:
        """Catches up with another tab that changed this key. An empty key stands for any key."""
        if not key or may_be_old(key[len(PREFIX) :]):
            self._old_data.convert_then(lambda: self._catch_up_with(key))
        else:
            self._catch_up_with(key)

    def _catch_up_with(self, key: str) -> None:
        if self._erasure != self._world.last_erasure():
            self._erasure = self._world.last_erasure()
            self._world.store.forget()
            self._world.obey_erasure()
            self._features.forget()
            dom.close_sheets()
        self._settings.refresh()
        self._obey_the_lock()
        self._shelf().follow(key[len(PREFIX) :])

    def _obey_the_lock(self) -> None:
        """A child who has only the table must not reach the decks by going back."""
        if self._settings["lock"] == "on":
            window.location.replace("./" + window.location.search)

    def _recover(self) -> None:
        dom.forget_written()
        self._shelf().recover()


def main() -> None:
    ShelfPage().start()
