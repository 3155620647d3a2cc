"""The player's settings, and what they mean for the page."""

from app.browser.host import root
from pairs_core.play.settings import SETTINGS
from pairs_core.saves.store import Store

# Milliseconds. A setting of "tap" has no entry: that wait ends only with a tap.
_PAUSES = {"short": 700, "normal": 1200, "long": 2500}
_SPEEDS = {"fast": 450, "normal": 1100, "slow": 2200}


class Settings:
    """Each is also an attribute of the page, such as `data-theme`, for the styles."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.refresh()

    def __getitem__(self, name: str) -> str:
        return str(self._values[name])

    @property
    def pause(self) -> int | None:
        return _PAUSES.get(self["pause"])

    @property
    def beat(self) -> int | None:
        """How long a computer takes over one step."""
        return _SPEEDS.get(self["speed"])

    @property
    def pace(self) -> int:
        """The beat of whatever never waits for a tap."""
        return self.beat or _SPEEDS["normal"]

    def refresh(self) -> None:
        self._values = SETTINGS.options.complete(SETTINGS.read(self._store))
        for name, value in self._values.items():
            root.setAttribute("data-" + name, value)

    def choose(self, name: str, value: str) -> None:
        SETTINGS.write(self._store, {name: value})
        self.refresh()
