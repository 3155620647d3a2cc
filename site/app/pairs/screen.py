"""Draws a table of Pairs."""

from app.browser import dom
from app.browser.host import root, window
from app.pairs.board import FACE_DOWN, Board
from app.pairs.close_up import draw_close_up
from app.pairs.counters import Counters
from app.pairs.today import Today
from app.shell.drawing.looks import Looks
from app.shell.parts import Parts
from app.shell.waits import Waits
from pairs_core import text
from pairs_core.pairs import COLUMNS, SIZES
from pairs_core.pairs.table import PairsTable
from pairs_core.text import pairs as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from app.browser.dom import Element


class PairsScreen:
    def __init__(
        self,
        parts: Parts,
        board: Board,
        looks: Looks,
        waits: Waits,
        today: Today,
        counters: Counters,
    ) -> None:
        self._today, self._counters = today, counters
        self._session, self._board, self._looks = parts.session, board, looks
        self._settings, self._waits = parts.settings, waits
        self._has_played = False
        self._laid: Any = None  # the settings and the shape that the board was laid with

    def home(self) -> "Element":
        return self._board.cards.current

    def lay(self) -> None:
        table = self._session.table
        self._settings.suit_little_ones(table.options["little"])
        dom.flag("table", "data-little", table.options["little"])
        dom.flag("table", "data-face-up", table.is_open)
        dom.flag("table", "data-by-colour", table.by_colour)
        dom.flag("table", "data-homework", False)
        for radio in dom.find_all(dom.by_id("sizes"), "input"):
            radio.checked, radio.disabled = radio.value == str(table.game.pairs), False
        self._looks.use(table)  # another deck may disable some grids
        dom.flag("table", "data-any-shape", table.deck != "cards")
        dom.mark("table", "data-seats", str(len(table.seats)))
        self._counters.lay()
        is_as_at_first = table.solo and (table.deck, table.game.pairs) == ("cards", SIZES[0])
        if self._has_played or not (is_as_at_first and table.sitting.is_ordinary):
            root.removeAttribute("data-first-visit")
        self.lay_board()

    def draw_cards(self) -> None:
        table: PairsTable = self._session.table
        game, ready = table.game, self._looks.ready
        self._board.draw(table.faces() if ready else [FACE_DOWN] * len(game.cards))
        dom.put("turns", str(game.turns))
        dom.put("left", str(game.left))

    def draw(self) -> None:
        table: PairsTable = self._session.table
        game = table.game
        if self._laid[0] != (self._settings["wide"], self._settings["labels"]):
            self.lay_board()
        if not table.was_guided and table.pointed() and not dom.sheet_is_open():
            table.was_guided = True  # the player sees where it points, even if they turn no card
            self._session.save()
        self._has_played = self._has_played or bool(game.flips)
        dom.show("offer", not self._has_played)
        self.draw_cards()
        self._board.cards.draw()
        draw_close_up(table, self._looks)
        if game.flips and self._looks.ready:  # not sooner, as that would delay the start
            self._board.prepare(game.cards)
        dom.flag("grid", "data-waiting", not self._looks.ready)
        dom.flag("grid", "data-clash", table.missed_by_colour)
        self._counters.draw()
        dom.put("status", self._status(table))
        self._today.draw()
        dom.flag("table", "data-computer", not table.seats[table.player].is_person)
        playing = not table.solo and not game.over
        dom.mark(
            "table", "data-colour", str(self._session.colours[table.player]) if playing else None
        )

    def lay_board(self) -> None:
        self._laid = ((self._settings["wide"], self._settings["labels"]), self._shape())
        self._board.lay(self._session, *self._laid[1])
        self._board.label(self._settings["labels"] == "on")

    def must_turn(self) -> bool:
        """Whether the grid no longer suits the screen, which may have been turned."""
        return bool(self._laid) and self._laid[1] != self._shape()

    def _shape(self) -> tuple[int, bool]:
        """Returns the cards in each row of the deal, and whether those rows show as columns.

        A game keeps its rows, so that turning the screen never changes a card's neighbours.
        """
        table: PairsTable = self._session.table
        count, is_cards = len(table.game.cards), table.deck == "cards"
        is_usual = is_cards and table.game.pairs in SIZES and self._settings["wide"] == "off"
        if is_usual or (table.day and table.columns in (0, COLUMNS)):
            return COLUMNS, window.boot.usualColumns(count) != COLUMNS
        if not table.columns:
            table.columns = window.boot.bestColumns(count, is_cards)
        across = window.boot.bestColumns(count, is_cards, table.columns)
        return table.columns, across != table.columns

    def _status(self, table: PairsTable) -> str:
        label = words.deal_label(table)
        parts = [text.with_full_stop(label)] if label else []
        if table.looking:
            parts.append(words.LOOK)
        elif not table.solo and not table.over:
            parts.append(text.whose_turn(self._session.names[table.player]))
        if table.missed_by_colour or (table.shows_colours and not table.game.turns):
            parts = parts[1:] if label else parts  # there is no room for both
            parts.append(words.NOT_ONE_COLOUR if table.game.turns else words.COLOURS_TOO)
        if self._waits.until_a_tap(table):
            parts.append(text.TAP_TO_GO_ON)
        title = self._looks.title
        first = words.with_deck(title) if title else words.FIRST_PROMPT
        first = words.OPEN_PROMPT if table.is_open else first
        return text.running(parts) or ("" if table.game.turns else first)
