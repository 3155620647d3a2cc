"""Joins the parts of the Pairs page."""

from app.browser.world import browser_world
from app.pairs.board import Board
from app.pairs.controls import PairsControls
from app.pairs.screen import PairsScreen
from app.pairs.teller import PairsTeller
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

_A_LOOK_FOR_EVERYONE = 1000  # milliseconds for which a tap cannot hide a miss from the others


def main() -> None:
    world = browser_world()
    dealer = PairsDealer(world)
    session = Session(world, PAIRS, dealer)
    parts, board = Parts(world, session), Board()

    def lengths(table: Table) -> tuple[int, int | None]:
        if table.waiting != "pause":
            return 0, parts.settings.beat
        return _A_LOOK_FOR_EVERYONE if len(table.seats) > 1 else 0, parts.settings.pause

    def deal(pairs: int) -> None:
        page.loop.deal(lambda: session.new_game({"pairs": pairs}))

    def join_late() -> "tuple[Actions, Result]":
        from app.pairs.late import join

        return join(parts, page.loop, screen, dealer)

    waits = Waits(lengths, parts.speech, parts.late)
    screen = PairsScreen(session, board, waits, dealer.best)
    teller = PairsTeller(session, parts.announcer, parts.sounds)
    page = Page(parts, waits, screen, teller, PairsControls(session, board, waits, parts.motion))
    page.actions["pairs"] = lambda radio: deal(int(radio.value))
    page.actions["new"] = lambda _: deal(session.table.game.pairs)
    page.start(join_late)
