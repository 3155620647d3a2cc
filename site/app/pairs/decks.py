"""Which deck Pairs deals: the one that a link names, or the one that is on the table."""

from app.browser import dom
from app.decks.in_play import Decks
from app.shell.parts import Parts
from pairs_core.decks.dealing import source_of
from pairs_core.errors import InvalidOption
from pairs_core.pairs.decks import DEALING
from pairs_core.pairs.options import WORDS
from pairs_core.saves.checks import overlaid
from pairs_core.saves.links import read_fields
from pairs_core.table import Table
from pairs_core.text import decks as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from app.browser.dom import Actions
    from app.sheets.menu import Deal
    from app.shell.drawing.looks import Take


class PairsDecks(Decks):
    def __init__(self, parts: Parts, deal: "Deal") -> None:
        super().__init__(parts, DEALING)
        self._deal = deal
        self.actions: Actions = {"keep-deck": lambda _: self._keep()}

    def load_faces(self, table: Table, take: "Take") -> None:
        super().load_faces(table, take)
        self.draw()

    def deal_again(self, pairs: int | None) -> None:
        """Deals the current deck again, with this many pairs, or with None on the same grid."""
        self.deal(self.source(), {"pairs": pairs or self.grid(), "words": self.language()})

    def draw(self) -> None:
        """Disables the grids that the deck is too small for, and offers to keep a linked deck."""
        key = self.source()
        largest = DEALING.largest(DEALING.deck_named(self.world, key))
        for radio in dom.find_all(dom.by_id("sizes"), "input"):
            radio.disabled = int(radio.value) > largest
        dom.show("keep-deck", self._library.is_visitor(key))

    def follow_link(self, address: str) -> None:
        self._address = address
        super().follow_link(address)
        self.draw()

    def _follow(self, key: str, is_deal: bool) -> None:
        if not key:
            self._notice.show(self._notice.words or words.NO_SUCH_DECK)
        elif not is_deal:
            code = read_fields(self._address, ("words",)).get("words")
            linked = {"words": code if code in WORDS.values else WORDS.default}
            self.deal(key, linked if key == "words" else {})

    def source(self) -> str:
        return source_of(self.world, self._session.table)

    def grid(self) -> int:
        """Returns the number of pairs for the next deal, which is usually that on the table.

        An own deck may have been too small for the grid that the player chose, so then the stored
        choice is used.
        """
        table = self._session.table
        may_be_cut = "own" in table.options and table.sitting.is_ordinary
        return int((self._session.setup.options if may_be_cut else table.options)["pairs"])

    def language(self) -> str:
        """The language of the Words deck: as it is on the table, or as it was last chosen."""
        table, chosen = self._session.table, self._session.setup.options
        return str((table.options if table.deck == "words" else chosen)["words"])

    def deal(self, key: str, options: "dict[str, Any]") -> None:
        changes = overlaid(DEALING.choose(self.world, key), options)
        self._deal(lambda: self._session.new_game(changes))

    def _keep(self) -> None:
        try:
            self._library.keep(self.source())
            self._notice.show(words.KEPT)
        except InvalidOption as error:
            self._notice.show(str(error))
        self.draw()
