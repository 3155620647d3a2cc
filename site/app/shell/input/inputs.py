"""Turns taps, keys and choices into actions and moves."""

from pyscript import document

from app.browser import dom
from app.browser.host import callback, host, listen
from app.shell.input.double_tap import DoubleTap
from app.shell.input.fingers import Fingers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from app.browser.dom import Element, Event

_CONTROLS = "button, a, label, input, dialog"
_ON_THE_TABLE = "main, main :not(#notice, #notice *)"


class Inputs:
    """`act` gets a button's `data-do`, or the name of an input or a form, and that element.

    `tap` gets the button that was tapped on the table, or None for anywhere else on it. `press`
    gets any other key.
    """

    def __init__(
        self,
        act: "Callable[[str, Element], None]",
        tap: "Callable[[Element], None]",
        press: "Callable[[Event], None]",
    ) -> None:
        self._act, self._tap, self._press = act, tap, press
        self._double_tap = DoubleTap()
        Fingers(self._on_finger)
        host.watchClicks(dom.by_id("page"), _CONTROLS, _ON_THE_TABLE, callback(self._on_click))
        listen(document, "change", lambda event: act(event.target.name, event.target))
        listen(document, "submit", self._on_submit)
        listen(document, "keydown", self._on_key)

    def _on_finger(self, tapped: "Element", time: float, x: float, y: float) -> None:
        if not self._double_tap.is_stray(tapped.closest(_CONTROLS), time, x, y, 1):
            tapped.click()

    def _on_click(self, event: "Event", *facts: "Any") -> None:
        control, kind, action, is_on_the_table, count, time, x, y = facts  # a key's count is 0
        if count and self._double_tap.is_stray(control, time, x, y, count):
            event.preventDefault()
        elif action:
            self._act(action, control)
        elif kind == "DIALOG":
            if event.target == control and not _is_inside(event, control):
                control.close()
        elif kind in ("", "BUTTON") and is_on_the_table:
            self._tap(control or None)

    def _on_submit(self, event: "Event") -> None:
        event.preventDefault()
        self._act(event.target.getAttribute("name"), event.target)

    def _on_key(self, event: "Event") -> None:
        if event.altKey or event.ctrlKey or event.metaKey:
            return
        target, presses = event.target, event.key in ("Enter", " ")
        if presses and event.repeat and not target.closest("input"):
            event.preventDefault()  # a held key counts once
        elif not target.closest("dialog, a, button" if presses else "dialog"):
            self._press(event)


def _is_inside(event: "Event", element: "Element") -> bool:
    box = element.getBoundingClientRect()
    return bool(box.left <= event.clientX <= box.right and box.top <= event.clientY <= box.bottom)
