"""A game of Go Fish told in pictures: bubbles, cards in flight and a pointing hand."""

from app.gofish.board.board import Board
from app.gofish.choice import Choice
from app.gofish.families.finished import Finished
from app.gofish.story.bubbles import Bubbles, passes_the_turn
from app.gofish.story.flights import fly
from app.gofish.story.lesson import Lesson
from app.gofish.story.recap import illustrate_recap
from app.shell.drawing.looks import Looks
from app.shell.parts import Parts
from pairs_core.gofish import Event
from pairs_core.gofish.staged import StagedTable
from pairs_core.text import RANK_NAMES, card_name, unmarked

_TO_NOTICE, _FOR_EACH_LETTER, _USUAL_PACE = 2000, 110, 1100  # milliseconds


class Story:
    def __init__(self, parts: Parts, board: Board, choice: Choice, looks: Looks) -> None:
        self._session, self._settings = parts.session, parts.settings
        self._board, self._looks = board, looks
        self._speech, self._announcer = parts.speech, parts.announcer
        self._bubbles = Bubbles(parts.session, board, choice, looks)
        self._lesson = Lesson(parts.world.store, choice, board)
        self._finished = Finished(parts.session, looks)

    def draw(self, table: StagedTable) -> None:
        self._bubbles.draw(table)
        self._lesson.draw(table)
        self._finished.draw(table)
        illustrate_recap(table, self._session, self._looks)

    def time_to_read(self, table: StagedTable) -> int:
        """The milliseconds that a deck's question or answer needs, if one has just been shown."""
        said = "".join([self._bubbles.said_in(event) for event in table.latest_exchange()[-1:]])
        at_a_usual_pace = _TO_NOTICE + _FOR_EACH_LETTER * len(unmarked(said)) if said else 0
        return at_a_usual_pace * max(self._settings.pace, _USUAL_PACE) // _USUAL_PACE

    def speak(self, events: list[Event]) -> None:
        """Says a deck's question and its answer. For any other deck, it may say the card."""
        for event in events:
            said = self._bubbles.said_in(event)
            if said:
                self._speech.speak(said)
                self._announcer.say(said, aloud=False)
            elif event.kind == "ask":
                faces = self._looks.faces
                face = faces.get(event.wanted) or faces.get(event.rank + "C")
                name = card_name(event.card) if event.card else RANK_NAMES[event.rank]
                self._speech.say_card(face, name)

    def fly(self, events: list[Event]) -> None:
        if events[-1].count or passes_the_turn(self._session.table, events[-1]):
            fly(events, self._board, self._looks, self._settings.pace * 7 // 10)
