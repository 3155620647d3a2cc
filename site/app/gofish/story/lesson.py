"""The pointing hand that teaches a first game."""

from app.browser import dom
from app.gofish.board.board import Board
from app.gofish.choice import Choice
from pairs_core.gofish.staged import StagedTable
from pairs_core.saves.store import Record, Store

_TAUGHT = Record("taught:", lambda value: value is True)


class Lesson:
    """Points at a card, a player or the pond, the first time that each must be tapped.

    For a person with a guide, it points every time.
    """

    def __init__(self, store: Store, choice: Choice, board: Board) -> None:
        self._store, self._choice, self._board = store, choice, board
        self._pointing: tuple[StagedTable, str] | None = None

    def draw(self, table: StagedTable) -> None:
        wanted = "pond" if table.waiting == "fish" else ""
        if table.can_ask and not table.waiting:
            view, chosen = table.view(), self._choice.rank
            ranks = [rank for _, rank in view.sensible(view.legal_asks())]
            # It never points at a hand that plainly lacks the card, while a better card is held.
            wanted = "player" if chosen in ranks and len(table.seats) > 2 else "card"
            self._board.hand.point_at(chosen if chosen in ranks else ranks[0])
        if self._pointing and self._pointing[0] is table and self._pointing[1] != wanted:
            self._store.write(_TAUGHT.member(self._pointing[1]), True)
        if wanted and table.viewer not in table.guided and self._store.read(_TAUGHT.member(wanted)):
            wanted = ""
        self._pointing = (table, wanted) if wanted else None
        dom.mark("table", "data-teach", wanted or None)
