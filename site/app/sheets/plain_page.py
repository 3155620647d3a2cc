"""A page with no game. It passes input, the address and other tabs' changes to its content."""

from app.browser import dom
from app.browser.host import listen, offline, root, window
from app.browser.world import browser_world, read_address
from app.shell.features import Download, Features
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
    from collections.abc import Callable
    from typing import Protocol

    from app.browser.dom import Element, Event
    from app.shell.telling.voice import Voice
    from pairs_core.links import Link

    class Content(Protocol):
        def open(self) -> None:
            """Prepares the page, before any address is followed."""

        def follow_link(self, link: Link, then: Callable[[], object]) -> None:
            """Shows what the address asks for, and then calls `then`."""

        def follow(self, name: str) -> None:
            """Another tab has changed the record with this name, or any if it is ""."""

        def recover(self) -> None:
            """Something has gone wrong in a call from the browser."""


class PlainPage:
    def __init__(self) -> None:
        self.world = world = browser_world()
        self.settings = Settings(world.store)
        self.speech = Speech(
            self.settings, lambda work: features.code.then(lambda: work(voice()), quietly=True)
        )
        self.announcer = Announcer(self.speech)
        self.notice = Notice(self.announcer)
        features: Features = Features(self.notice)
        self.features, self._old_data = features, OldData(world, features)

        @features.add()
        def voice() -> "Voice":
            from app.shell.telling.voice import Voice

            return Voice(self.settings, self.notice.show)

        @features.add("languages")
        def languages() -> object:
            from app.sheets.languages import LanguageSheet

            return LanguageSheet(world)

        features.actions["close"] = lambda button: button.closest("dialog").close()
        features.actions["dismiss"] = lambda _: self.notice.dismiss()

    def start(self, content: "Callable[[], Content]", code: Download) -> None:
        """`content` is a feature, which is made once its `code` is here."""
        self._content = content
        code.then(lambda: self._old_data.convert_then(self._begin), quietly=True)
        root.setAttribute("data-started", "")  # or boot.js would take a wait for a failure

    def act(self, name: str, element: "Element") -> None:
        actions = self.features.actions
        if name in actions:
            self.features.when_able_to(name, lambda: actions[name](element))

    def tap(self, button: "Element") -> None:
        """A tap on the table that is not for an action."""

    def follow_settings(self) -> None:
        """This is called at the start, and whenever another tab may have changed them."""

    def _begin(self) -> None:
        self.world.obey_erasure()
        self._erasure = self.world.last_erasure()
        self.settings.refresh()
        self.follow_settings()
        self._content().open()
        Inputs(self.act, self.tap, lambda _: None)
        listen(window, "hashchange", self._on_link)
        listen(window, "storage", self._on_storage)
        listen(window, "pageshow", lambda event: self._follow("") if event.persisted else None)
        listen(window, "fault", lambda _: self._recover())
        self._content().follow_link(read_address(), self._be_ready)

    def _be_ready(self) -> None:
        pressed = window.boot.pressed  # while Python was loading
        if pressed:
            self.act(pressed.getAttribute("data-do"), pressed)
        root.setAttribute("data-state", "ready")
        window.performance.mark("ready")
        self.features.code.then(self.follow_settings, quietly=True)
        offline.start()

    def _on_link(self, event: "Event") -> None:
        if event.newURL == window.location.href:  # otherwise Back has only closed a sheet
            self._content().follow_link(read_address(), lambda: None)

    def _on_storage(self, event: "Event") -> None:
        key = event.key or ""
        if not key or key.startswith(PREFIX):
            self._follow(key)

    def _follow(self, key: str) -> None:
        """Catches up with another tab that changed this key. An empty key stands for any key."""
        if not key or may_be_old(key[len(PREFIX) :]):
            self._old_data.convert_then(lambda: self._catch_up_with(""))
        else:
            self._catch_up_with(key)

    def _catch_up_with(self, key: str) -> None:
        if self._erasure != self.world.last_erasure():
            self._erasure = self.world.last_erasure()
            self.world.store.forget()
            self.world.obey_erasure()
            self.features.forget()
            dom.close_sheets()
        self.world.store.changed_elsewhere(key)
        self.settings.refresh()
        self.follow_settings()
        self._content().follow(key[len(PREFIX) :])

    def _recover(self) -> None:
        dom.forget_written()
        self._content().recover()
