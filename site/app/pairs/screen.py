"""Draws a table of Pairs."""

from app.browser import dom
from app.pairs.board import Board
from app.shell.waits import Waits
from pairs_core.pairs import words
from pairs_core.pairs.table import PairsTable
from pairs_core.play import text
from pairs_core.play.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from app.browser.dom import Element
    from pairs_core.pairs.table import Face


class PairsScreen:
    """While `past` is set, the board shows those faces: a turn of the review."""

    def __init__(
        self, session: Session, board: Board, waits: Waits, best: "Callable[[int], int | None]"
    ) -> None:
        self._session, self._board, self._waits, self._best = session, board, waits, best
        self.past: list[Face] | None = None
        self._rows: list[Element] = []  # of the scores, by seat
        self._scored: object = None

    def home(self) -> "Element":
        return self._board.cards.current

    def lay(self) -> None:
        session, table = self._session, self._session.table
        self.past = self._scored = None
        self._board.lay(len(table.game.cards), session.names, session.colours)
        dom.check("pairs", table.game.pairs)
        dom.show("numbers", table.solo)
        dom.show("scores", not table.solo)
        dom.show("review-button", table.solo)
        dom.mark("table", "data-seats", str(len(table.seats)))
        dom.flag("table", "data-labelled", table.sitting.origin != "own")
        self._lay_scores(table)

    def draw(self) -> None:
        table: PairsTable = self._session.table
        game = table.game
        self._board.draw(self.past or table.faces())
        dom.put("turns", str(game.turns))
        dom.put("left", str(game.left))
        dom.put("best", str(self._best(game.pairs) or words.NO_BEST))
        dom.put("status", self._status(table))
        dom.show("review", bool(self.past))
        dom.show("summary", not self.past)
        dom.flag("table", "data-reviewing", bool(self.past))
        playing = not table.solo and not game.over
        dom.mark(
            "table", "data-colour", str(self._session.colours[table.player]) if playing else None
        )
        self._draw_scores(table)

    def _lay_scores(self, table: PairsTable) -> None:
        scores, rows = dom.by_id("scores"), {}
        scores.replaceChildren()
        for place in range(0 if table.solo else len(table.seats)):
            seat = (place - table.sitting.first) % len(table.seats)
            row = rows[seat] = dom.make("li", scores)
            row.setAttribute("data-colour", str(self._session.colours[seat]))
            dom.make("span", row, css="token")
            name = self._session.names[seat]
            dom.make("bdi", row, name, "long" if len(name) > 12 else "")
            dom.make("b", row)
        self._rows = [rows[seat] for seat in range(len(rows))]

    def _draw_scores(self, table: PairsTable) -> None:
        game = table.game
        marked = game.winners if game.over else [table.player]
        if self._scored != (game.scores, marked):
            self._scored = (list(game.scores), marked)
            for seat, row in enumerate(self._rows):
                row.lastElementChild.textContent = str(game.scores[seat])
                dom.set_current(row, seat in marked)

    def _status(self, table: PairsTable) -> str:
        label = words.deal_label(table)
        parts = [label + "."] if label else []
        if not table.solo and not table.over:
            parts.append(text.whose_turn(self._session.names[table.player]))
        if self._waits.until_a_tap(table):
            parts.append(text.TAP_TO_GO_ON)
        return " ".join(parts) or ("" if table.game.turns else words.FIRST_PROMPT)
