"""Hands in one game with a teacher's deck."""

from app.decks.hand_in import HandIn
from app.decks.in_play import Decks
from app.shell.parts import Parts
from pairs_core.learn.homework import FACE_DOWN, FACE_UP, Work
from pairs_core.learn.subjects import Subject


class GameHandIn(HandIn):
    def __init__(self, parts: Parts, decks: Decks) -> None:
        super().__init__(parts.world)
        self._session, self._decks = parts.session, decks
        self.actions["hand-in"] = lambda _: self._open()

    def _open(self) -> None:
        table, deck = self._session.table, self._decks.playable(self._decks.source())
        # After a first look, the cards were as good as face up.
        work = Work(FACE_UP if table.game.look else FACE_DOWN, Subject(self._world, deck).code)
        work.pairs, work.turns = table.game.pairs, table.game.turns
        self.open(deck.title, work, table.seats[0].name)
