"""The player's settings, and what they mean for the page."""

from pyscript import document

from pairs_core.saves.checks import overlaid
from pairs_core.saves.records import SETTING_CHOICES, SETTINGS
from pairs_core.saves.store import Store

# Milliseconds. A setting of "tap" has no entry: that wait ends only with a tap.
_PAUSES = {"short": 700, "normal": 1200, "long": 2500}
_SPEEDS = {"fast": 450, "normal": 1100, "slow": 2200}


class Settings:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.refresh()

    def __getitem__(self, name: str) -> str:
        return self._chosen.get(name, SETTING_CHOICES[name][0])

    def refresh(self) -> None:
        self._chosen: dict[str, str] = self._store.read(SETTINGS) or {}
        for name in ("theme", "deck"):
            document.documentElement.setAttribute("data-" + name, self[name])

    def choose(self, name: str, value: str) -> None:
        self._store.write(SETTINGS, overlaid({name: value}, self._store.read(SETTINGS)))
        self.refresh()

    def length_of(self, wait: str) -> int | None:
        """How long one of a table's waits lasts, or None if it lasts until a tap."""
        return _PAUSES.get(self["pause"]) if wait == "pause" else _SPEEDS.get(self["speed"])
