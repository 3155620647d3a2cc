"""Times a table's waits, and ends them early for a tap."""

from pyscript import document

from app.browser import dom
from app.browser.host import Timer
from app.shell.telling.speech import Speech
from pairs_core.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from pairs_core.table import Events

    Run = Callable[[Callable[[], Events | None]], None]

_LOOK_AGAIN = 400  # milliseconds, while a wait is held up
_MOST_HOLDS_FOR_SPEECH = 40  # some voices never report that they have finished


class Waits:
    """Times waits. Each is extended while a sheet is open, the tab is hidden or a voice speaks.

    `lengths` gives the least and the usual milliseconds of a table's wait. The usual is None if
    only a tap ends it.
    """

    def __init__(self, lengths: "Callable[[Any], tuple[int, int | None]]", speech: Speech) -> None:
        self._lengths, self._speech = lengths, speech
        self._timer, self._least = Timer(self._on_time), Timer(lambda: None)
        self._timed: tuple[Table, int, tuple[int, int | None]] | None = None
        self._holds = 0

    def until_a_tap(self, table: Table) -> bool:
        return table.waiting is not None and self._lengths(table)[1] is None

    def time(self, table: Table, run: "Run") -> None:
        """Has `run` wake the table when its wait is up. The same wait is not timed twice."""
        least, usual = lengths = self._lengths(table) if table.waiting else (0, None)
        if self._timed == (table, table.ticket, lengths):
            return
        self._timed, self._run, self._holds = (table, table.ticket, lengths), run, 0
        if least:
            self._least.start(least)
        else:
            self._least.stop()
        if usual is None:
            self._timer.stop()
        else:
            self._timer.start(max(least, usual))

    def hurry(self) -> "Events":
        return [] if self._least.is_running else self._wake(self._timed)

    def _wake(self, timed: "tuple[Table, int, object] | None") -> "Events":
        return timed[0].wake(timed[1]) if timed else []

    def _on_time(self) -> None:
        assert self._timed
        spoken_over = self._speech.busy and self._holds < _MOST_HOLDS_FOR_SPEECH
        unwatched = self._timed[0].waiting != "pause" and document.hidden
        if spoken_over or unwatched or dom.sheet_is_open():
            self._holds += 1
            self._timer.start(_LOOK_AGAIN)
        else:
            timed = self._timed  # the loop may first finish a tap, which times another wait
            self._run(lambda: self._wake(timed))
