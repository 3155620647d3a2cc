"""Suggests an ask: when Hint is tapped, and on every turn of a person who has a guide."""

from app.gofish.board.board import Board
from app.gofish.choice import Choice
from app.shell.drawing.looks import Looks
from app.shell.parts import Parts
from pairs_core.gofish.bots import odds
from pairs_core.gofish.rules import matching
from pairs_core.gofish.staged import StagedTable
from pairs_core.text import gofish as words


class Hints:
    def __init__(self, parts: Parts, board: Board, choice: Choice, looks: Looks) -> None:
        self._session, self._board = parts.session, board
        self._choice, self._looks = choice, looks

    def suggest(self) -> None:
        """Chooses the card and the player for the person whose turn it is."""
        table: StagedTable = self._session.table
        choice, hand = self._choice, self._board.hand
        view, (target, rank, _) = table.view(), table.hint()
        choice.clear()
        if target in view.face_up and not matching(view.face_up[target], rank):
            choice.advice = words.NOBODY_HAS_ONE
            return
        chance = odds(view, target, rank)
        choice.rank, choice.hint = rank, (target, chance[1])
        choice.advice = words.advice(self._session.names[target], rank, chance, self._looks.names)
        hand.select(rank)
        self._board.seats.select(target)
