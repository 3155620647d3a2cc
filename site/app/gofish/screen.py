"""Draws a table of Go Fish."""

from app.browser import dom
from app.gofish.board.board import Board
from app.gofish.board.hand_over import HandOver
from app.gofish.choice import Choice
from app.shell.drawing.looks import Looks
from app.shell.waits import Waits
from pairs_core import text
from pairs_core.gofish import View
from pairs_core.gofish.staged import StagedTable
from pairs_core.play.session import Session
from pairs_core.text import gofish as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from app.browser.dom import Element
    from app.gofish.hints import Hints
    from app.gofish.story.story import Story


class GoFishScreen:
    """Draws Go Fish. `story` gives the feature with its pictures, or None until that arrives."""

    def __init__(
        self,
        session: Session,
        board: Board,
        choice: Choice,
        looks: Looks,
        waits: Waits,
        story: "Callable[[], Story | None]",
        hints: "Callable[[], Hints]",
    ) -> None:
        self._session, self._choice, self._looks, self._waits = session, choice, looks, waits
        self.board, self._hand_over = board, HandOver()
        self._story, self._hints = story, hints
        self._guided_at = -1  # the number of moves when a guide last made its suggestion

    def home(self) -> "Element":
        if self._session.table.handing_to is not None:
            return dom.by_id("pass-to")
        return self.board.hand.keys.current or dom.by_id("prompt")

    def lay(self) -> None:
        self._choice.clear()
        self._guided_at = -1
        self._looks.use(self._session.table)
        self.board.pond.clear()
        dom.flag("table", "data-no-pond", not self._session.table.game.stock)
        self.lay_faces()

    def lay_faces(self) -> None:
        self._hand_over.forget()
        faces = self._looks.faces.values()
        dom.flag("table", "data-worded", any(f.kind == "word" or f.is_captioned for f in faces))
        self.board.seat_players()

    def draw_cards(self) -> None:
        table: StagedTable = self._session.table
        if self._looks.ready and table.viewer == self.board.seats.viewer:
            waiting = table.waiting
            dom.mark("table", "data-waiting", waiting)
            if waiting == "show":  # an ask only dims the hand, and its cards move in later steps
                self.board.hand.offer(False, "", "")
            else:
                self._draw_hand(table)

    def draw(self) -> None:
        session, choice = self._session, self._choice
        table: StagedTable = session.table
        if table.viewer != self.board.seats.viewer:
            self.board.seat_players()
        self._hand_over.draw(session, self._looks.names if self._looks.ready else None)
        view, waiting = table.sight(), table.waiting if self._looks.ready else "faces"
        self.board.pond.draw(view.pond_count, waiting == "fish")
        dom.mark("table", "data-waiting", waiting)
        dom.show("play", not table.over)
        if not self._looks.ready:
            return
        self._draw_hand(table)
        self._guide(table)
        self.board.hand.keys.draw()
        between = view.over or waiting == "hand-over"
        hinted = choice.hint[0] if choice.hint else None
        self.board.seats.draw(
            view, None if between else view.turn, choice.rank_to_ask(table), hinted
        )
        dom.mark("hint", "aria-disabled", "false" if table.can_ask else "true")
        dom.put("said", self._said(table, view))
        dom.put("prompt", self.prompt())
        dom.flag("prompt", "data-yours", table.can_ask or waiting == "fish")
        dom.flag("table", "data-begun", table.in_progress)
        dom.flag("round", "data-dealing", waiting == "deal")
        if story := self._story():
            story.draw(table)

    def awaits_a_tap(self) -> bool:
        return self._waits.until_a_tap(self._session.table)

    def prompt(self) -> str:
        table: StagedTable = self._session.table
        name, waiting, hand = self._session.names[table.game.turn], table.waiting, self.board.hand
        if table.can_ask:
            usual = words.prompt(name, table.game.asks)
            return self._choice.advice or (words.TAP_A_CARD if hand.open_family else usual)
        if table.is_showing and self.awaits_a_tap():
            return text.TAP_TO_GO_ON
        if table.is_showing:
            return words.TAP_THE_POND if waiting == "fish" else ""
        # Naming the next person would invite a look while this hand is still showing.
        now = words.HIDING_SOON if waiting == "hand-over" else text.whose_turn(name)
        return text.running([now, text.TAP_TO_GO_ON if self.awaits_a_tap() else ""])

    def _guide(self, table: StagedTable) -> None:
        is_ready = table.can_ask and not table.waiting and self._story()
        if is_ready and table.viewer in table.guided and self._guided_at != len(table.game.moves):
            self._guided_at = len(table.game.moves)
            self._hints().suggest()
            self._draw_hand(table)

    def _said(self, table: StagedTable, view: View) -> str:
        names, exchange = self._looks.names, table.latest_exchange()
        if table.fished_while_away():
            return words.fished_last_time(table.fished_while_away(), names)
        if table.waiting == "deal" and not view.events:
            return words.dealt(table.game, text.ORIGIN_LABELS[table.sitting.origin])
        events = exchange or (view.events[-1:] if table.waiting == "deal" else [])
        return text.running(words.sentences(events, self._session.names, names, view.pond_count))

    def _draw_hand(self, table: StagedTable) -> None:
        seat, choice, held = table.viewer, self._choice, table.hand()
        if seat is not None:
            going = [card for card in table.cards_of(seat) if card not in held]
            self.board.hand.hold(held, table.fished_by(seat), going)
        self.board.hand.offer(table.can_ask, choice.rank, choice.rank if choice.hint else "")
