"""What the pages of both games share: input, saving, focus and notices."""

from pyscript import document
from pyscript.ffi import create_proxy

from app import dom
from app.air import Air, confetti
from app.browser import host, offline, window
from app.double_tap import DoubleTap
from app.pacer import Pacer
from app.settings import Settings
from app.voice import Voice
from pairs_core import text
from pairs_core.saves.store import PREFIX
from pairs_core.session import Session
from pairs_core.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from app.dom import Actions, Element, Event


class Page:
    """Every input ends in `_update`: save the table, draw it, and wait if it asks to.

    A button's `data-do`, or an input's name, is the key of what it does in `actions`.
    """

    def __init__(self, session: Session) -> None:
        self.session = session
        self.settings = Settings(session.store)
        self.voice = Voice(self.settings)
        self.names: list[str] = []
        self.actions: Actions = {
            "new": lambda _: self.deal(session.new_game),
            "replay": lambda _: self.deal(session.replay),
            "back": lambda _: self.deal(session.go_back),
            "close": lambda _: dom.close_sheet(),
            "dismiss": lambda _: dom.show("notice", False),
        }
        self.air = Air()
        self._double_tap = DoubleTap()
        self._pacer = Pacer(self.voice, self.handle)
        self._table: Table | None = None  # the one last drawn
        self._saved_ticket = 0
        self._ended = False
        self._has_sheets = False

    # What each game's page provides.

    def lay_table(self, announce: bool) -> None:
        """Prepares for a different game on the table."""
        raise NotImplementedError

    def draw(self) -> None:
        raise NotImplementedError

    def draw_result(self) -> tuple[str, str, bool]:
        """The result's title and line, and whether it is something to celebrate."""
        raise NotImplementedError

    def summary(self) -> str:
        """The game in words that give nothing away."""
        raise NotImplementedError

    def home(self) -> "Element":
        """Where the focus goes when it has nowhere else to be."""
        raise NotImplementedError

    def on_tap(self, button: "Element") -> None:
        """A tap on the table, on this button or on none."""
        raise NotImplementedError

    def on_key(self, event: "Event") -> bool:
        """Returns whether the key was used."""
        raise NotImplementedError

    def more_actions(self) -> "Actions":
        """Those of the game's own sheets, loaded on first use."""
        raise NotImplementedError

    def act_on_early_input(self) -> None:
        """Does what the player asked for while Python was loading."""
        action = document.documentElement.getAttribute("data-early-action")
        if action:
            self._act(action, None)

    def wait_length(self, wait: str) -> int | None:
        return self.settings.length_of(wait)

    @property
    def waits_for_a_tap(self) -> bool:
        wait = self.session.table.waiting
        return wait is not None and self.wait_length(wait) is None

    @property
    def can_go_back(self) -> bool:
        """Whether a known deal is on the table in place of a game that was set aside."""
        return self.session.table.sitting.origin != "own" and bool(self.session.shelved())

    # The life of the page.

    def start(self) -> None:
        self._report_link(self.session.start(window.location.hash))
        self._update()
        self.act_on_early_input()
        self._update()
        self._listen(dom.by_id("page"), "click", self._on_click)
        self._listen(document, "change", self._on_change)
        self._listen(document, "keydown", self._on_key)
        self._listen(window, "hashchange", self._on_link)
        self._listen(window, "storage", self._on_storage)
        self._listen(window, "pageshow", self._on_storage)
        document.documentElement.setAttribute("data-state", "ready")
        window.performance.mark("ready")
        if not self.session.table.moves:
            self._offer_update()
        offline.start()

    def deal(self, choose: "Callable[[], object]") -> None:
        """Puts another game on the table at the player's request."""
        dom.close_sheet()
        dom.show("notice", False)
        choose()
        self._update()
        if not self.session.table.moves:
            self._offer_update()

    def notice(self, words: str) -> None:
        dom.put("notice-text", words)
        dom.show("notice", True)
        self.voice.say(words)

    def handle(self, work: "Callable[[], object]") -> None:
        """Does some work and then updates the page, without letting the focus fall off it."""
        focused = document.activeElement
        work()
        self._update()
        if _is_gone(focused):
            now = document.activeElement
            if now == document.body or _is_gone(now):
                (dom.by_id("result") if self.session.table.over else self.home()).focus()

    def _listen(self, target: "Element", kind: str, handler: "Callable[[Event], None]") -> None:
        target.addEventListener(kind, create_proxy(handler))

    def _offer_update(self) -> None:
        # A new release takes over with a reload, which would lose whatever is not being kept.
        if self.session.store.keeping:
            offline.betweenGames()

    def _update(self) -> None:
        session, table = self.session, self.session.table
        if table is not self._table:
            self._change_table(table)
        elif table.ticket != self._saved_ticket:
            session.save()
            offline.midGame()
        self._saved_ticket = table.ticket
        self.draw()
        dom.show("result", table.over)
        dom.flag("table", "data-over", table.over)
        if table.over:
            self._show_result()
        dom.put("not-keeping", "" if session.store.keeping else text.NOT_KEEPING)
        self._pacer.time(table, self.wait_length(table.waiting) if table.waiting else None)

    def _change_table(self, table: Table) -> None:
        first, self._table = self._table is None, table
        self._ended = table.over
        self.names = text.names(table.sitting)
        self.air.clear()
        self.voice.forget()
        self.lay_table(not first or table.in_progress)
        # The address names a deal only while it is on the table, so that a reload stays put.
        if window.location.hash and not self.session.is_linked(window.location.hash):
            host.clearFragment()

    def _show_result(self) -> None:
        title, line, happy = self.draw_result()
        dom.put("result-title", title)
        dom.put("result-line", line)
        if not self._ended:
            self._ended = True
            self.voice.say(f"{title} {line}")
            self.voice.play("win" if happy else "match")
            dom.by_id("result").focus()
            host.persist()
            if happy:
                self.air.animate(confetti)

    # Input.

    def _act(self, name: str, element: "Element") -> None:
        if name not in self.actions and not self._has_sheets:
            from app.sheets import common_actions

            self._has_sheets = True
            self.actions.update(common_actions(self))
            self.actions.update(self.more_actions())
        if name in self.actions:
            self.actions[name](element)

    def _on_click(self, event: "Event") -> None:
        target = event.target
        button = target.closest("button")
        if self._double_tap.is_stray(event, button):
            return
        action = button and button.getAttribute("data-do")
        if action:
            offline.midGame()
            self.handle(lambda: self._act(action, button))
        elif target.matches("main, main :not(#notice, #notice *)"):
            self.voice.interrupt()
            self.handle(lambda: self.on_tap(button))
        elif target.tagName == "DIALOG" and not _is_inside(event, target):
            target.close()

    def _on_change(self, event: "Event") -> None:
        target = event.target
        self.handle(lambda: self._act(target.name, target))

    def _on_key(self, event: "Event") -> None:
        if event.altKey or event.ctrlKey or event.metaKey:
            return
        target, presses = event.target, event.key in ("Enter", " ")
        if presses and event.repeat and not target.closest("input, select"):
            event.preventDefault()  # a held key counts once
        elif not target.closest("dialog"):
            # Enter or Space ends a wait from anywhere but a control that has its own job.
            if presses and self.session.table.waiting and not target.closest("a, button"):
                event.preventDefault()
                self.handle(self.session.table.hurry)
            elif not presses:
                self.handle(lambda: self.on_key(event))

    def _on_link(self, event: "Event") -> None:
        fragment = window.location.hash
        self.handle(lambda: self.deal(lambda: self._report_link(self.session.open_link(fragment))))

    def _report_link(self, problem: str) -> None:
        if problem:
            host.clearFragment()
            self._update()
            self.notice(text.broken_link(problem))

    def _on_storage(self, event: "Event") -> None:
        key = (event.key or "") if event.type == "storage" else ""
        if not key or key.startswith(PREFIX):
            self.session.store.changed_elsewhere(key)
            self.settings.refresh()
            self.handle(self.session.follow)


def _is_gone(element: "Element") -> bool:
    return bool(element and not element.matches("html :not([hidden], [hidden] *)"))


def _is_inside(event: "Event", element: "Element") -> bool:
    box = element.getBoundingClientRect()
    return bool(box.left <= event.clientX <= box.right and box.top <= event.clientY <= box.bottom)
