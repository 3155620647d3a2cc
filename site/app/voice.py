"""What the page says and sounds like: for screen readers, for children, and for fun."""

from app import dom
from app.browser import host
from app.settings import Settings

_KEPT_LINES = 12
_TUNES = {  # pitch in hertz, start and length in milliseconds
    "flip": ((520, 0, 70),),
    "miss": ((311, 0, 130), (262, 110, 200)),
    "match": ((659, 0, 140), (880, 100, 260)),
    "splash": ((700, 0, 60), (440, 50, 80), (294, 110, 160)),
    "win": ((523, 0, 200), (659, 130, 200), (784, 260, 200), (1047, 390, 600)),
}


class Voice:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._log = dom.by_id("announcer")

    @property
    def speaking(self) -> bool:
        return self._settings["speech"] == "on" and bool(host.speaking())

    def say(self, words: str, aloud: bool = True) -> None:
        """Adds a line to the live region: a line replaced too soon would never be read."""
        dom.make("p", self._log, words)
        if self._log.childElementCount > _KEPT_LINES:
            self._log.firstElementChild.remove()
        if aloud and self._settings["speech"] == "on":
            host.speak(words)

    def interrupt(self) -> None:
        if self._settings["speech"] == "on":
            host.hush()

    def forget(self) -> None:
        """Removes what was said, as it may name cards that are hidden now."""
        self._log.replaceChildren()

    def play(self, tune: str) -> None:
        if self._settings["sound"] == "on":
            for pitch, start, length in _TUNES[tune]:
                host.tone(pitch, start, length)
