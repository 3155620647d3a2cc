"""The Settings sheet."""

from app.browser import dom
from app.browser.host import Timer, host, listen, window
from app.sheets.choices import add_choices, show_value
from app.shell.settings import Settings
from app.shell.telling.sounds import Sounds
from app.shell.telling.speech import Speech
from app.shell.telling.voices import best_voice
from pairs_core.language import current
from pairs_core.play.settings import SETTINGS
from pairs_core.text import in_language
from pairs_core.text import sheets as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from app.browser.dom import Actions, Element
    from pairs_core.decks.deck import Face

_TIME_TO_LIST_VOICES = 1500  # milliseconds


class SettingsSheet:
    """`faces` returns those of the cards that are in play."""

    def __init__(
        self,
        settings: Settings,
        left_out: list[str],
        faces: "Callable[[], Iterable[Face]]",
        speech: Speech,
        sounds: Sounds,
    ) -> None:
        self._settings, self._speech, self._sounds, self._faces = settings, speech, sounds, faces
        self._options = [o for o in SETTINGS.options.declared if o.name not in left_out]
        self._voice_timer = Timer(self._note_voice)
        add_choices(dom.by_id("setting-list"), self._options)
        self.actions: Actions = {option.name: self._choose for option in self._options}
        self.actions["settings"] = lambda _: self._open()
        self.actions["hear-voice"] = lambda _: self._play_sample()
        if hasattr(window, "speechSynthesis") and hasattr(
            window.speechSynthesis, "addEventListener"
        ):
            listen(window.speechSynthesis, "voiceschanged", lambda _: self._note_voice())

    def _open(self) -> None:
        for option in self._options:
            show_value(option, self._settings[option.name])
        self._look_for_voice()
        dom.open_sheet("settings")

    def _choose(self, radio: "Element") -> None:
        self._speech.hush()
        self._settings.choose(radio.name, radio.value)
        if radio.name == "sound":
            self._sounds.play("match")
        elif radio.name == "speech":
            self._speech.say(words.SPEECH_ON)
            self._look_for_voice()

    def _look_for_voice(self) -> None:
        if host.listsVoices():
            self._note_voice()
        else:  # some browsers begin their list only when first asked
            self._voice_timer.start(_TIME_TO_LIST_VOICES)

    def _note_voice(self) -> None:
        code = self._foreign_word()[0]
        has_voice = bool(best_voice(current()))
        note = words.NO_VOICE_FOR_DECK if code and not best_voice(code) else ""
        dom.put("voice-note", note if has_voice else words.NO_VOICE_FOR_LANGUAGE)
        dom.show("voice-sample", has_voice)

    def _foreign_word(self) -> tuple[str, str]:
        """Returns (language code, word) for a card that is not in the page's language, if any."""
        faces = [f for f in self._faces() if f.language not in ("", current())]
        return min([(face.language, face.words) for face in faces] or [("", "")])

    def _play_sample(self) -> None:
        """Speaks a sample, since Android lists voices that it has not installed."""
        self._speech.hush()
        self._speech.speak(words.SAMPLE + in_language(*self._foreign_word()))
        dom.put("voice-note", words.HEARD_NOTHING)
