"""The notice: a single message shown under the table until it is dismissed."""

from app.browser import dom
from app.shell.telling.announcer import Announcer


class Notice:
    def __init__(self, announcer: Announcer) -> None:
        self._announcer = announcer
        self.words = ""

    def show(self, words: str) -> None:
        self.words = words
        dom.put("notice-text", words)
        dom.show("notice", True)
        dom.flag("table", "data-notice", True)
        self._announcer.say(words)

    def dismiss(self) -> None:
        self.words = ""
        dom.show("notice", False)
        dom.flag("table", "data-notice", False)
