"""The Daily deal sheet: a player's calendar, and the three deals of the day that they choose."""

from app.browser import dom
from app.browser.host import Timer
from app.pairs.sheets.calendar import Calendar, stars_of
from pairs_core.days import month_of
from pairs_core.decks.dealing import source_of
from pairs_core.pairs import SIZES
from pairs_core.pairs.daily import DailyHistory
from pairs_core.pairs.dealer import PairsDealer
from pairs_core.pairs.decks import DEALING
from pairs_core.pairs.records import owners
from pairs_core.pairs.table import PairsTable
from pairs_core.play.session import Session
from pairs_core.play.world import World
from pairs_core.saves.calendar import DAYS_KEPT
from pairs_core.seats import Seat
from pairs_core.text import isolated, titled
from pairs_core.text import pairs_results as words
from pairs_core.text.pairs import date
from pairs_core.text.sheets import star_count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Actions
    from app.sheets.menu.menu import Deal

_WATCH_THE_DATE = 1000  # ms; polled, since a timer for midnight stops while a device sleeps


class DailySheet:
    def __init__(self, world: World, session: Session, dealer: PairsDealer, deal: "Deal") -> None:
        self._world, self._session, self._dealer, self._deal = world, session, dealer, deal
        self._today = self._chosen = 0
        self._calendar, self._timer = Calendar(), Timer(self._watch)
        self.actions: Actions = {
            "daily": lambda button: self._open(button.value),
            "pick-day": lambda button: self._pick(int(button.value)),
            "month-before": lambda _: self._turn_to(month_of(self._chosen)[0] - 1),
            "month-after": lambda _: self._turn_to(month_of(self._chosen)[-1] + 1),
            "play-day": lambda button: self.play(self._player, self._chosen, int(button.value)),
            "play-daily": lambda button: self.play(
                self._player, world.now().day, int(button.value)
            ),
        }

    def play(self, player: Seat, day: int, pairs: int) -> None:
        """Opens this player's deal of a day, or its result if they have finished it."""
        self._deal(lambda: self._put_on_table(player, day, pairs))

    @property
    def _player(self) -> Seat:
        """Whoever is playing alone, or else a guest."""
        table, setup = self._session.table, self._session.setup
        seats = setup.still_here(table.seats) if table.solo else setup.lineup
        return seats[0] if len(seats) == 1 else Seat()

    @property
    def _playable(self) -> range:
        return range(max(self._today - DAYS_KEPT + 1, 0), self._today + 1)

    def _history(self, player: Seat) -> DailyHistory:
        return DailyHistory(self._world, owners(self._world.store, player))

    def _open(self, day: str) -> None:
        self._today = self._world.now().day
        self._draw(int(day) if day and int(day) in self._playable else self._today)
        dom.open_sheet("daily")
        self._timer.start(_WATCH_THE_DATE)

    def _watch(self) -> None:
        if dom.by_id("daily").open:
            if self._world.now().day != self._today:
                self._today = self._world.now().day
                self._draw(self._today)
            self._timer.start(_WATCH_THE_DATE)

    def _turn_to(self, day: int) -> None:
        if day in self._playable:
            self._draw(min(month_of(day)[-1], self._today))

    def _draw(self, day: int) -> None:
        player = self._player
        history = self._history(player)
        streak = words.streak_line(history.streak, history.longest_streak)
        dom.put("daily-streak", titled(isolated(player.name), streak) if player.name else streak)
        self._calendar.draw(history, day, self._playable)
        self._pick(day)

    def _pick(self, day: int) -> None:
        self._chosen, player = day, self._player
        attempts = self._history(player).attempts(range(day, day + 1))
        self._calendar.choose(day)
        dom.put("daily-date", date(day))
        dom.show("daily-on-time", day == self._today)
        dom.show("daily-late", day != self._today)
        for pairs in SIZES:
            attempt, stars = attempts.get((day, pairs)), dom.by_id(f"daily-stars-{pairs}")
            begun = self._session.is_begun(self._dealt(player, day, pairs, "cards"))
            dom.put(f"daily-{pairs}", words.daily_state(attempt, begun))
            dom.set_attribute(stars.parentElement, "class", None if attempt else "primary")
            stars.innerHTML = stars_of(attempt)
            if attempt and attempt.stars:
                dom.make("span", stars, star_count(attempt.stars), "unseen")

    def _dealt(self, player: Seat, day: int, pairs: int, deck: str) -> PairsTable:
        table = self._dealer.daily(pairs, deck, day)
        table.seats[0].give_to(player)
        return table

    def _put_on_table(self, player: Seat, day: int, pairs: int) -> str:
        """Returns a notice, or ""."""
        world, session, history = self._world, self._session, self._history(player)
        usual = session.setup.lineup
        if len(usual) == 1 and usual[0].id != player.id:
            session.setup.seat([player])
        if session.take_up(history.counted_game(day, pairs)):
            return ""
        deck = DEALING.choose(world, source_of(world, session.table))["deck"]
        session.open(self._dealt(player, day, pairs, str(deck)))
        return words.NO_REVIEW if history.attempt(day, pairs) and not session.table.moves else ""
