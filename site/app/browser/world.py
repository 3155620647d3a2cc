"""The browser as `pairs_core` needs it: storage, randomness, the time and the address."""

import json

from app.browser.host import host
from pairs_core.days import Moment
from pairs_core.links import MAX_LINK, Link
from pairs_core.play.world import World
from pairs_core.saves.store import Backend, Store


class WebStorage(Backend):
    """`carried` has values that storage refused, handed over the reload that changes language."""

    def __init__(self, area: str, carried: dict[str, dict[str, str]]) -> None:
        self._area = area
        self.texts = carried.get(area, {})

    def get(self, key: str) -> str | None:
        return self.texts.get(key) or host.read(self._area, key) or None

    def set(self, key: str, text: str) -> bool:
        self.texts.pop(key, None)
        return bool(host.write(self._area, key, text))

    def remove(self, key: str) -> None:
        self.texts.pop(key, None)
        host.remove(self._area, key)

    def keys(self, prefix: str, word: str = "") -> list[str]:
        stored = host.keys(self._area, prefix, word).split("\n")
        return super().keys(prefix, word) + [key for key in stored if key]

    def parse(self, text: str) -> object:
        """MicroPython accepts malformed JSON, so the browser checks the text first."""
        return json.loads(host.strictJson(text))

    def version(self, key: str) -> object:
        return super().version(key) if key in self.texts else host.version(self._area, key)


def _now() -> Moment:
    time, zone = host.now().split()
    return Moment(int(time), int(zone))


def browser_world() -> World:
    carried = json.loads(host.takeCarried())
    store, tab = [Store(WebStorage(area, carried)) for area in ("localStorage", "sessionStorage")]
    return World(store, tab, lambda: int(host.seed()), _now)


def read_address() -> Link:
    """One character past the limit is enough to tell that it is too long."""
    return Link(str(host.fragment(MAX_LINK + 1)))
