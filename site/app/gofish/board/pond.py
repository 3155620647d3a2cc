"""The pond: its cards, spread face down on the water."""

import math

from app.browser import dom
from app.browser.host import listen
from pairs_core.text import gofish as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Element, Event

_GOLDEN_ANGLE = 2.39996  # turning by it spreads any number of cards evenly, as in a sunflower
_KEPT_CLEAR = 0.08  # the share of the water in the middle, where an ask goes


class Pond:
    """Draws the pond. Its cards all look alike, so whichever is tapped can stand for the top one.

    `last_taken` is where the latest card left from, as fractions of the pond's width and height.
    """

    def __init__(self) -> None:
        self._cards: list[tuple[Element, tuple[float, float]]] = []
        self._touched: Element = None
        self.last_taken = (0.5, 0.5)
        listen(dom.by_id("shoal"), "pointerdown", self._on_pointer)

    def clear(self) -> None:
        dom.by_id("shoal").replaceChildren()
        self._cards = []

    def draw(self, count: int, fishing: bool) -> None:
        if count > len(self._cards):
            self._spread(count)
        while len(self._cards) > count:
            cards = [card for card, _ in self._cards] if self._touched else []
            index = cards.index(self._touched) if self._touched in cards else len(self._cards) // 2
            card, self.last_taken = self._cards.pop(index)
            card.remove()
        self._touched = None
        dom.put("pond-count", str(count))
        dom.mark("pond", "aria-label", words.pond_label(count))
        dom.flag("pond", "data-fishing", fishing)

    def _spread(self, count: int) -> None:
        self.clear()
        shoal = dom.by_id("shoal")
        for number in range(count):
            reach = math.sqrt(_KEPT_CLEAR + (1 - _KEPT_CLEAR) * (number + 0.5) / count) / 2
            angle = number * _GOLDEN_ANGLE
            x, y = 0.5 + reach * math.cos(angle), 0.5 + reach * math.sin(angle)
            card = dom.make("i", shoal, css="back")
            card.style.cssText = (
                f"left:{int(x * 100)}%;top:{int(y * 100)}%;rotate:{number * 47 % 90 - 45}deg"
            )
            self._cards.append((card, (x, y)))

    def _on_pointer(self, event: "Event") -> None:
        self._touched = event.target
