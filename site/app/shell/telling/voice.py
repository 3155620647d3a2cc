"""Speaks sentences and plays recordings, one after another."""

from app.browser import dom
from app.browser.host import Timer, host, root
from app.shell.settings import Settings
from app.shell.telling.voices import best_voice, language_names, spoken_runs
from pairs_core.language import current
from pairs_core.text.sheets import no_voice_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_LOOK_AGAIN, _MOST_LOOKS = 100, 20  # milliseconds, times
_RATES = {"fast": 125, "normal": 100, "slow": 75, "tap": 100}  # percent, by the setting for speed


class Voice:
    """Words with no voice of their language are left out, as another would teach a wrong sound."""

    def __init__(self, settings: Settings, show_notice: "Callable[[str], None]") -> None:
        self._settings, self._show_notice = settings, show_notice
        self._unsaid: list[tuple[str, str]] = []
        self._excused: list[str] = []  # the languages that the player has been told about
        self._looks = 0
        self._timer = Timer(self._go_on)
        host.listsVoices()  # some browsers begin their list only when first asked
        host.allowSoundAtNextTap()

    @property
    def busy(self) -> bool:
        return bool(self._unsaid or host.playing() or host.speaking())

    def say(self, words: str, recording: str) -> None:
        """Speaks the words only if there is no recording, or if it is missing."""
        if words:
            self._unsaid.append((words, recording if host.mediaAddress(recording) else ""))
            self._go_on()

    def hush(self) -> None:
        self._unsaid = []
        host.hush()

    def _go_on(self) -> None:
        while self._unsaid:
            is_listing = (
                not (self._unsaid[0][1] or host.listsVoices()) and self._looks < _MOST_LOOKS
            )
            if is_listing or host.playing():
                if is_listing:
                    self._looks += 1
                self._timer.start(_LOOK_AGAIN)
                return
            words, recording = self._unsaid.pop(0)
            if recording:
                host.play(recording)
            else:
                self._speak(words)

    def _speak(self, sentence: str) -> None:
        for words, code in spoken_runs(sentence):
            voice = best_voice(code or current())
            if voice:
                host.speak(words, voice[0], voice[1], _RATES[self._settings["speed"]])
            else:
                self._excuse(code or current())

    def _excuse(self, code: str) -> None:
        root.setAttribute("data-unheard", "")  # cards that are only spoken now show their words
        excuse = no_voice_for(language_names([code])[0][1])
        if not dom.alert(excuse) and code not in self._excused:
            self._excused.append(code)
            self._show_notice(excuse)
