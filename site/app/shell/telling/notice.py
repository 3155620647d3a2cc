"""The notice: a single message shown under the table until it is dismissed."""

from app.browser import dom
from app.shell.telling.announcer import Announcer


class Notice:
    def __init__(self, announcer: Announcer) -> None:
        self._announcer = announcer
        self.words = ""

    def show(self, words: str, answer: tuple[str, str, str] | None = None) -> None:
        """A question may have a button. Its `answer` is that button's label, action and value."""
        self.words = words
        dom.show("notice-answer", answer is not None)
        if answer:
            dom.put("notice-answer", answer[0])
            dom.mark("notice-answer", "data-do", answer[1])
            dom.mark("notice-answer", "value", answer[2])
        dom.put("notice-text", words)
        dom.show("notice", True)
        dom.flag("table", "data-notice", True)
        self._announcer.say(words)

    def dismiss(self) -> None:
        self.words = ""
        dom.show("notice", False)
        dom.flag("table", "data-notice", False)
