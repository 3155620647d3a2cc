"""Taps and keys on a table of Pairs."""

from app.browser import dom
from app.pairs.board import Board
from app.pairs.clock import Clock
from app.pairs.teller import PairsTeller
from app.pairs.today import Today
from app.shell.drawing.looks import Looks
from app.shell.parts import Parts
from app.shell.waits import Waits
from pairs_core.pairs.table import PairsTable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Element, Event
    from pairs_core.table import Events


class PairsControls:
    def __init__(
        self,
        parts: Parts,
        board: Board,
        looks: Looks,
        waits: Waits,
        today: Today,
        teller: PairsTeller,
        clock: Clock,
    ) -> None:
        self._session, self._motion, self._today = parts.session, parts.motion, today
        self._board, self._looks, self._waits = board, looks, waits
        self._teller, self._settings, self._clock = teller, parts.settings, clock

    def early_taps(self) -> "list[Element]":
        """The taps made while loading. They were meant for a fresh deal, so count only on one."""
        table, taps = self._session.table, self._board.early_taps()
        return [] if table.moves or table.waiting or table.is_open else taps

    def tap(self, button: "Element") -> "Events":
        position = self._board.cards.place_of(button) if button else None
        if self._session.table.day and not self._session.table.moves:
            self._today.check()
        table: PairsTable = self._session.table
        if position is not None:
            self._board.cards.index = position
        self._clock.count()
        events: Events
        if not self._looks.ready:
            events, answer = [], dom.by_id("grid")
        elif position is not None and self._says_again(table, position):
            return []
        elif table.waiting or position is None:
            events, answer = self._waits.hurry(), dom.by_id("grid")
        else:
            events, answer = table.tap(position), button
        if not events:
            self._motion.nudge(answer)
        return events

    def press(self, event: "Event") -> None:
        self._board.cards.on_key(event)

    def _says_again(self, table: PairsTable, position: int) -> bool:
        """Says a face-up card again, if cards are being said. If so, the tap does nothing else."""
        card = table.turned_up(position)
        face = self._looks.faces.get(card)
        # Where whole moves are read, "Tap to go on" must still be true of a card that is only seen.
        goes_on = (
            table.waiting and self._settings["speech"] == "on" and not (face and face.is_heard)
        )
        return bool(card) and not goes_on and self._teller.say_card(card, True)
