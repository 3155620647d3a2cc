"""Joins the parts of the Pairs page."""

from app.browser.host import listen, window
from app.browser.world import browser_world
from app.pairs.board import Board
from app.pairs.clock import Clock
from app.pairs.controls import PairsControls
from app.pairs.counters import Counters
from app.pairs.screen import PairsScreen
from app.pairs.teller import PairsTeller
from app.pairs.today import Today
from app.sheets.features import add_sheets
from app.shell.drawing.looks import Looks
from app.shell.loop import Loop
from app.shell.page import Page
from app.shell.parts import Parts
from app.shell.waits import Waits
from pairs_core.pairs.dealer import PairsDealer
from pairs_core.pairs.saves import SAVES
from pairs_core.pairs.table import PairsTable
from pairs_core.play.session import Session
from pairs_core.text import pairs as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from app.pairs.decks import PairsDecks
    from app.pairs.sheets.daily import DailySheet
    from app.pairs.who import Who
    from app.shell.result import Result

# Milliseconds.
_A_LOOK_FOR_EVERYONE = 1000  # with several players, a tap cannot hide a miss sooner than this
_FIRST_LOOK, _AND_FOR_EACH_PAIR = 2000, 500


def main() -> None:
    world = browser_world()
    dealer: PairsDealer = PairsDealer(world, lambda: decks().dealing)
    session = Session(world, SAVES, dealer)
    parts = Parts(world, session)
    settings, features = parts.settings, parts.features

    @features.add("try-deck")
    def decks() -> "PairsDecks":
        from app.pairs.decks import PairsDecks

        return PairsDecks(parts, loop.deal)

    @features.add()
    def result() -> "Result":
        from app.shell.result import Result
        from pairs_core.pairs.results import count_result, outcome

        return Result(parts, count_result, lambda: outcome(world, session.table, session.names))

    @features.add("hand-in")
    def hand_in() -> object:
        from app.pairs.hand_in import GameHandIn

        return GameHandIn(parts, decks())

    @features.add("review")
    def review() -> object:
        from app.pairs.review import Review

        return Review(parts, looks, board.naming, loop.run)

    @features.add("share")
    def sharing() -> object:
        from app.sheets.share import Sharing
        from pairs_core.pairs.results import summary

        return Sharing(session, lambda: summary(session.table, looks.title), parts.notice)

    @features.add("menu")
    def menu() -> object:
        from app.sheets.menu.menu import Menu

        return Menu(session, lambda t: words.describe(t, decks().dealing.title_of(t)), loop.deal)

    @features.add("daily", "play-daily")
    def daily() -> "DailySheet":
        from app.pairs.sheets.daily import DailySheet

        return DailySheet(world, session, dealer, loop.deal)

    @features.add("set-up")
    def set_up() -> object:
        from app.pairs.sheets.setup import PairsSetup

        return PairsSetup(parts, loop, decks(), dealer)

    @features.add("next-person")
    def who() -> "Who":
        from app.pairs.who import Who

        return Who(parts, page.deal_again, daily)

    @features.add()
    def size_for_a_little_one() -> "Callable[[], int]":
        from pairs_core.pairs.little_ones import next_size

        return lambda: next_size(world, session.table)

    def play_again() -> None:
        is_little = session.table.options["little"]
        page.deal_again({"pairs": size_for_a_little_one()()} if is_little else {})

    def lengths(table: PairsTable) -> tuple[int, int | None]:
        least = _A_LOOK_FOR_EVERYONE if len(table.seats) > 1 else 0
        if not looks.ready:
            return 0, None
        if table.waiting == "look":
            look = _FIRST_LOOK + _AND_FOR_EACH_PAIR * table.options["pairs"]
            return least, settings.pause and look
        return (least, settings.pause) if table.waiting == "pause" else (0, settings.beat)

    looks = Looks(features, decks, lambda: loop.run(teller.tell_faces))
    waits = Waits(lengths, parts.speech)
    board, clock = Board(looks), Clock(session)
    today: Today = Today(world, session, dealer, lambda work: loop.run(work))
    screen = PairsScreen(parts, board, looks, waits, today, Counters(parts, clock, who))
    teller: PairsTeller = PairsTeller(parts, looks, board)
    controls = PairsControls(parts, board, looks, waits, today, teller, clock)
    loop: Loop = Loop(parts, screen, teller, waits, result)
    add_sheets(parts, loop, looks, SAVES.name, left_out=["wide"])  # that is on the set-up sheet
    links: dict[str, Callable[[], object]] = {"deck": decks, "review": review}
    page: Page = Page(parts, loop, looks, controls, links)
    features.actions["grid"] = lambda radio: page.deal_again({"pairs": int(radio.value)})
    features.add_action("again", lambda _: play_again())
    listen(window, "resize", lambda _: loop.run(screen.lay_board) if screen.must_turn() else None)
    page.start()
