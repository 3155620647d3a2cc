"""How the cards on the table look, and what they are called."""

from app.browser import dom
from app.shell.drawing import art
from app.shell.features import Features
from pairs_core.play.deck_choices import PLAYING_CARDS
from pairs_core.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from pairs_core.decks.deck import Face

    # A callback that is given each card's face, each card's markup, and the deck's title.
    Take = Callable[[dict[str, Face], dict[str, str], str], None]


class Looks:
    """Holds the markup and the name of each card on the table.

    Playing cards are ready at once. Other decks' faces come from the `decks` feature, and `arrived`
    is called if they come only after `use` has returned.
    """

    def __init__(
        self, features: Features, decks: "Callable[[], Any]", arrived: "Callable[[], None]"
    ) -> None:
        self._features, self.decks, self._arrived = features, decks, arrived
        self.faces: dict[str, Face] = {}  # by card, and empty for playing cards
        self.names: dict[str, str] = {}  # by card; changed in place, as others hold on to it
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
        """Returns the markup for a whole rank, or for one card that is asked for."""
        if rank[1:] or rank in self._markup:
            return self.markup(rank)
        return self._markup.get(rank + "C") or art.rank_face(rank)

    def use(self, table: Table) -> None:
        """Starts loading this table's faces. `ready` is false until all of them are here."""

        def take(faces: "dict[str, Face]", markup: dict[str, str], title: str) -> None:
            if table is self._table:
                self.faces, self._markup = faces, markup
                self.names.clear()
                self.names.update({card: face.name for card, face in faces.items()})
                self.title, self.ready = title, True
                dom.put("deck-name", title or PLAYING_CARDS)
                if self._overdue:
                    self._overdue = False
                    self._arrived()
                    self._do_what_waited()

        self._table, self.title, self.ready, self._overdue = table, "", False, False
        dom.by_id("deck-sign").replaceChildren()
        needs_features = table.options.get("asks") == "card"
        if table.deck == "cards" and not needs_features:
            take({}, {}, "")
        else:
            code = self._features.code if needs_features else self._features.decks
            code.then(lambda: self.decks().load_faces(table, take))
        self._overdue = not self.ready

    def _do_what_waited(self) -> None:
        while self.ready and self._waiting:
            self._waiting.pop(0)()
