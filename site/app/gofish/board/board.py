"""The parts of a table of Go Fish, for whatever draws on them."""

from app.gofish.board.hand import Hand
from app.gofish.board.pond import Pond
from app.gofish.board.seats import Seats
from app.shell.drawing.looks import Looks
from pairs_core.play.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Board:
    """Holds the `hand`, the `pond` and the `seats`.

    `by_family` gives the hand for asking for exact cards, in a game with so many ranks.
    """

    def __init__(self, session: Session, looks: Looks, by_family: "Callable[[int], Hand]") -> None:
        self._session, self._looks = session, looks
        self._by_rank, self._by_family = Hand(looks), by_family
        self.hand, self.pond = self._by_rank, Pond()

    def seat_players(self) -> None:
        game, self.hand = self._session.table.game, self._by_rank
        self.hand.clear()
        if game.asks == "card" and self._looks.ready:
            self.hand = self._by_family(game.ranks)
        self.seats = Seats(self._session, self._looks)
