"""Tells the player what happened: in the live region for screen readers, and aloud."""

from app.browser import dom
from app.shell.telling.speech import Speech

_KEPT_LINES = 12


class Announcer:
    def __init__(self, speech: Speech) -> None:
        self._speech = speech
        self._log = dom.by_id("announcer")
        self._lines = 0

    def say(self, words: str, aloud: bool = True) -> None:
        """Adds a line to the live region. Replacing the last line could stop it being read."""
        dom.make("p", self._log, words)
        if self._lines == _KEPT_LINES:
            self._log.firstElementChild.remove()
        else:
            self._lines += 1
        if aloud:
            self._speech.say(words)

    def forget(self) -> None:
        """Removes what was said, as it may name cards that are hidden now."""
        self._log.replaceChildren()
        self._lines = 0
