"""Finds the taps that a browser does not count: a finger that slides, or one of several."""

from pyscript import document

from app.browser.host import listen, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from app.browser.dom import Element, Event

    Points = dict[int, tuple[float, float]]

# Pixels.
_STEADY = 8  # any browser takes this for a tap
_UNSURE = 16  # and one may, up to here
_DRIFT = 24  # of the page or another finger, before it is a scroll or a pinch
_PINCH = 0.15  # of the zoom


class Fingers:
    """Calls `on_tap` with what was tapped, when and where. Scrolling and zooming go on as usual."""

    def __init__(self, on_tap: "Callable[[Element, float, float, float], None]") -> None:
        self._on_tap = on_tap
        # For each finger, as it came down: every finger's place, and the page's.
        self._down: dict[int, tuple[Points, tuple[float, float, float]]] = {}
        self._crowded = False
        listen(document, "touchstart", self._on_start)
        listen(document, "touchend", self._on_end)

    def _on_start(self, event: "Event") -> None:
        points = _points(event.touches)
        self._down = {finger: at for finger, at in self._down.items() if finger in points}
        self._crowded = len(points) > 1
        for finger in _points(event.changedTouches) if self._crowded else points:
            self._down[finger] = (points, _view(event.target))

    def _on_end(self, event: "Event") -> None:
        lifted = _points(event.changedTouches)
        # Whatever is still down when another finger lifts was resting or pinching.
        down, self._down = self._down, {}
        if len(lifted) != 1 or min(lifted) not in down:
            return
        finger, (x, y) = lifted.popitem()
        before, view = down[finger]
        slid = _apart(before[finger], (x, y))
        if slid < _STEADY and not self._crowded:
            return
        target = event.target
        tapped = target.closest("button, a, label") or (slid < _UNSURE and target.closest("main"))
        if not tapped:
            return
        now, box, others = _view(target), tapped.getBoundingClientRect(), _points(event.touches)
        drifts = [_apart(before[n], others[n]) for n in others if n in before]
        still = max(drifts + [_apart(view, now)]) < _DRIFT and abs(now[2] / view[2] - 1) < _PINCH
        is_tap = still and box.left <= x <= box.right and box.top <= y <= box.bottom
        if (is_tap or slid < _UNSURE) and event.cancelable:
            event.preventDefault()  # or the browser might click as well
        if is_tap:
            self._on_tap(tapped, event.timeStamp, x, y)


def _points(touches: "Element") -> "Points":
    found = [touches.item(index) for index in range(touches.length)]
    return {touch.identifier: (touch.clientX, touch.clientY) for touch in found}


def _view(element: "Element") -> tuple[float, float, float]:
    """Where the element is on the screen, and the zoom."""
    box, view = element.getBoundingClientRect(), window.visualViewport
    return box.left - view.offsetLeft, box.top - view.offsetTop, view.scale


def _apart(one: "tuple[float, ...]", other: "tuple[float, ...]") -> float:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))
