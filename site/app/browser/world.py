"""The browser as `pairs_core` needs it: storage, randomness, the time and the address."""

import json

from app.browser.host import host
from pairs_core.play.world import World
from pairs_core.saves.days import Moment
from pairs_core.saves.links import MAX_LINK
from pairs_core.saves.store import Backend, Store


class WebStorage(Backend):
    def __init__(self, area: str) -> None:
        self._area = area

    def get(self, key: str) -> str | None:
        return host.read(self._area, key) or None

    def set(self, key: str, text: str) -> bool:
        return bool(host.write(self._area, key, text))

    def remove(self, key: str) -> None:
        host.remove(self._area, key)

    def keys(self, prefix: str) -> list[str]:
        return [key for key in host.keys(self._area, prefix).split("\n") if key]

    def parse(self, text: str) -> object:
        """MicroPython's reader is quick but lax, so the browser checks the text first."""
        return json.loads(host.strictJson(text))


def _now() -> Moment:
    time, zone = host.now().split()
    return Moment(int(time), int(zone))


def browser_world() -> World:
    store, tab = Store(WebStorage("localStorage")), Store(WebStorage("sessionStorage"))
    return World(store, tab, lambda: int(host.seed()), _now)


def fragment() -> str:
    """The address from its "#". One character past the limit is enough to tell it is too long."""
    return str(host.fragment(MAX_LINK + 1))
