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
from pairs_core.gofish.staged import StagedTable
from pairs_core.play.session import Session
from pairs_core.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Actions
    from app.shell.result import Result

# Each wait, in tenths of a beat. Thinking leaves time for the last cards to travel.
_TENTHS = {"deal": 12, "show": 8, "think": 12, "answer": 12, "next-hand": 15, "hand-over": 20}
_TO_FISH = 3000  # milliseconds


def main() -> None:
    world = browser_world()
    session = Session(world, GO_FISH, GoFishDealer(world, StagedTable))
    parts, choice = Parts(world, session), Choice()
    settings, announcer, motion = parts.settings, parts.announcer, parts.motion

    def lengths(table: Table) -> tuple[int, int | None]:
        wait, beat = str(table.waiting), settings.beat
        if wait in ("deal", "show", "next-hand"):  # these never need a tap
            beat = settings.pace
        if not looks.ready:
            return 0, None
        if wait == "fish":
            return 0, max(_TO_FISH, 2 * (beat or 0))
        return 0, beat and beat * _TENTHS[wait] // 10

    def needs_late(address: str) -> bool:
        return "deck" in address[:2000].lower() or session.setup.options["faces"] != "cards"

    def join_late() -> "tuple[Actions, Result]":
        from app.gofish.late import join

        return join(parts, page.loop, screen, teller, controls, choice, looks)

    looks = Looks(parts.late, lambda: page.loop.run(screen.lay_faces))
    waits = Waits(lengths, parts.speech, parts.late)
    screen = GoFishScreen(session, choice, looks, waits)
    teller = GoFishTeller(session, screen, looks, announcer, parts.sounds, motion)
    controls = GoFishControls(session, screen, choice, looks, waits, announcer, motion)
    page: Page = Page(parts, looks, waits, screen, teller, controls)
    page.actions["show-hand"] = lambda _: session.table.show_hand()
    page.start(join_late, needs_late)
