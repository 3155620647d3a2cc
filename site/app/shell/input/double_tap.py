"""Spots the second half of a double tap, where that would do something that was not meant."""

from app.browser.host import window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Element

_QUICK = 350  # milliseconds
_DRUMMING = 1000  # milliseconds
_NEAR = 24  # pixels
# A double tap on one of these is one tap.
_ONE_TAP = "[data-card=up], [data-card=open], #who, #write, #next, #record, [data-do$=-row]"
_TOUCH = window.matchMedia("(pointer: coarse)")


class DoubleTap:
    """A first tap can bring a new control under the finger, which the second must not press.

    It can also turn up the second card of a miss, which the second tap must not hide.
    """

    def __init__(self) -> None:
        self._time, self._x, self._y = -1e9, 0.0, 0.0
        self._control: Element = None  # the last control that was tapped on purpose
        self._meant = -1e9  # and when that was

    def is_stray(self, control: "Element", time: float, x: float, y: float, count: int) -> bool:
        """Whether to ignore this tap. `count` is how many in a row the browser has counted."""
        quick, near = time - self._time < _QUICK, abs(x - self._x) + abs(y - self._y) < _NEAR
        self._time, self._x, self._y = time, x, y
        is_second = near and (count == 2 or time - self._meant < _QUICK)
        if is_second and control and control == self._control and control.matches(_ONE_TAP):
            return True
        # Some touch screens count every tap as the first.
        doubled = near and (count > 1 or (quick and _TOUCH.matches))
        stray = bool(doubled and (control != self._control if control else self._control))
        # If the tapping goes on, the next tap counts on a card. It counts on any other control only
        # after a second, and never on the result, so that a child cannot dismiss a win unseen.
        guarded = "#result" + (
            ", dialog, [data-do], .bar" if time - self._meant < _DRUMMING else ""
        )
        if not (stray and control and control.closest(guarded)):
            self._control, self._meant = control, time
        return stray
