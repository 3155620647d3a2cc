"""Reads sentences aloud, with a voice that is on the device."""

from app.browser.host import Timer, host, window
from app.shell.settings import Settings

# Apple's joke voices, and its older robotic ones.
_ODD_VOICES = (
    "albert bad bahh bells boing bubbles cellos deranged eddy flo fred good grandma grandpa "
    "hysterical jester junior kathy organ pipe ralph reed rocko sandy shelley superstar trinoids "
    "whisper wobble zarvox"
)
_LOOK_AGAIN, _MOST_LOOKS = 200, 25  # milliseconds, times


class Speech:
    """Some browsers list their voices only a moment after the first request, so sentences wait."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._unsaid: list[str] = []
        self._looks = 0
        self._timer = Timer(self._speak)

    @property
    def busy(self) -> bool:
        return self._settings["speech"] == "on" and bool(self._unsaid or host.speaking())

    def say(self, words: str) -> None:
        if self._settings["speech"] == "on":
            self._unsaid.append(words)
            self._speak()

    def hush(self) -> None:
        self._unsaid = []
        if self._settings["speech"] == "on":
            host.hush()

    def _speak(self) -> None:
        if not host.listsVoices() and self._looks < _MOST_LOOKS:
            self._looks += 1
            self._timer.start(_LOOK_AGAIN)
            return
        sentences, self._unsaid, voice = self._unsaid, [], best_voice()
        for words in sentences if voice else []:
            host.speak(words, voice)


def best_voice() -> str:
    """The name of the English voice to use, or "" if there is none."""
    rows = [line.split("\t") for line in host.localVoices("en").split("\n") if line]
    # Safari calls every voice the default, which tells nothing.
    one_default = [row[1] for row in rows].count("true") == 1
    accent = window.navigator.language.lower()
    ranked = [
        (
            name.lower().split(" ")[0] in _ODD_VOICES.split(),
            not (one_default and default == "true"),
            language.lower().replace("_", "-") != accent,
            place,
            name,
        )
        for place, (language, default, name) in enumerate(rows)
    ]
    return str(min(ranked)[-1]) if ranked else ""
