"""Joins the parts of the Go Fish page."""

from app.browser.world import browser_world
from app.gofish.board.board import Board
from app.gofish.choice import Choice
from app.gofish.controls import GoFishControls
from app.gofish.screen import GoFishScreen
from app.gofish.teller import GoFishTeller
from app.sheets.features import add_sheets
from app.shell.drawing.looks import Looks
from app.shell.loop import Loop
from app.shell.page import Page
from app.shell.parts import Parts
from app.shell.waits import Waits
from pairs_core.gofish.dealer import GoFishDealer
from pairs_core.gofish.saves import SAVES
from pairs_core.gofish.staged import StagedTable
from pairs_core.play.session import Session
from pairs_core.text import gofish as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.gofish.decks import GoFishDecks
    from app.gofish.families.hand import FamilyHand
    from app.gofish.hints import Hints
    from app.gofish.story.story import Story
    from app.shell.result import Result

# Each wait, in tenths of `Settings.beat`. "think" leaves time for the last cards to land.
_TENTHS = {"deal": 12, "show": 8, "think": 12, "answer": 12, "next-hand": 15, "hand-over": 20}
_TO_FISH, _FOR_EVER = 3000, 10**9  # milliseconds


def main() -> None:
    world = browser_world()
    dealer: GoFishDealer = GoFishDealer(world, lambda: decks().dealing, StagedTable)
    session = Session(world, SAVES, dealer)
    parts, choice = Parts(world, session), Choice()
    settings, features = parts.settings, parts.features

    @features.add()
    def decks() -> "GoFishDecks":
        from app.gofish.decks import GoFishDecks

        return GoFishDecks(parts, loop.deal)

    @features.add()
    def story() -> "Story":
        from app.gofish.story.story import Story

        return Story(parts, board, choice, looks)

    @features.add()
    def family_hand() -> "FamilyHand":
        from app.gofish.families.hand import FamilyHand

        return FamilyHand(looks)

    @features.add()
    def hints() -> "Hints":
        from app.gofish.hints import Hints

        return Hints(parts, board, choice, looks)

    @features.add()
    def result() -> "Result":
        from app.shell.result import Result
        from pairs_core.gofish.records import count_result, outcome

        return Result(parts, count_result, lambda: outcome(session.table, session.names), True)

    @features.add("share")
    def sharing() -> object:
        from app.sheets.share import Sharing

        return Sharing(session, lambda: words.summary_of(session.table), parts.notice)

    @features.add("menu")
    def menu() -> object:
        from app.sheets.menu.menu import Menu

        return Menu(session, lambda table: words.describe(table.game), loop.deal)

    @features.add("log", "rules")
    def reference() -> object:
        from app.gofish.reference import Reference

        return Reference(session, looks)

    @features.add("set-up")
    def set_up() -> object:
        from app.gofish.setup import GoFishSetup

        return GoFishSetup(parts, loop, decks())

    def story_if_here() -> "Story | None":
        """Returns the story feature, or None while it loads. The game is playable without it."""
        return story() if features.code.is_here else None

    def lengths(table: StagedTable) -> tuple[int, int | None]:
        wait, beat = str(table.waiting), settings.beat
        reading = story().time_to_read(table) if looks.ready and features.code.is_here else 0
        if reading and wait in ("show", "answer"):
            is_question = len(table.latest_exchange()) == 1
            return 0, None if is_question and not beat else reading
        if wait in ("deal", "show", "next-hand"):  # these never need a tap
            beat = settings.pace
        if not looks.ready:
            return 0, None
        if wait == "think" and not features.code.is_here:  # which brings the computers' code
            features.code.then(lambda: None)
            return _FOR_EVER, _FOR_EVER
        if wait == "fish":
            return 0, max(_TO_FISH, 2 * (beat or 0), reading)
        return 0, beat and beat * _TENTHS[wait] // 10

    looks = Looks(features, decks, lambda: loop.run(screen.lay_faces))
    waits, board = Waits(lengths, parts.speech), Board(session, looks, family_hand)
    screen: GoFishScreen = GoFishScreen(session, board, choice, looks, waits, story_if_here, hints)
    teller = GoFishTeller(parts, screen, looks, story_if_here)
    controls = GoFishControls(parts, screen, choice, looks, waits)
    loop: Loop = Loop(parts, screen, teller, waits, result)
    add_sheets(parts, loop, looks, SAVES.name, left_out=["pause", "wide", "labels", "captions"])
    features.actions["show-hand"] = lambda _: session.table.show_hand()
    features.add_action("hint", lambda _: controls.hint(hints()))
    Page(parts, loop, looks, controls, {"deck": decks}).start()
