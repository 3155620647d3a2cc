"""The Daily deal sheet."""

from app.browser import dom
from app.browser.host import Timer
from pairs_core.decks.dealing import source_of
from pairs_core.pairs import SIZES, results
from pairs_core.pairs.dealer import PairsDealer
from pairs_core.pairs.decks import DEALING
from pairs_core.pairs.progress import streak_line
from pairs_core.play.session import Session
from pairs_core.play.world import World
from pairs_core.text import pairs_results as words
from pairs_core.text.pairs import date

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Actions
    from app.sheets.menu.menu import Deal

_WATCH_THE_DATE = 1000  # ms; polled, since a timer for midnight stops while a device sleeps


class DailySheet:
    def __init__(self, world: World, session: Session, dealer: PairsDealer, deal: "Deal") -> None:
        self._world, self._session, self._dealer = world, session, dealer
        self._day = 0
        self._timer = Timer(self._watch)
        self.actions: Actions = {
            "daily": lambda _: self._open(),
            "play-daily": lambda button: deal(lambda: self._play(int(button.value))),
        }

    def _open(self) -> None:
        self._draw()
        dom.open_sheet("daily")
        self._timer.start(_WATCH_THE_DATE)

    def _watch(self) -> None:
        if dom.by_id("daily").open:
            if self._world.now().day != self._day:
                self._draw()
            self._timer.start(_WATCH_THE_DATE)

    def _draw(self) -> None:
        self._day = self._world.now().day
        dom.put("daily-date", date(self._day))
        for pairs in SIZES:
            turns = results.daily_result(self._world, self._day, pairs)
            begun = self._session.is_begun(self._dealer.daily(pairs))
            dom.put(f"daily-{pairs}", words.daily_state(turns, begun))
        dom.put("daily-streak", streak_line(self._world))

    def _play(self, pairs: int) -> str:
        """Opens today's deal, or its result if it is finished. Returns a notice, or ""."""
        world, today = self._world, self._world.now().day
        if self._session.take_up(results.daily_attempt(world, today, pairs)):
            return ""
        deck = DEALING.choose(world, source_of(world, self._session.table))["deck"]
        self._session.open(self._dealer.daily(pairs, str(deck)))
        done = results.daily_result(world, today, pairs) is not None
        return words.NO_REVIEW if done and not self._session.table.moves else ""
