"""Sound effects."""

from app.browser.host import host, window
from app.shell.settings import Settings

_TUNES = {  # pitch in hertz, start and length in milliseconds
    "flip": ((520, 0, 70),),
    "miss": ((311, 0, 130), (262, 110, 200)),
    "match": ((659, 0, 140), (880, 100, 260)),
    "splash": ((700, 0, 60), (440, 50, 80), (294, 110, 160)),
    "win": ((523, 0, 200), (659, 130, 200), (784, 260, 200), (1047, 390, 600)),
    "flawless": ((784, 0, 160), (1047, 150, 160), (1319, 300, 160), (1568, 450, 900)),
}


class Sounds:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._ends_at = 0.0

    @property
    def busy(self) -> bool:
        return bool(window.performance.now() < self._ends_at)

    def play(self, tune: str) -> None:
        if self._settings["sound"] == "on" and self._settings["calm"] == "off":
            for pitch, start, length in _TUNES[tune]:
                host.tone(pitch, start, length)
                self._ends_at = window.performance.now() + start + length
