"""Spots the second half of a double tap that has landed on something new."""

from app.browser import window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.dom import Element, Event

_QUICK = 350  # milliseconds
_NEAR = 24  # pixels
_TOUCH = window.matchMedia("(pointer: coarse)")


class DoubleTap:
    """The first tap can slide another card, or "Play again", under a finger that is still going."""

    def __init__(self) -> None:
        self._time, self._x, self._y = -1e9, 0, 0
        self._button: Element = None

    def is_stray(self, event: "Event", button: "Element") -> bool:
        time, x, y, count = event.timeStamp, event.clientX, event.clientY, event.detail
        quick, near = time - self._time < _QUICK, abs(x - self._x) + abs(y - self._y) < _NEAR
        self._time, self._x, self._y = time, x, y
        # A key gives a count of 0. Some touch screens give 1 for every tap.
        doubled = near and (count > 1 or (count == 1 and quick and _TOUCH.matches))
        stray = bool(doubled and button and button != self._button)
        # However long the drumming goes on, it does not dismiss a result.
        if not (stray and button.closest("#result")):
            self._button = button
        return stray
