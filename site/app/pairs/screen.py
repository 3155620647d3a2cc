"""Draws a table of Pairs."""

from app.browser import dom
from app.browser.host import window
from app.pairs.board import FACE_DOWN, Board
from app.shell.drawing import art
from app.shell.drawing.looks import Looks
from app.shell.parts import Parts
from app.shell.waits import Waits
from pairs_core import text
from pairs_core.pairs import COLUMNS
from pairs_core.pairs.records import best_record
from pairs_core.pairs.table import PairsTable
from pairs_core.text import pairs as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Element
    from pairs_core.pairs.table import Shown

WIDE = window.matchMedia("(min-width: 560px) and (min-aspect-ratio: 5/4)")


class PairsScreen:
    """Draws Pairs. While the review sets `past`, the board shows that earlier turn."""

    def __init__(self, parts: Parts, board: Board, looks: Looks, waits: Waits) -> None:
        self._session, self._board, self._looks = parts.session, board, looks
        self._settings, self._store, self._waits = parts.settings, parts.world.store, waits
        self.past: list[Shown] | None = None
        self._rows: list[Element] = []  # of the scores, by seat
        self._scored: object = None

    def home(self) -> "Element":
        return self._board.cards.current

    def lay(self) -> None:
        table = self._session.table
        self.past = self._scored = None
        self._lay_board(table)
        for radio in dom.find_all(dom.by_id("sizes"), "input"):
            radio.checked, radio.disabled = radio.value == str(table.game.pairs), False
        dom.show("keep-deck", False)
        self._looks.use(table)  # another deck may disable some grids, or offer to be kept
        dom.flag("table", "data-any-shape", table.deck != "cards")
        dom.show("numbers", table.solo)
        dom.show("scores", not table.solo)
        dom.show("review-button", table.solo)
        dom.mark("table", "data-seats", str(len(table.seats)))
        dom.flag("table", "data-labelled", not table.sitting.is_ordinary)
        self._lay_scores(table)

    def draw_cards(self) -> None:
        table: PairsTable = self._session.table
        game, ready = table.game, self._looks.ready
        self._board.draw((self.past or table.faces()) if ready else [FACE_DOWN] * len(game.cards))
        dom.put("turns", str(game.turns))
        dom.put("left", str(game.left))

    def draw(self) -> None:
        table: PairsTable = self._session.table
        game = table.game
        if self._columns(table) != self._board.cards.columns:
            self._lay_board(table)
        self.draw_cards()
        self._board.cards.draw()
        if game.flips and self._looks.ready:  # not sooner, as that would delay the start
            self._board.prepare(game.cards)
        dom.flag("grid", "data-waiting", not self._looks.ready)
        dom.put("best", str(self._store.read(best_record(game.pairs, table.deck)) or words.NO_BEST))
        dom.put("status", self._status(table))
        dom.show("review", bool(self.past))
        dom.show("summary", not self.past)
        dom.flag("table", "data-reviewing", bool(self.past))
        playing = not table.solo and not game.over
        dom.mark(
            "table", "data-colour", str(self._session.colours[table.player]) if playing else None
        )
        self._draw_scores(table)

    def _columns(self, table: PairsTable) -> int:
        on_its_side = table.game.pairs == 12 and self._settings["wide"] == "on" and WIDE.matches
        return 6 if on_its_side else COLUMNS

    def _lay_board(self, table: PairsTable) -> None:
        session, count, columns = self._session, len(table.game.cards), self._columns(table)
        self._board.lay(count, columns, session.names, session.colours, session.avatars)

    def _lay_scores(self, table: PairsTable) -> None:
        scores, rows = dom.by_id("scores"), {}
        scores.replaceChildren()
        for place in range(0 if table.solo else len(table.seats)):
            seat = (place - table.sitting.first) % len(table.seats)
            row = rows[seat] = dom.make("li", scores)
            row.setAttribute("data-colour", str(self._session.colours[seat]))
            dom.make("span", row, css="token").innerHTML = art.token(self._session.avatars[seat])
            name = self._session.names[seat]
            dom.make("bdi", row, name, "long" if len(name) > 8 else "")
            dom.make("b", row)
        self._rows = [rows[seat] for seat in range(len(rows))]

    def _draw_scores(self, table: PairsTable) -> None:
        game = table.game
        marked = game.winners if game.over else [table.player]
        mood = table.mood
        if self._scored != (game.scores, marked, mood):
            self._scored = (list(game.scores), marked, mood)
            for seat, row in enumerate(self._rows):
                row.lastElementChild.textContent = str(game.scores[seat])
                dom.set_current(row, seat in marked)
                dom.set_attribute(
                    row.firstElementChild, "data-mood", mood if seat in marked else None
                )

    def _status(self, table: PairsTable) -> str:
        label = words.deal_label(table)
        parts = [text.with_full_stop(label)] if label else []
        if table.looking:
            parts.append(words.LOOK)
        elif not table.solo and not table.over:
            parts.append(text.whose_turn(self._session.names[table.player]))
        if self._waits.until_a_tap(table):
            parts.append(text.TAP_TO_GO_ON)
        title = self._looks.title
        first = words.with_deck(title) if title else words.FIRST_PROMPT
        return text.running(parts) or ("" if table.game.turns else first)
