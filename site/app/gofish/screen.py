"""Draws a table of Go Fish."""

from app.browser import dom
from app.gofish.choice import Choice
from app.gofish.hand import Hand
from app.gofish.hand_over import HandOver
from app.gofish.seats import Seats
from app.shell.waits import Waits
from pairs_core.gofish import View, words
from pairs_core.gofish.table import GoFishTable
from pairs_core.play import text
from pairs_core.play.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from app.browser.dom import Element


class GoFishScreen:
    def __init__(self, session: Session, choice: Choice, waits: Waits) -> None:
        self._session, self._choice, self._waits = session, choice, waits
        self.hand = Hand()
        self._hand_over = HandOver()

    def home(self) -> "Element":
        if self._session.table.handing_to is not None:
            return dom.by_id("pass-to")
        return self.hand.keys.current or dom.by_id("prompt")

    def when_drawn(self, work: "Callable[[], object]") -> None:
        work()

    def lay(self) -> None:
        self._choice.clear()
        self._hand_over.forget()
        self._seat_players()

    def draw(self) -> None:
        session, choice = self._session, self._choice
        table: GoFishTable = session.table
        view, hint = table.view(), choice.hint
        if table.viewer != self.seats.viewer:
            self._seat_players()
        self.hand.hold(view.hand)
        self.hand.offer(table.can_ask, choice.rank, hint[1] if hint else "")
        playing = None if view.over or table.waiting == "hand-over" else view.turn
        self.seats.draw(view, playing, choice.rank_to_ask(table), hint[0] if hint else None)
        dom.mark("hint", "aria-disabled", "false" if table.can_ask else "true")
        dom.put("prompt", self.prompt())
        dom.flag("prompt", "data-yours", table.can_ask)
        dom.show("play", not table.over)
        dom.flag("table", "data-begun", table.in_progress)
        self._draw_middle(table, view)
        self._hand_over.draw(table, session.names, session.colours)

    def prompt(self) -> str:
        table = self._session.table
        name = self._session.names[table.game.turn]
        if table.can_ask:
            return self._choice.advice or words.prompt(name)
        # Naming the next person would invite a look while this hand is still showing.
        now = words.HIDING_SOON if table.waiting == "hand-over" else text.whose_turn(name)
        return f"{now} {text.TAP_TO_GO_ON}" if self._waits.until_a_tap(table) else now

    def _seat_players(self) -> None:
        session, table = self._session, self._session.table
        self.hand.clear()
        self.seats = Seats(
            table.sitting, session.names, session.colours, session.faces, table.viewer
        )

    def _draw_middle(self, table: GoFishTable, view: View) -> None:
        dom.put("pond-count", str(view.pond_count))
        dom.mark("pond", "aria-label", words.pond_label(view.pond_count))
        dom.flag("pond", "data-empty", not view.pond_count)
        exchange = table.latest_exchange()
        self.seats.speak([] if view.over or table.handing_to is not None else exchange)
        dom.put("deal-label", text.ORIGIN_LABELS[table.sitting.origin])
        said = words.sentences(exchange, self._session.names)
        dom.put("said", " ".join(said[:4]) or words.aim(table.game))
