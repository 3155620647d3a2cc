"""A month of daily deals, with each day's stars."""

from app.browser import dom
from app.browser.host import host, listen
from app.browser.roving import Roving
from app.shell.drawing import art
from pairs_core.days import date_of, month_of, weekday_of
from pairs_core.language import current
from pairs_core.pairs.daily import Attempt, DailyHistory
from pairs_core.text import pairs_results as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Element


class Calendar:
    """Each day that can be played is a button, whose action is "pick-day"."""

    def __init__(self) -> None:
        self._days = Roving(7)
        self._first_weekday = int(host.firstWeekday())
        for name in str(host.weekdays(current(), self._first_weekday)).split("\t"):
            dom.make("span", dom.by_id("weekdays"), name)
        listen(dom.by_id("days"), "keydown", self._days.on_key)

    def draw(self, history: DailyHistory, chosen: int, playable: range) -> None:
        """Draws the month of the chosen day. Today is the last day that is `playable`."""
        month, grid = month_of(chosen), dom.by_id("days")
        best, buttons, cells = history.best_of_each(month), [], []
        dom.put("month", str(host.monthName(current(), *date_of(chosen)[:2])))
        dom.set_enabled(dom.by_id("month-before"), month[0] > playable[0])
        dom.set_enabled(dom.by_id("month-after"), month[-1] < playable[-1])
        dom.show("late-key", any(attempt.is_late for attempt in best.values()))
        grid.replaceChildren()
        blanks = (weekday_of(month[0]) - self._first_weekday) % 7
        for number, day in enumerate(month):
            if playable[0] <= day <= playable[-1]:
                buttons.append(_day_button(grid, day, best.get(day), day == playable[-1]))
                cells.append(blanks + number)
            else:
                dom.make("span", grid, str(number + 1)).setAttribute("aria-hidden", "true")
        grid.firstElementChild.style.cssText = f"grid-column:{blanks + 1}"
        self._days.reset(buttons)
        self._days.cells = cells
        self.choose(chosen)

    def choose(self, day: int) -> None:
        for index, button in enumerate(self._days.items):
            is_chosen = button.value == str(day)
            button.setAttribute("aria-pressed", "true" if is_chosen else "false")
            if is_chosen:
                self._days.select(index)


def stars_of(attempt: Attempt | None) -> str:
    """The markup of an attempt's stars, or of its tick if they are not known."""
    if attempt is None:
        return ""
    return art.icon("star") * attempt.stars or art.icon("tick")


def _day_button(parent: "Element", day: int, attempt: Attempt | None, is_today: bool) -> "Element":
    button = dom.button(parent, str(date_of(day)[2]), "pick-day", day)
    dom.make("span", button, css="few-stars").innerHTML = stars_of(attempt)
    button.setAttribute("aria-label", words.day_label(day, attempt))
    if attempt:
        button.setAttribute("data-played", "late" if attempt.is_late else "on-time")
    if is_today:
        button.setAttribute("aria-current", "date")
    return button
