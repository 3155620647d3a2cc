"""Animates cards moving between places. They are copies, flying over the updated table."""

from app.browser import dom
from app.gofish.board.board import Board
from app.shell.drawing.art import icon
from app.shell.drawing.looks import Looks
from pairs_core.gofish import Event

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Element


def fly(events: list[Event], board: Board, looks: Looks, milliseconds: int) -> None:
    """Sends the cards of each event on their way, one close behind another."""
    air, seats = dom.by_id("air"), board.seats
    # All measuring comes first, so that the browser lays the page out only once.
    routes = []
    for event in events:
        hand = _point(seats.cards_of(event.seat))
        if event.kind == "give":
            routes.append((event, hand, _point(seats.cards_of(event.other))))
        elif event.kind == "refuse":
            routes.append((event, _point(seats.cards_of(event.other)), hand))
        elif event.kind == "set":
            routes.append((event, hand, _point(seats.sets_of(event.seat))))
        else:
            routes.append((event, _point(dom.by_id("shoal"), board.pond.last_taken), hand))
    air.replaceChildren()
    for step, (event, (x0, y0), (x1, y1)) in enumerate(routes):
        for index in range(event.count or 1):  # with no cards, it is the turn that passes
            kind = "face" if event.cards else "back" if event.count else "turn"
            card = dom.make("span", air, css="flight " + kind)
            if kind != "back":
                card.innerHTML = looks.markup(event.cards[index]) if event.cards else icon("turn")
            spread = (2 * index + 1 - event.count) * 18
            card.style.cssText = (
                f"--from:{x0 + spread}px {y0}px;--to:{x1 + spread // 3}px {y1}px;"
                f"--time:{milliseconds}ms;--delay:{step * milliseconds // 4}ms"
            )


def _point(element: "Element", within: tuple[float, float] = (0.5, 0.5)) -> tuple[int, int]:
    box = element.getBoundingClientRect()
    return int(box.left + box.width * within[0]), int(box.top + box.height * within[1])
