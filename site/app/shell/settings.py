"""The player's settings, and what they mean for the page."""

from app.browser.host import root
from pairs_core.play.settings import SETTINGS
from pairs_core.saves.store import Store

# Milliseconds. A setting of "tap" has no entry: that wait ends only with a tap.
_PAUSES = {"short": 700, "normal": 1200, "long": 2500}
_SPEEDS = {"fast": 450, "normal": 1100, "slow": 2200}


class Settings:
    """Holds the settings, and copies each to an attribute of <html>, such as `data-theme`."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._suggested: dict[str, str] = {}
        self.refresh()

    def __getitem__(self, name: str) -> str:
        return str(self._values[name])

    @property
    def pause(self) -> int | None:
        return _PAUSES.get(self["pause"])

    @property
    def beat(self) -> int | None:
        """The milliseconds that a computer takes over one step, or None to wait for a tap."""
        return _SPEEDS.get(self["speed"])

    @property
    def pace(self) -> int:
        """The same as `beat`, but never None. It times the steps that never wait for a tap."""
        return self.beat or _SPEEDS["normal"]

    def refresh(self) -> None:
        self._values = SETTINGS.options.complete(self._suggested | SETTINGS.read(self._store))
        for name, value in self._values.items():
            root.setAttribute("data-" + name, value)

    def suggest(self, values: dict[str, str]) -> None:
        """Uses these values for any of their settings that the player has not chosen."""
        if values != self._suggested:
            self._suggested = values
            self.refresh()

    def choose(self, name: str, value: str | None) -> None:
        SETTINGS.write(self._store, {name: value})
        self.refresh()
