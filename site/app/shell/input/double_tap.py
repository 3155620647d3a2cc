"""Spots the second half of a double tap that has landed on something new."""

from app.browser.host import window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Element

_QUICK = 350  # milliseconds
_DRUMMING = 1000  # milliseconds
_NEAR = 24  # pixels
_TOUCH = window.matchMedia("(pointer: coarse)")


class DoubleTap:
    """The first tap can bring a card, a setting or "Play again" under the finger."""

    def __init__(self) -> None:
        self._time, self._x, self._y = -1e9, 0.0, 0.0
        self._control: Element = None  # the last that was meant, and when
        self._meant = -1e9

    def is_stray(self, control: "Element", time: float, x: float, y: float, count: int) -> bool:
        """`control` is false where there is none. `count` is the browser's own count of taps."""
        quick, near = time - self._time < _QUICK, abs(x - self._x) + abs(y - self._y) < _NEAR
        self._time, self._x, self._y = time, x, y
        # Some touch screens count every tap as the first.
        doubled = near and (count > 1 or (quick and _TOUCH.matches))
        stray = bool(doubled and (control != self._control if control else self._control))
        # Drumming goes on with the game at once, and with other controls after a moment. However
        # long it lasts, it does not dismiss a result.
        guarded = "#result" + (
            ", dialog, [data-do], .controls" if time - self._meant < _DRUMMING else ""
        )
        if not (stray and control and control.closest(guarded)):
            self._control, self._meant = control, time
        return stray
