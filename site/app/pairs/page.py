"""Joins the parts of the Pairs page."""

from app.browser.host import listen
from app.browser.world import browser_world
from app.pairs.board import Board
from app.pairs.controls import PairsControls
from app.pairs.screen import WIDE, PairsScreen
from app.pairs.teller import PairsTeller
from app.shell.looks import Looks
from app.shell.page import Page
from app.shell.parts import Parts
from app.shell.waits import Waits
from pairs_core.pairs.dealer import PairsDealer
from pairs_core.pairs.game import PAIRS
from pairs_core.play.session import Session
from pairs_core.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Actions
    from app.shell.result import Result

# Milliseconds.
_A_LOOK_FOR_EVERYONE = 1000  # for which a tap cannot hide a miss from the others
_FIRST_LOOK, _AND_FOR_EACH_PAIR = 2000, 500


def main() -> None:
    world = browser_world()
    dealer = PairsDealer(world)
    session = Session(world, PAIRS, dealer)
    parts = Parts(world, session)
    settings = parts.settings

    def lengths(table: Table) -> tuple[int, int | None]:
        least = _A_LOOK_FOR_EVERYONE if len(table.seats) > 1 else 0
        if not looks.ready:
            return 0, None
        if table.waiting == "look":
            look = _FIRST_LOOK + _AND_FOR_EACH_PAIR * table.options["pairs"]
            return least, settings.pause and look
        return (least, settings.pause) if table.waiting == "pause" else (0, settings.beat)

    def deal(pairs: int | None) -> None:
        """With the deck that is on the table. Any but playing cards is the late code's job."""
        table = session.table
        if table.deck != "cards":
            page.act("deal-deck", pairs)
            return
        options = {"pairs": pairs or table.game.pairs}
        if table.sitting.origin != "daily":  # which may not have allowed the chosen deck
            options["faces"] = "cards"
        page.loop.deal(lambda: session.new_game(options))

    def needs_late(address: str) -> bool:
        start = address[:2000].lower()
        return "deck" in start or "review" in start or session.setup.options["faces"] != "cards"

    def join_late() -> "tuple[Actions, Result]":
        from app.pairs.late import join

        return join(parts, page.loop, screen, looks, board.naming, dealer)

    looks = Looks(parts.late, lambda: page.loop.run(teller.tell_faces))
    waits = Waits(lengths, parts.speech, parts.late)
    board = Board(looks)
    screen = PairsScreen(session, board, looks, settings, waits, dealer.best)
    teller = PairsTeller(session, looks, board.naming, parts.announcer, parts.sounds)
    controls = PairsControls(session, board, looks, waits, parts.motion)
    page: Page = Page(parts, looks, waits, screen, teller, controls)
    page.actions["pairs"] = lambda radio: deal(int(radio.value))
    page.actions["new"] = lambda _: deal(None)
    listen(WIDE, "change", lambda _: page.act("redraw", None))
    page.start(join_late, needs_late)
