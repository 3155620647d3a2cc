"""What follows every input: draw, save, count, tell, and wait if the table asks to."""

from pyscript import document

from app.browser import dom
from app.browser.host import callback, host, offline
from app.shell.parts import Parts
from app.shell.waits import Waits
from pairs_core import text
from pairs_core.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from app.browser.dom import Element
    from app.shell.parts import Screen, Teller
    from app.shell.result import Result
    from pairs_core.table import Events


class Loop:
    """Brings the page and the saved game up to date. `result` is the feature that ends a game."""

    def __init__(
        self,
        parts: Parts,
        screen: "Screen",
        teller: "Teller",
        waits: Waits,
        result: "Callable[[], Result]",
    ) -> None:
        self._screen, self._teller, self._waits, self._result = screen, teller, waits, result
        self._session, self._store = parts.session, parts.world.store
        self._announcer, self._notice, self._motion = parts.announcer, parts.notice, parts.motion
        self._features, self._speech, self._body = parts.features, parts.speech, document.body
        self._aids = parts.aids
        self._table: Table | None = None  # the one that is laid
        self._players: object = None  # their names, colours, avatars and guides, as they were laid
        # A tap whose cards are drawn and whose other work is not done: its events, and the focus.
        self._unfinished: tuple[Events, Element] | None = None
        self._on_frame = callback(self.finish)

    def tap(self, move: "Callable[[], Events]") -> None:
        """Makes a move and draws its cards. All the rest waits until they have been painted."""
        self.finish()
        self._speech.hush()
        focused = document.activeElement
        self._unfinished = (move(), focused)
        self._screen.draw_cards()
        host.afterFrame(self._on_frame)

    def finish(self) -> bool:
        """Does any work that the last tap left until after its frame, and says whether it did.

        This comes before any other work, and when the page is hidden, so no move is ever lost.
        """
        unfinished, self._unfinished = self._unfinished, None
        if unfinished:
            self._follow_up(*unfinished)
        return bool(unfinished)

    def run(self, work: "Callable[[], Events | None]") -> None:
        """Does some work, which may return events, and brings the whole page up to date."""

        def do_it() -> None:
            self.finish()
            focused = document.activeElement
            events = work()
            self._follow_up(events if isinstance(events, list) else [], focused)

        if not self._features.decks.is_here and self._session.needs_decks:
            self._features.decks.then(do_it)
        else:
            do_it()

    def deal(self, choose: "Callable[[], str | None]") -> None:
        """Puts another game on the table at the player's request. `choose` may return a notice."""
        self.finish()
        loses_focus = dom.sheet_is_open() or document.activeElement.matches(".undo, .back-to-game")
        dom.close_sheets()
        self._notice.dismiss()
        said = choose()
        self._update([])
        self._keep_address_true()
        is_from_a_link = self._session.table.sitting.origin == "link"
        if is_from_a_link and self._features.code.is_here and not self._session.is_linked:
            host.setFragment("#" + self._session.link_the_table())  # a reload must keep this deal
        if loses_focus:
            self._go_home()
        if said:
            self._notice.show(said)
        self.offer_update()

    def offer_update(self) -> None:
        """Lets a new release take over, unless the reload which that needs would lose something."""
        busy = self._session.table.moves or self._notice.words or dom.sheet_is_open()
        if busy or not self._store.keeping:
            offline.midGame()
        else:
            offline.betweenGames()

    def settle(self) -> None:
        """Counts every game that has ended and is in no record yet, even from an earlier visit."""
        if self._features.code.is_here and self._session.uncounted():
            self._result().count()

    def recover(self) -> None:
        """After a fault: lays the last saved game afresh, says so, and carries on."""
        unfinished, self._unfinished = self._unfinished, None
        if unfinished:  # the move was made, and only drawing it went wrong
            self._session.save()
        dom.forget_written()
        self.run(self._session.recover)
        self._notice.show(text.FAULT)

    def _follow_up(self, events: "Events", focused: "Element") -> None:
        """Updates the page. If that hides or removes the focused element, it moves the focus."""
        self._update(events)
        now = document.activeElement
        if not dom.is_shown(now) or (now == self._body and focused != now):
            self._go_home()

    def _update(self, events: "Events") -> None:
        session, table = self._session, self._session.table
        if events:
            self._motion.end_nudge()
        if events and events[-1].kind != "step":
            session.save()
            offline.midGame()
        arriving, dealt = self._table is None, table is not self._table
        if table.over or (dealt and _ended_unseen(self._table)):
            self.settle()
        if dealt or self._players != self._players_now():
            self._lay(table)
        self._draw(table, bool(events))
        if dealt:
            self._teller.tell_deal(arriving)
            if not arriving and session.undoable is not None:
                self._announcer.say(text.UNDO_OFFERED, aloud=False)
        if events:
            self._teller.tell(events)
            if events[-1].kind == "over":
                self._features.code.then(lambda: self._tell_result(table))
        self._waits.time(table, self.run)
        self._aids.update()

    def _tell_result(self, table: Table) -> None:
        if table is self._session.table:
            self._result().tell()

    def _players_now(self) -> object:
        session = self._session
        return session.names, session.colours, session.avatars, session.table.guided

    def _lay(self, table: Table) -> None:
        self._table, self._players = table, self._players_now()
        self._motion.clear()
        self._announcer.forget()
        self._screen.lay()
        self._keep_address_true()

    def _keep_address_true(self) -> None:
        """Takes a link to any other deal out of the address, or a reload would open that deal."""
        if not self._session.is_linked:
            self._session.forget_link()
            host.setFragment("")

    def _draw(self, table: Table, moved: bool) -> None:
        ended = self._has_result()
        if ended:
            self._result().draw()
        self._screen.draw()
        dom.show("result", ended)
        dom.flag("table", "data-over", ended)
        dom.flag("table", "data-undo", self._session.undoable is not None)
        if table.over or not moved:  # looking for other games is slow, and a move adds none
            away = table.over or not table.sitting.is_ordinary
            dom.flag("table", "data-back", away and self._session.has_waiting)
        dom.flag("table", "data-not-keeping", not self._store.keeping)
        dom.put("not-keeping", "" if self._store.keeping else text.NOT_KEEPING)

    def _go_home(self) -> None:
        (dom.by_id("result") if self._has_result() else self._screen.home()).focus()

    def _has_result(self) -> bool:
        return bool(self._session.table.over and self._features.code.is_here)


def _ended_unseen(table: Table | None) -> bool:
    """Whether the game had ended while its last move was still being shown."""
    return bool(table and table.moves and not (table.in_progress or table.over))
