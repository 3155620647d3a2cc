"""The player's settings, and what they mean for the page."""

from app.browser.host import root
from pairs_core.play.settings import DURING_LITTLE_ONES, FOR_LITTLE_ONES, SETTINGS
from pairs_core.saves.store import Store

# Milliseconds. A setting of "tap" has no entry: that wait ends only with a tap.
_PAUSES = {"short": 700, "normal": 1200, "long": 2500}
_SPEEDS = {"fast": 450, "normal": 1100, "slow": 2200}


class Settings:
    """Holds the settings, and copies each to an attribute of <html>, such as `data-theme`."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._is_little = False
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
        self._values = SETTINGS.options.complete(SETTINGS.read(self._store))
        if self._is_little:
            self._values.update({n: on for n, on in FOR_LITTLE_ONES.items() if self[n] == "off"})
            self._values.update(DURING_LITTLE_ONES.read(self._store))
        for name, value in self._values.items():
            root.setAttribute("data-" + name, value)

    def suit_little_ones(self, is_little: bool) -> None:
        """Overrides a few settings for the game on the table, and stores nothing."""
        if is_little != self._is_little:
            self._is_little = is_little
            self.refresh()

    def choose(self, name: str, value: str | None) -> None:
        is_overridden = self._is_little and name in FOR_LITTLE_ONES
        (DURING_LITTLE_ONES if is_overridden else SETTINGS).write(self._store, {name: value})
        self.refresh()
