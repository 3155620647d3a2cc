"""Times a game that has a clock, and shows its time."""

from pyscript import document

from app.browser import dom
from app.browser.host import Timer, listen, window
from pairs_core.pairs.table import PairsTable
from pairs_core.play.session import Session
from pairs_core.text.pairs import clock_time

_TICK = 200  # milliseconds


class Clock:
    """It runs while the page is visible and no sheet is open, whatever the date does."""

    def __init__(self, session: Session) -> None:
        self._session, self._timer = session, Timer(self.draw)
        self._timed: PairsTable | None = None  # while the clock runs
        self._counted_to = 0
        listen(document, "visibilitychange", lambda _: self.draw() if session.table else None)
        listen(window, "pagehide", lambda _: self._stop())

    def count(self) -> None:
        """Adds the time that has passed to the game. Call it before a move, which may end that."""
        if self._timed:
            now = int(window.performance.now())
            self._timed.add_time(now - self._counted_to)
            self._counted_to = now

    def draw(self) -> None:
        table: PairsTable = self._session.table
        is_needed = table.options["clock"] and table.in_progress and not document.hidden
        if table is not self._timed or not is_needed or dom.sheet_is_open():
            self._stop()
        self.count()
        if is_needed:
            if not (self._timed or dom.sheet_is_open()):
                self._timed, self._counted_to = table, int(window.performance.now())
            self._timer.start(_TICK)
        dom.show("clock", table.options["clock"])
        dom.put("time", clock_time(table.seconds))

    def _stop(self) -> None:
        self.count()
        timed, table, self._timed = self._timed, self._session.table, None
        if timed and table.sitting.key == timed.sitting.key and table.in_progress:
            is_own_copy = table is timed
            table.elapsed = max(table.elapsed, timed.elapsed)  # another tab's may be behind
            if is_own_copy:
                self._session.save()
