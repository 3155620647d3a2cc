"""What only the Pairs page has behind its menu and result: the daily deal, players, review."""

from app import dom
from app.pairs_review import Review
from app.progress import streak_line
from app.seat_form import SeatForm
from pairs_core.pairs import SIZES
from pairs_core.text import pairs as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.dom import Actions
    from app.pairs_page import PairsPage


def pairs_actions(page: "PairsPage") -> "Actions":
    session, seats = page.session, SeatForm()

    def open_daily() -> None:
        dom.put("daily-date", words.date(session.world.now().day))
        for pairs in SIZES:
            state = words.daily_state(session.daily_result(pairs), session.daily_is_begun(pairs))
            dom.put(f"daily-{pairs}", state)
        dom.put("daily-streak", streak_line(session.world))
        dom.open_sheet("daily")

    def open_players() -> None:
        seats.fill(session.lineup)
        dom.open_sheet("set-up")

    def start_review() -> None:
        page.review = Review(session.table.game, page.voice)

    def step_review(step: int, relative: bool) -> None:
        if page.review:
            page.review.go_to(page.review.step + step if relative else step)

    return {
        "daily": lambda _: open_daily(),
        "play-daily": lambda button: page.deal(lambda: session.open_daily(int(button.value))),
        "set-up": lambda _: open_players(),
        "players": lambda _: seats.refresh(),
        "seat": lambda _: seats.refresh(),
        "deal": lambda _: page.deal(lambda: session.set_up({"seats": seats.read()})),
        "review": lambda _: start_review(),
        "show-turn": lambda button: step_review(int(button.value), False),
        "earlier": lambda _: step_review(-1, True),
        "later": lambda _: step_review(1, True),
        "end-review": lambda _: page.end_review(),
    }
