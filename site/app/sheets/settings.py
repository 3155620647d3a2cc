"""The Settings sheet."""

from app.browser import dom
from app.browser.host import Timer, host
from app.sheets.choices import add_choices, show_value
from app.shell.settings import Settings
from app.shell.sounds import Sounds
from app.shell.speech import Speech
from app.shell.voices import best_voice
from pairs_core.play import sheet_words as words
from pairs_core.play.settings import SETTINGS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Actions, Element

_TIME_TO_LIST_VOICES = 1500  # milliseconds


class SettingsSheet:
    def __init__(
        self, settings: Settings, elsewhere: tuple[str, ...], speech: Speech, sounds: Sounds
    ) -> None:
        self._settings, self._speech, self._sounds = settings, speech, sounds
        self._options = [o for o in SETTINGS.options.declared if o.name not in elsewhere]
        self._voice_timer = Timer(self._note_voice)
        add_choices(dom.by_id("setting-list"), self._options)
        self.actions: Actions = {option.name: self._choose for option in self._options}
        self.actions["settings"] = lambda _: self._open()

    def _open(self) -> None:
        for option in self._options:
            show_value(option, self._settings[option.name])
        host.listsVoices()  # some browsers begin their list only when first asked
        dom.put("voice-note", "")
        dom.open_sheet("settings")

    def _choose(self, radio: "Element") -> None:
        self._speech.hush()
        self._settings.choose(radio.name, radio.value)
        if radio.name == "sound":
            self._sounds.play("match")
        elif radio.name == "speech":
            self._speech.say(words.SPEECH_ON)
            self._voice_timer.start(0 if host.listsVoices() else _TIME_TO_LIST_VOICES)

    def _note_voice(self) -> None:
        missing = self._settings["speech"] == "on" and not best_voice()
        dom.put("voice-note", words.NO_VOICE if missing else "")
