"""Cards seen to travel. They are copies over a table that is already up to date."""

from app.browser import dom
from app.gofish.seats import Seats
from app.shell import art
from pairs_core.gofish import Event

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Element


def fly(events: list[Event], seats: Seats, milliseconds: int) -> None:
    """Sends the cards of each event on their way, one event after another."""
    air, pond = dom.by_id("air"), dom.by_id("pond")
    trips = []
    for event in events:
        if event.kind == "give":
            trips.append((event, seats.cards_of(event.seat), seats.cards_of(event.other)))
        elif event.kind == "set":
            trips.append((event, seats.cards_of(event.seat), seats.sets_of(event.seat)))
        elif event.count:
            trips.append((event, pond, seats.cards_of(event.seat)))
    # All measuring comes first, so that the browser lays the page out only once.
    routes = [(event, _centre(start), _centre(end)) for event, start, end in trips]
    for step, (event, (x0, y0), (x1, y1)) in enumerate(routes):
        for index in range(event.count):
            card = dom.make("span", air, css="flight face" if event.cards else "flight back")
            if event.cards:
                card.innerHTML = art.face(event.cards[index])
            spread = (2 * index + 1 - event.count) * 14
            card.style.cssText = (
                f"--from:{x0 + spread}px {y0}px;--to:{x1 + spread // 2}px {y1}px;"
                f"--time:{milliseconds}ms;--delay:{step * milliseconds * 9 // 10}ms"
            )


def _centre(element: "Element") -> tuple[int, int]:
    box = element.getBoundingClientRect()
    return int(box.left + box.width / 2), int(box.top + box.height / 2)
