"""Keeps the table in step with the date: today's deal is on offer, and yesterday's is not."""

from pyscript import document

from app.browser import dom
from app.browser.host import Timer, listen
from pairs_core.pairs import SIZES
from pairs_core.pairs.dealer import PairsDealer
from pairs_core.pairs.records import daily_of
from pairs_core.play.session import Session
from pairs_core.play.world import World
from pairs_core.saves.daily import sizes_played

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.shell.waits import Run

_WATCH_THE_DATE = 20_000  # ms; polled, since a timer for midnight stops while a device sleeps


class Today:
    def __init__(self, world: World, session: Session, dealer: PairsDealer, run: "Run") -> None:
        self._world, self._session, self._dealer, self._run = world, session, dealer, run
        self._day = 0  # as it was last drawn
        self._timer = Timer(self.check)
        listen(document, "visibilitychange", lambda _: self.check())

    def draw(self) -> None:
        table = self._session.table
        self._day = self._day or self._world.now().day
        is_played = bool(sizes_played(daily_of(self._world.store, table.seats[0]), self._day))
        dom.show("today", table.solo and table.day != self._day and not is_played)
        dom.mark("today", "value", str(min(max(table.game.pairs, SIZES[0]), SIZES[-1])))
        if not self._timer.is_running:
            self._timer.start(_WATCH_THE_DATE)

    def check(self) -> None:
        """Brings the table up to date if the day has changed since it was drawn."""
        self._timer.start(_WATCH_THE_DATE)
        if self._day not in (0, self._world.now().day):
            self._run(self._renew)

    def _renew(self) -> None:
        table, self._day = self._session.table, self._world.now().day
        if table.is_left_from_before(self._day) and not table.moves:
            todays = self._dealer.daily(table.game.pairs, table.options["deck"])
            todays.seats[0].give_to(table.seats[0])
            self._session.open(todays)
        elif table.day and (offered := self._dealer.offer_instead(table, True)):
            self._session.open(offered)
