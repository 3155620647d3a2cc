"""Finds the taps that a browser does not count: a finger that slides, or one of several."""

import json

from app.browser.host import callback, host

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from app.browser.dom import Element, Event

_STEADY = 8  # pixels; every browser counts a shorter slide as a tap
_UNSURE = 16  # pixels; some browsers count a shorter slide as a tap
_DRIFT = 24  # pixels that the page or another finger may move before it is a scroll or a pinch
_PINCH = 0.15  # the share by which the zoom may change


class Fingers:
    """Calls `on_tap` with what was tapped, when and where. Scrolling and zooming go on as usual."""

    def __init__(self, on_tap: "Callable[[Element, float, float, float], None]") -> None:
        self._on_tap = on_tap
        host.watchTouches(_STEADY, callback(self._on_lift))

    def _on_lift(self, event: "Event", snapshots: str) -> None:
        finger, before, now = json.loads(snapshots)
        x, y = now["fingers"].pop(finger)
        slid, target = _apart(before["fingers"][finger], [x, y]), event.target
        tapped = target.closest("button, a, label") or (slid < _UNSURE and target.closest("main"))
        if not tapped:
            return
        box = tapped.getBoundingClientRect()
        is_inside = box.left <= x <= box.right and box.top <= y <= box.bottom
        is_tap = is_inside and _all_else_was_still(before, now)
        if (is_tap or slid < _UNSURE) and event.cancelable:
            event.preventDefault()  # or the browser might click as well
        if is_tap:
            self._on_tap(tapped, event.timeStamp, x, y)


def _all_else_was_still(before: "dict[str, Any]", now: "dict[str, Any]") -> bool:
    """Whether nothing scrolled or zoomed, and the other fingers only rested."""
    then = before["fingers"]
    drifts = [_apart(then[other], at) for other, at in now["fingers"].items() if other in then]
    drift = max(drifts + [_apart(before["page"], now["page"])])
    zoomed = abs(now["zoom"] / before["zoom"] - 1) >= _PINCH
    return drift < _DRIFT and not zoomed and now["scrolls"] == before["scrolls"]


def _apart(one: list[float], other: list[float]) -> float:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))
