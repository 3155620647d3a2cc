"""How the cards on the table look, and what they are called."""

from app.shell import art
from app.shell.late_code import LateCode
from pairs_core.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    # Calls back with the cards' markup, their names and the deck's, once all of it is here.
    Load = Callable[[Any, Callable[[dict[str, str], dict[str, str], str], None]], None]


class Looks:
    """Playing cards are here from the start. Any other deck needs `load`, which comes late.

    `arrived` is called when faces come that were not there as the table was laid.
    """

    load: "Load"

    def __init__(self, late: LateCode, arrived: "Callable[[], None]") -> None:
        self._late, self._arrived = late, arrived
        self.names: dict[str, str] = {}  # by card; changed in place, and empty for playing cards
        self.title, self.ready = "", True
        self._markup: dict[str, str] = {}
        self._table: Table | None = None
        self._overdue = False
        self._waiting: list[Callable[[], object]] = []

    def when_ready(self, work: "Callable[[], object]") -> None:
        self._waiting.append(work)
        self._do_what_waited()

    def markup(self, card: str) -> str:
        return self._markup.get(card) or art.face(card)

    def rank_markup(self, rank: str) -> str:
        """What the four cards of a rank have in common."""
        return self._markup.get(rank + "C") or art.rank_face(rank)

    def use(self, table: Table) -> None:
        """Every face is fetched before any card can turn."""

        def take(markup: dict[str, str], names: dict[str, str], title: str) -> None:
            if table is self._table:
                self._markup = markup
                self.names.clear()
                self.names.update(names)
                self.title, self.ready = title, True
                if self._overdue:
                    self._overdue = False
                    self._arrived()
                    self._do_what_waited()

        self._table, self.title, self.ready, self._overdue = table, "", False, False
        if table.deck == "cards":
            take({}, {}, "")
        else:
            self._late.then(lambda: self.load(table, take))
        self._overdue = not self.ready

    def _do_what_waited(self) -> None:
        while self.ready and self._waiting:
            self._waiting.pop(0)()
