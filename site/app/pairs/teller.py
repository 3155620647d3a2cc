"""What is said and heard in Pairs."""

from app.pairs.board import Board
from app.shell.drawing.looks import Looks
from app.shell.parts import Parts
from pairs_core import text
from pairs_core.text import pairs as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pairs_core.table import Events

_TUNES = {"first": "flip", "match": "match", "miss": "miss"}


class PairsTeller:
    def __init__(self, parts: Parts, looks: Looks, board: Board) -> None:
        self._session, self._announcer, self._sounds = parts.session, parts.announcer, parts.sounds
        self._looks, self._naming, self._cards = looks, board.naming, board.cards
        self._speech, self._motion = parts.speech, parts.motion

    def tell_deal(self, arriving: bool) -> None:
        table = self._session.table
        if table.in_progress or not (arriving or table.over):
            self._announcer.say(self._with_whose_turn(words.dealt(table)))
        if table.shows_colours and not table.moves:
            self._announcer.say(words.COLOURS_TOO)
        self.tell_faces()

    def tell_faces(self) -> None:
        table = self._session.table
        if self._looks.title and not table.moves:
            self._announcer.say(words.with_deck(self._looks.title))
        if table.looking and self._looks.ready:
            self._announcer.say(words.LOOK)
            self._announcer.say(words.first_look(table.game.cards, self._naming), aloud=False)

    def tell(self, events: "Events") -> None:
        table, called = self._session.table, self._session.names
        for event in events:
            if event.kind == "turned-back":
                self._announcer.forget()
                self._announcer.say(self._with_whose_turn(words.TURNED_BACK), aloud=not table.solo)
            elif event.kind in _TUNES:
                self.say_card(event.card)
                self._announcer.say(words.flip_line(table, event, called, self._naming))
                self._sounds.play(_TUNES[event.kind])
                if table.is_open and event.kind == "miss":
                    self._motion.nudge(self._cards.items[event.position])
                has_passed = event.seat != table.player and not table.over
                if has_passed:
                    self._announcer.say(text.whose_turn(called[table.player]))
        if table.pointed():
            self._announcer.say(words.guide_line(table.pointed(), self._naming))

    def say_card(self, card: str, again: bool = False) -> bool:
        return self._speech.say_card(self._looks.faces.get(card), self._naming.card(card), again)

    def _with_whose_turn(self, said: str) -> str:
        table, called = self._session.table, self._session.names
        return text.running([said, "" if table.solo else text.whose_turn(called[table.player])])
