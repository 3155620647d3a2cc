"""The pond: a few cards, face down on the water."""

import math

from app.browser import dom
from app.browser.host import listen
from pairs_core.text import gofish as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Element, Event

_MOST_BACKS = 8


class Pond:
    """Draws a few backs to suggest the pond. Whichever is tapped can stand for its top card.

    `last_taken` is where the latest card left from, as fractions of the pond's width and height.
    """

    def __init__(self) -> None:
        self._cards: list[tuple[Element, int]] = []  # each with its place
        self._count = 0
        self._touched: Element = None
        self.last_taken = (0.5, 0.5)
        listen(dom.by_id("shoal"), "pointerdown", self._on_pointer)

    def clear(self) -> None:
        dom.by_id("shoal").replaceChildren()
        self._cards, self._count = [], 0

    def draw(self, count: int, fishing: bool) -> None:
        if count > self._count:
            self.clear()
            for place in range(min(count, _MOST_BACKS)):
                self._add(place)
        for left in range(self._count - 1, count - 1, -1):
            cards = [card for card, _ in self._cards] if self._touched else []
            index = cards.index(self._touched) if self._touched in cards else len(self._cards) // 3
            card, place = self._cards.pop(index)
            card.remove()
            self.last_taken = _point(place)
            if left >= _MOST_BACKS:
                self._add(place).setAttribute("data-surfacing", "")
        self._count, self._touched = count, None
        dom.put("pond-count", str(count))
        dom.mark("pond", "aria-label", words.pond_label(count))
        dom.flag("pond", "data-fishing", fishing)

    def _add(self, place: int) -> "Element":
        card, (x, y) = dom.make("i", dom.by_id("shoal"), css="back"), _point(place)
        turn = place * 47 % 60 - 30
        card.style.cssText = f"left:{int(x * 100)}%;top:{int(y * 100)}%;rotate:{turn}deg"
        self._cards.append((card, place))
        return card

    def _on_pointer(self, event: "Event") -> None:
        self._touched = event.target


def _point(place: int) -> tuple[float, float]:
    """The places lie in a ring, which keeps the middle clear for an ask."""
    angle, reach = (place + 0.4) * 2 * math.pi / _MOST_BACKS, 0.5 - place % 2 * 0.07
    return 0.5 + reach * math.cos(angle), 0.5 + reach * math.sin(angle)
