"""The window, and every way by which the browser calls Python."""

import json

from pyscript import document
from pyscript.ffi import create_proxy

from pairs_core import language

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# Not the `js` module, which on MicroPython some of the window's methods refuse as `this`.
window = document.defaultView
root = document.documentElement
host = window.host  # the guarded calls in host.js
offline = window.boot.offline
language.use_lower_case_of(host.lowerCase)


def callback(work: "Callable[..., object]") -> "Any":
    """A function for JavaScript. Whatever goes wrong in it becomes the window's "fault" event.

    Make each one once, or Pyodide would leak it.
    """
    return host.safely(create_proxy(work))


def install_words() -> None:
    """Gives Python whatever translations the page has fetched since the last call."""
    while fetched := host.takeWords():
        code, forms, messages = json.loads(fetched)
        language.install(code, forms, messages, host.formats)


def listen(target: "Any", kind: str, handler: "Callable[[Any], object]") -> None:
    target.addEventListener(kind, callback(handler))


class Timer:
    """A timer that can be started again, which cancels the earlier start.

    It numbers its timeouts and ignores the old ones. It cannot clear them, because their handles
    may be too large to reach MicroPython whole.
    """

    def __init__(self, call: "Callable[[], object]") -> None:
        self._number = 0
        self._call = call
        self._on_time = callback(self._answer)
        self.is_running = False

    def start(self, milliseconds: int) -> None:
        self._number += 1
        self.is_running = True
        window.setTimeout(self._on_time, milliseconds, self._number)

    def stop(self) -> None:
        self._number += 1
        self.is_running = False

    def _answer(self, number: int) -> None:
        if number == self._number:
            self.is_running = False
            self._call()
