"""What the Pairs page shows of the deck that is on its table."""

from app.browser import dom
from app.decks.in_play import Decks
from app.shell.parts import Parts
from pairs_core.decks.dealing import is_out_of_date
from pairs_core.links import Link
from pairs_core.pairs import SIZES
from pairs_core.pairs.decks import DEALING, PairsDealing
from pairs_core.table import Table
from pairs_core.text import decks as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Actions
    from app.sheets.menu.menu import Deal
    from app.shell.drawing.looks import Take
    from pairs_core.shapes import Own


class PairsDecks(Decks):
    dealing: PairsDealing = DEALING

    def __init__(self, parts: Parts, deal: "Deal") -> None:
        super().__init__(parts, deal)
        self.actions: Actions = {"try-deck": lambda button: self.deal(button.value)}

    def load_faces(self, table: Table, take: "Take") -> None:
        super().load_faces(table, take)
        self.draw()

    def judge(self, key: str, own: "Own") -> tuple[bool, str]:
        count = len(own["items"])
        dealt = DEALING.largest(DEALING.as_deck(key, own)) if count < max(SIZES) else count
        return True, words.partly_dealt(dealt, count) if dealt < count else ""

    def follow_edits(self) -> None:
        super().follow_edits()
        self.draw()

    def draw(self) -> None:
        """Disables the grids that the deck is too small for, and offers to hand homework in."""
        key = self.source()
        largest = DEALING.largest(DEALING.deck_named(self.world, key))
        for radio in dom.find_all(dom.by_id("sizes"), "input"):
            radio.disabled = int(radio.value) > largest
        table = self._session.table
        is_set = table.own_deck is not None and not self._library.is_mine(key)
        is_homework = is_set and table.solo and not is_out_of_date(self.world, table)
        dom.flag("table", "data-homework", is_homework)

    def follow_link(self, link: Link) -> None:
        super().follow_link(link)
        self.draw()
