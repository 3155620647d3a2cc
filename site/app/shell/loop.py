"""What follows every input: save, draw, tell, and wait if the table asks to."""

from pyscript import document

from app.browser import dom
from app.browser.host import host, offline
from app.browser.world import fragment
from app.shell.announcer import Announcer
from app.shell.late_code import LateCode
from app.shell.motion import Motion
from app.shell.notice import Notice
from app.shell.waits import Waits
from pairs_core.play import text
from pairs_core.play.session import Session
from pairs_core.saves.store import Store
from pairs_core.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from app.shell.parts import Screen, Teller
    from app.shell.result import Result
    from pairs_core.table import Events


class Loop:
    """`result` is None until the late code has come. A game that ends sooner waits for it."""

    def __init__(
        self,
        session: Session,
        store: Store,
        screen: "Screen",
        teller: "Teller",
        waits: Waits,
        announcer: Announcer,
        notice: Notice,
        motion: Motion,
        late: LateCode,
    ) -> None:
        self._session, self._store, self._screen, self._teller = session, store, screen, teller
        self._waits, self._announcer, self._notice, self._motion = waits, announcer, notice, motion
        self._late, self._body = late, document.body
        self.result: Result | None = None
        self._table: Table | None = None  # the one that is laid, and its players
        self._players: object = None

    def run(self, work: "Callable[[], Events | None]") -> None:
        """Does some work, which may return events, and updates the page. The focus stays on it."""
        focused = document.activeElement
        events = work()
        self._update(events if isinstance(events, list) else [])
        now = document.activeElement
        if not dom.is_shown(now) or (now == self._body and focused != now):
            self._go_home()

    def deal(self, choose: "Callable[[], str | None]") -> None:
        """Puts another game on the table at the player's request. `choose` may return a notice."""
        loses_focus = dom.sheet_is_open() or document.activeElement.matches(".undo, .back-to-game")
        dom.close_sheets()
        self._notice.dismiss()
        said = choose()
        self._update([])
        if self._session.table.sitting.origin == "link" and self._late.is_here and not fragment():
            host.setFragment("#" + self._session.fragment)  # so that a reload stays put
        if loses_focus:
            self._go_home()
        if said:
            self._notice.show(said)
        self.offer_update()

    def offer_update(self) -> None:
        """A new release takes over with a reload, so not while that would lose anything."""
        busy = self._session.table.moves or self._notice.words or dom.sheet_is_open()
        if busy or not self._store.keeping:
            offline.midGame()
        else:
            offline.betweenGames()

    def recover(self) -> None:
        """After a fault: lays the last saved game afresh, says so, and carries on."""
        dom.forget_written()
        self.run(self._session.recover)
        self._notice.show(text.FAULT)

    def _update(self, events: "Events") -> None:
        session, table = self._session, self._session.table
        if events:
            self._motion.end_nudge()
        if events and events[-1].kind != "step":
            session.save()
            offline.midGame()
        arriving, dealt = self._table is None, table is not self._table
        if self.result and (table.over or (dealt and _ended_unseen(self._table))):
            session.settle()
        if dealt or self._players != (session.names, session.colours, session.faces):
            self._lay(table)
        self._draw(table, bool(events))
        if dealt:
            self._teller.tell_deal(arriving)
            if not arriving and session.undoable is not None:
                self._announcer.say(text.UNDO_OFFERED, aloud=False)
        if events:
            self._teller.tell(events)
            if events[-1].kind == "over":
                self._late.then(lambda: self._tell_result(table))
        self._waits.time(table, self.run)

    def _tell_result(self, table: Table) -> None:
        if self.result and table is self._session.table:
            self.result.tell()

    def _lay(self, table: Table) -> None:
        session = self._session
        self._table, self._players = table, (session.names, session.colours, session.faces)
        self._motion.clear()
        self._announcer.forget()
        self._screen.lay()
        # The address names a deal only while it is on the table, so that a reload stays put.
        if fragment() and not session.is_linked(fragment()):
            host.setFragment("")

    def _draw(self, table: Table, moved: bool) -> None:
        ended = table.over and self.result is not None
        self._screen.draw()
        dom.show("result", ended)
        dom.flag("table", "data-over", ended)
        if table.over and self.result:
            self.result.draw()
        dom.flag("table", "data-undo", self._session.undoable is not None)
        if table.over or not moved:  # finding out is slow, and a move does not change the answer
            away = table.over or table.sitting.origin != "own"
            dom.flag("table", "data-back", away and self._session.has_waiting)
        dom.flag("table", "data-not-keeping", not self._store.keeping)
        dom.put("not-keeping", "" if self._store.keeping else text.NOT_KEEPING)

    def _go_home(self) -> None:
        ended = self._session.table.over and self.result
        (dom.by_id("result") if ended else self._screen.home()).focus()


def _ended_unseen(table: Table | None) -> bool:
    """Whether its last move was made, and was still being shown."""
    return bool(table and table.moves and not (table.in_progress or table.over))
