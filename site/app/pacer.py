"""Times a table's waits."""

from pyscript import document

from app.browser import Timer
from app.voice import Voice
from pairs_core.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_LOOK_AGAIN = 400  # milliseconds, while a wait is held up
_MOST_HOLDS_FOR_SPEECH = 40  # some voices never report that they have finished


class Pacer:
    """Play does not go on behind a sheet, in a hidden tab, or over the top of the voice."""

    def __init__(self, voice: Voice, handle: "Callable[[Callable[[], object]], None]") -> None:
        self._voice, self._handle = voice, handle
        self._timer = Timer(self._on_time)
        self._timed: tuple[Table, int, int | None] | None = None
        self._holds = 0

    def time(self, table: Table, milliseconds: int | None) -> None:
        """Wakes the table after so long, or never. Asking again for the same wait does nothing."""
        if self._timed != (table, table.ticket, milliseconds):
            self._timed, self._holds = (table, table.ticket, milliseconds), 0
            if milliseconds is None:
                self._timer.stop()
            else:
                self._timer.start(milliseconds)

    def _on_time(self) -> None:
        assert self._timed
        table, ticket, _ = self._timed
        spoken_over = self._voice.speaking and self._holds < _MOST_HOLDS_FOR_SPEECH
        unwatched = table.waiting != "pause" and document.hidden
        if spoken_over or unwatched or document.querySelector("dialog[open]"):
            self._holds += 1
            self._timer.start(_LOOK_AGAIN)
        else:
            self._handle(lambda: table.wake(ticket))
