"""Joins a game's parts to the shared ones, and starts the page."""

from pyscript import document

from app.browser import dom
from app.browser.host import host, listen, offline, root, window
from app.browser.world import fragment
from app.shell.inputs import Inputs
from app.shell.looks import Looks
from app.shell.loop import Loop
from app.shell.parts import Parts
from app.shell.waits import Waits
from pairs_core.play import text
from pairs_core.saves.store import PREFIX

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from app.browser.dom import Actions, Element, Event
    from app.shell.parts import Controls, Screen, Teller
    from app.shell.result import Result


class Page:
    def __init__(
        self,
        parts: Parts,
        looks: Looks,
        waits: Waits,
        screen: "Screen",
        teller: "Teller",
        controls: "Controls",
    ) -> None:
        self._parts, self._looks, self._controls = parts, looks, controls
        self._begun = False
        text.formats = host.formats
        self._session = session = parts.session
        self.loop = loop = Loop(
            session,
            parts.world.store,
            screen,
            teller,
            waits,
            parts.announcer,
            parts.notice,
            parts.motion,
            parts.late,
        )
        self.actions: Actions = {
            "new": lambda _: loop.deal(session.new_game),
            "undo": lambda _: loop.deal(session.undo),
            "back": lambda _: loop.deal(session.go_back),
            "replay": lambda _: loop.deal(session.replay),
            "redraw": lambda _: None,
            "close": lambda button: button.closest("dialog").close(),
            "dismiss": lambda _: parts.notice.dismiss(),
        }

    def start(
        self,
        join_late: "Callable[[], tuple[Actions, Result]]",
        needs_late: "Callable[[str], bool]" = lambda address: False,
    ) -> None:
        """`join_late` is called once the late code has come.

        `needs_late` says whether an address cannot be opened without it. Such an address then
        goes to the late action "arrive".
        """
        self._needs_late = needs_late
        self._parts.late.first(lambda: self._join(*join_late()))
        self._open_address(self._session.start, self._take_input)
        root.setAttribute("data-started", "")  # if it is not ready, it is only waiting

    def _take_input(self) -> None:
        choice, action = root.getAttribute("data-early-choice"), root.getAttribute("data-early-do")
        if choice:
            name, value = choice.split("=")
            dom.check(name, value)
            self.act(name, document.querySelector(f'[name="{name}"]:checked'))
        if action:
            self.act(action, None)
        for button in self._controls.early_taps():
            self._tap(button)
        Inputs(self.act, self._tap, self._press)
        listen(window, "fault", lambda _: self.loop.recover())
        listen(window, "hashchange", lambda _: self._on_link())
        listen(window, "storage", self._on_storage)
        listen(window, "pageshow", lambda event: self._follow("") if event.persisted else None)
        listen(
            document, "visibilitychange", lambda _: None if document.hidden else self._follow("")
        )
        root.setAttribute("data-state", "ready")
        window.performance.mark("ready")
        self._parts.late.fetch()
        offline.start()

    def _join(self, actions: "Actions", result: "Result") -> None:
        self.actions.update(actions)
        self.loop.result = result
        self._parts.speech.begin()
        if self._begun:
            self.loop.run(self._session.settle)

    def _open_address(self, follow: "Callable[[str], str]", then: "Callable[[], None]") -> None:
        address, late = fragment(), self._parts.late

        def choose() -> str:
            problem = follow(address)
            if late.is_here and not self._begun:
                self._session.settle()
            self._begun = True
            if problem:
                host.setFragment("")
            return problem and text.broken_link(problem)

        def open_it() -> None:
            self.loop.deal(choose)
            if address and "arrive" in self.actions:
                self.act("arrive", address)
            self._looks.when_ready(then)

        if self._needs_late(address):
            late.then(open_it)
        else:
            open_it()

    def _on_link(self) -> None:
        self.loop.run(lambda: self._open_address(self._session.open_link, lambda: None))

    def _on_storage(self, event: "Event") -> None:
        key = event.key or ""
        if key and not event.newValue:
            # Erase removes keys one by one, and following it half-way would put games back.
            self._parts.world.store.changed_elsewhere(key)
        elif not key or key.startswith(PREFIX):
            self._follow(key)

    def _follow(self, key: str) -> None:
        """Another tab has written this key, or ("") may have written any."""
        self.loop.run(lambda: self._catch_up_with(key))

    def _catch_up_with(self, key: str) -> None:
        if self._session.follow():  # all was erased, so an open sheet shows what is gone
            dom.close_sheets()
            self.act("erased", None)
        self._parts.world.store.changed_elsewhere(key)
        self._parts.settings.refresh()

    def act(self, name: str, element: "Element") -> None:
        offline.midGame()
        if not self._begun:
            return
        if name in self.actions:
            self.loop.run(lambda: self.actions[name](element))
        elif not self._parts.late.is_here:
            self._parts.late.then(lambda: self.act(name, element))

    def _tap(self, button: "Element") -> None:
        self._parts.speech.hush()
        self.loop.run(lambda: self._controls.tap(button))

    def _press(self, event: "Event") -> None:
        if event.key not in ("Enter", " "):
            self.loop.run(lambda: self._controls.press(event))
        elif self._session.table.waiting:
            event.preventDefault()
            self._tap(None)
        elif event.target.matches("[tabindex='-1']:not(#result)"):
            self._tap(None)
