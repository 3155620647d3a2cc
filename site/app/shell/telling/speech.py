"""Decides what is said aloud. The voice that says it is a feature."""

from app.shell.settings import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from app.shell.telling.voice import Voice
    from pairs_core.decks.deck import Face


class Speech:
    """`with_voice` calls a function with the voice, as soon as that has loaded."""

    def __init__(
        self, settings: Settings, with_voice: "Callable[[Callable[[Voice], None]], None]"
    ) -> None:
        self._settings, self._with_voice = settings, with_voice
        self._voice: Voice | None = None
        self._hushes = 0

    @property
    def busy(self) -> bool:
        return bool(self._voice and self._voice.busy)

    def say(self, words: str) -> None:
        """Speaks a sentence, if whole moves are read aloud."""
        if self._settings["speech"] == "on":
            self.speak(words)

    def say_card(self, face: "Face | None", name: str, again: bool = False) -> bool:
        """Says a card alone if it should be heard, and returns whether it did.

        A playing card has no `face`. Where whole moves are read, a move already names its card.
        """
        setting, recording = self._settings["speech"], face.recording if face else ""
        is_wanted = setting == "cards" or bool(face and face.is_heard)
        is_said = bool(recording) or (again if setting == "on" else is_wanted)
        if is_said:
            self.speak(face.said if face else name, recording)
        return is_said

    def speak(self, words: str, recording: str = "") -> None:
        """Plays the recording, or else speaks the words, whatever the settings are."""
        hushes = self._hushes

        def take(voice: "Voice") -> None:
            self._voice = voice
            if hushes == self._hushes:
                voice.say(words, recording)

        self._with_voice(take)

    def hush(self) -> None:
        self._hushes += 1
        if self._voice:
            self._voice.hush()
