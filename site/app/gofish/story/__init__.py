"""A game of Go Fish told in pictures: bubbles, cards in flight and a pointing hand."""

from app.gofish.choice import Choice
from app.gofish.screen import GoFishScreen
from app.gofish.story.bubbles import Bubbles
from app.gofish.story.flights import fly
from app.gofish.story.lesson import Lesson
from app.gofish.story.recap import illustrate_recap
from app.shell.drawing.looks import Looks
from app.shell.parts import Parts
from pairs_core.gofish import Event
from pairs_core.gofish.staged import StagedTable


class Story:
    def __init__(self, parts: Parts, screen: GoFishScreen, choice: Choice, looks: Looks) -> None:
        self._session, self._settings = parts.session, parts.settings
        self._screen, self._looks = screen, looks
        self._bubbles = Bubbles(parts.session, screen, choice, looks)
        self._lesson = Lesson(parts.world.store, choice, screen.hand)

    def draw(self, table: StagedTable) -> None:
        self._bubbles.draw(table)
        self._lesson.draw(table)
        illustrate_recap(table, self._session, self._looks)

    def fly(self, events: list[Event]) -> None:
        fly(events, self._screen, self._looks, self._settings.pace * 7 // 10)
