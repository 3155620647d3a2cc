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

    `by_family` gives the hand for asking for exact cards.
    """

    def __init__(self, session: Session, looks: Looks, by_family: "Callable[[], Hand]") -> None:
        self._session, self._looks = session, looks
        self._by_rank, self._by_family = Hand(looks), by_family
        self.hand, self.pond = self._by_rank, Pond()

    def seat_players(self) -> None:
        is_by_family = self._session.table.game.asks == "card" and self._looks.ready
        self.hand = self._by_family() if is_by_family else self._by_rank
        self.hand.clear()
        self.seats = Seats(self._session, self._looks)
