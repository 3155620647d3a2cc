"""The screen that hides every hand while the device is passed on."""

from app.browser import dom
from app.browser.host import Timer, listen
from app.shell.drawing import art
from pairs_core.play.session import Session
from pairs_core.text import gofish as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Event

_QUIET = 700  # milliseconds
_CLEAR_OF_TAPS = 36  # pixels
_TAPS_REMEMBERED = 6
_PLACES = ("", "lower", "lowest")


class HandOver:
    """Hides the hands, so that the last player's stray taps or keys cannot show the next one.

    Once a hand is put away, the button appears only after a quiet moment, and never where the
    latest taps fell. Its styles keep it clear of where the pond was. The focus goes to the heading,
    so a key reaches the button only after Tab.
    """

    def __init__(self) -> None:
        self._seat: int | None = None
        self._taps: list[tuple[float, float]] = []
        self._timer = Timer(self._offer)
        listen(dom.by_id("page"), "pointerdown", self._on_pointer)

    def draw(self, session: Session, names: dict[str, str] | None) -> None:
        """`names` has the deck's name for each card, or is None while the deck is loading."""
        table, called = session.table, session.names
        seat = table.handing_to
        dom.show("round", seat is None)
        dom.show("hand-over", seat is not None)
        if seat == self._seat:
            return
        self._seat = seat
        self._timer.stop()
        missed = [] if seat is None or names is None else table.since_last_turn(seat)
        recap = words.paragraphs(missed, called, names)
        dom.put_lines(dom.by_id("recap"), recap)
        dom.show("recap-title", bool(recap))
        if seat is None:
            self._taps = []
            return
        dom.mark("next-token", "data-colour", str(session.colours[seat]))
        dom.by_id("next-token").innerHTML = art.token(session.avatars[seat])
        dom.put("recap-title", words.recap_title(table.has_asked(seat)))
        dom.put_named("pass-to", words.pass_to(called[seat]))
        dom.put("show-hand-words", words.show_cards(called[seat]))
        dom.mark("show-hand", "data-place", "")
        dom.flag("show-hand", "data-held-back", True)
        self._timer.start(_QUIET if self._taps or table.moves else 0)

    def forget(self) -> None:
        """Has the next draw start afresh, as the game or its cards' names have changed."""
        self._seat = -1

    def _on_pointer(self, event: "Event") -> None:
        if event.target.closest("dialog"):  # of a sheet's taps, only the one that closes it matters
            self._taps = []
        self._taps = self._taps[1 - _TAPS_REMEMBERED :] + [(event.clientX, event.clientY)]
        if self._timer.is_running:
            self._timer.start(_QUIET)

    def _offer(self) -> None:
        scores = []
        for place in _PLACES:
            dom.mark("show-hand", "data-place", place)
            box = dom.by_id("show-hand").getBoundingClientRect()
            near = [
                box.left - _CLEAR_OF_TAPS < x < box.right + _CLEAR_OF_TAPS
                and box.top - _CLEAR_OF_TAPS < y < box.bottom + _CLEAR_OF_TAPS
                for x, y in self._taps
            ]
            scores.append(near[::-1])  # the latest tap matters most
        dom.mark("show-hand", "data-place", _PLACES[scores.index(min(scores))])
        dom.flag("show-hand", "data-held-back", False)
