"""Reads sentences aloud, with a voice that is on the device."""

from app.browser.host import Timer, host
from app.shell.settings import Settings
from app.shell.telling.voices import read_aloud

_LOOK_AGAIN, _MOST_LOOKS = 200, 25  # milliseconds, times


class Speech:
    """Speaks sentences. It queues them at first, as some browsers are slow to list their voices."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._unsaid: list[str] = []
        self._looks = 0
        self._timer = Timer(self._speak)

    @property
    def busy(self) -> bool:
        return self._settings["speech"] != "off" and bool(self._unsaid or host.speaking())

    def say(self, words: str, setting: str = "on") -> None:
        """Speaks if reading aloud has this setting: "on" for whole moves, or "cards" for names."""
        if self._settings["speech"] == setting:
            self._unsaid.append(words)
            self._speak()

    def hush(self) -> None:
        self._unsaid = []
        if self._settings["speech"] != "off":
            host.hush()

    def _speak(self) -> None:
        if not self._unsaid:
            return
        if not host.listsVoices() and self._looks < _MOST_LOOKS:
            self._looks += 1
            self._timer.start(_LOOK_AGAIN)
            return
        sentences, self._unsaid = self._unsaid, []
        for words in sentences:
            read_aloud(words)
