"""What is above the grid: a lone player's face and Best, or everyone's scores."""

from app.browser import dom
from app.pairs.clock import Clock
from app.shell.drawing.scores import draw_token, lay_scores
from app.shell.parts import Parts
from pairs_core.pairs.records import best_of, daily_of, owners
from pairs_core.pairs.table import PairsTable
from pairs_core.saves.daily import streak
from pairs_core.saves.people import PEOPLE
from pairs_core.text import pairs as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from app.browser.dom import Element
    from app.pairs.who import Who


class Counters:
    """`who` is the feature that welcomes a person who plays alone."""

    def __init__(self, parts: Parts, clock: Clock, who: "Callable[[], Who]") -> None:
        self._session, self._store, self._who = parts.session, parts.world.store, who
        self._code, self._clock, self._now = parts.features.code, clock, parts.world.now
        self._best_label = dom.by_id("best-label").textContent

    def lay(self) -> None:
        session, table = self._session, self._session.table
        dom.show("numbers", table.solo or table.is_together)
        dom.flag("table", "data-together", table.is_together)
        dom.show("scores", not table.solo)
        seats = sorted(range(0 if table.solo else len(table.seats)), key=table.sitting.place)
        self._rows: dict[int, Element] = lay_scores(dom.by_id("scores"), session, seats)
        self._scored: object = None
        self._needs_welcome = table.solo and bool(table.seats[0].name)
        if table.solo:
            draw_token(dom.by_id("who-token"), session, 0)
            dom.mark("who", "data-colour", str(session.colours[0]))
            dom.mark("who", "aria-label", words.change_player(session.names[0]))
            dom.put("who-name", session.names[0])

    def draw(self) -> None:
        table: PairsTable = self._session.table
        if self._needs_welcome and self._code.is_here:
            self._needs_welcome = False
            self._who().welcome()
        has_people = any(not person["gone"] for person in self._store.read(PEOPLE) or [])
        dom.show("who", table.solo and bool(has_people or table.guided or table.seats[0].name))
        self._clock.draw()
        dom.put("best-label", words.STREAK if table.day else self._best_label)
        if table.day:
            dom.put("best", str(streak(daily_of(self._store, table.seats[0]), self._now())))
        elif table.solo:
            ids = owners(self._store, table.seats[0])
            best = not table.is_open and best_of(self._store, table.deck, table.game.pairs, ids)
            dom.put("best", str(best or words.NO_BEST))
        else:
            self._draw_scores(table)

    def _draw_scores(self, table: PairsTable) -> None:
        game, mood = table.game, table.mood
        marked = game.winners if game.over else [table.player]
        if self._scored != (game.scores, marked, mood):
            self._scored = (list(game.scores), marked, mood)
            for seat, row in self._rows.items():
                row.lastElementChild.textContent = str(game.scores[seat])
                dom.set_current(row, seat in marked)
                token = row.firstElementChild
                dom.set_attribute(token, "data-mood", mood if seat in marked else None)
