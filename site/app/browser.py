"""The browser as `pairs_core` needs it: storage, randomness, the time, and a timer."""

from pyscript import document
from pyscript.ffi import create_proxy

from pairs_core.saves.daily import Moment
from pairs_core.saves.store import Backend, Store
from pairs_core.session import World

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# Not the `js` module, which on MicroPython some of the window's methods refuse as `this`.
window = document.defaultView
host = window.host  # the guarded calls in host.js
offline = window.boot.offline


class WebStorage(Backend):
    def __init__(self, area: str) -> None:
        self._area = area

    def get(self, key: str) -> str | None:
        return host.read(self._area, key) or None

    def set(self, key: str, text: str) -> bool:
        return bool(host.write(self._area, key, text))

    def remove(self, key: str) -> None:
        host.remove(self._area, key)


def _now() -> Moment:
    time, zone = host.now().split()
    return Moment(int(time), int(zone))


def world() -> World:
    store, tab = Store(WebStorage("localStorage")), Store(WebStorage("sessionStorage"))
    return World(store, tab, lambda: int(host.seed()), _now)


class Timer:
    """Only the latest start is ever answered.

    The proxy is made once, or Pyodide would leak or drop it. Timeouts are outdated by number and
    not cleared, since their handles may not survive the crossing to MicroPython.
    """

    def __init__(self, call: "Callable[[], None]") -> None:
        self._number = 0
        self._call = create_proxy(lambda number: call() if number == self._number else None)

    def start(self, milliseconds: int) -> None:
        self._number += 1
        window.setTimeout(self._call, milliseconds, self._number)

    def stop(self) -> None:
        self._number += 1
