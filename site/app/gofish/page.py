"""Joins the parts of the Go Fish page."""

from app.browser.world import browser_world
from app.gofish.choice import Choice
from app.gofish.controls import GoFishControls
from app.gofish.screen import GoFishScreen
from app.gofish.teller import GoFishTeller
from app.shell.looks import Looks
from app.shell.page import Page
from app.shell.parts import Parts
from app.shell.waits import Waits
from pairs_core.gofish.dealer import GoFishDealer
from pairs_core.gofish.game import GO_FISH
from pairs_core.play.session import Session
from pairs_core.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Actions
    from app.shell.result import Result

# Thinking leaves time for the last cards to travel, and a hand-over for a last look.
_HALF_BEATS = {"answer": 2, "think": 3, "hand-over": 4}


def main() -> None:
    world = browser_world()
    session = Session(world, GO_FISH, GoFishDealer(world))
    parts, choice = Parts(world, session), Choice()
    settings, announcer, motion = parts.settings, parts.announcer, parts.motion

    def lengths(table: Table) -> tuple[int, int | None]:
        return 0, settings.beat and settings.beat * _HALF_BEATS[str(table.waiting)] // 2

    def needs_late(address: str) -> bool:
        return "deck" in address[:2000].lower() or session.setup.options["faces"] != "cards"

    def join_late() -> "tuple[Actions, Result]":
        from app.gofish.late import join

        return join(parts, page.loop, controls, looks)

    looks = Looks(parts.late, lambda: page.act("redraw", None))
    waits = Waits(lengths, parts.speech, parts.late)
    screen = GoFishScreen(session, choice, waits)
    teller = GoFishTeller(session, screen, settings, announcer, parts.sounds, motion)
    controls = GoFishControls(session, screen, choice, waits, announcer, motion)
    page = Page(parts, waits, screen, teller, controls)
    page.actions["show-hand"] = lambda _: session.table.show_hand()
    page.start(join_late, needs_late)
