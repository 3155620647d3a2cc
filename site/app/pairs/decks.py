"""Which deck Pairs deals: the one that a link names, or the one that is on the table."""

from app.browser import dom
from app.decks.in_play import Decks
from app.shell.parts import Parts
from pairs_core.decks.dealing import is_out_of_date
from pairs_core.errors import InvalidOption
from pairs_core.pairs.decks import DEALING
from pairs_core.pairs.game import PAIRS
from pairs_core.pairs.options import GRID, OF_THE_WORDS_DECK, PLAY
from pairs_core.saves.checks import overlaid, usable
from pairs_core.saves.links import read_fields, read_seed
from pairs_core.seats import Seat, lineup_to_data
from pairs_core.table import Table
from pairs_core.text import decks as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Actions
    from app.sheets.menu import Deal
    from app.shell.drawing.looks import Take
    from pairs_core.decks.own import Own


class PairsDecks(Decks):
    dealing, game, has_homework = DEALING, PAIRS, True

    def __init__(self, parts: Parts, deal: "Deal") -> None:
        super().__init__(parts, deal)
        self.actions: Actions = {
            "keep-deck": lambda _: self._keep(),
            "try-deck": lambda button: self.deal(button.value, {}),
        }

    def load_faces(self, table: Table, take: "Take") -> None:
        super().load_faces(table, take)
        self.draw()

    def judge(self, key: str, own: "Own") -> tuple[bool, str]:
        count = len(own["items"])
        dealt = DEALING.largest(DEALING.as_deck(key, own)) if count < max(GRID.values) else count
        return True, words.partly_dealt(dealt, count) if dealt < count else ""

    def follow_edits(self) -> None:
        super().follow_edits()
        self.draw()

    def draw(self) -> None:
        """Disables the grids that the deck is too small for, and offers to keep a linked deck."""
        key = self.source()
        largest = DEALING.largest(DEALING.deck_named(self.world, key))
        for radio in dom.find_all(dom.by_id("sizes"), "input"):
            radio.disabled = int(radio.value) > largest
        dom.show("keep-deck", self._library.is_visitor(key))
        table = self._session.table
        is_whole = "own" in table.options and not is_out_of_date(self.world, table)
        dom.flag(
            "table", "data-homework", is_whole and table.solo and self._library.is_visitor(key)
        )

    def follow_link(self, address: str) -> None:
        super().follow_link(address)
        self.draw()

    def _follow(self, key: str, is_deal: bool) -> None:
        if not key:
            self._notice.show(self._notice.words or words.NO_SUCH_DECK)
        elif self._linked_options(key).get("play") == "learn":
            self._deal(lambda: self._open_course(key))
        elif not is_deal:
            self.deal(key, self._linked_options(key))

    def _open_course(self, key: str) -> None:
        """Carries on with Learn where the first person of the set-up left it."""
        session, setup = self._session, self._session.setup
        setup.change(
            lineup_to_data([seat for seat in setup.lineup if seat.is_person][:1] or [Seat()])
        )
        setup.prefer(overlaid(DEALING.choose(self.world, key), self._linked_options(key)))
        sitting = setup.next_sitting()
        for seed in usable([read_fields(self._address, ("seed",))], read_seed):
            sitting.seed = seed
        table, now = DEALING.deal(self.world, sitting, setup.options), session.table
        if not (now.in_progress and table.round and now.round.get("key") == table.round["key"]):
            session.open(table)

    def _linked_options(self, key: str) -> dict[str, object]:
        """Reads a deck's link. What it leaves out or gets wrong stays as the player has it."""
        of_the_deck = OF_THE_WORDS_DECK if key == "words" else ()
        linked = self._linked((GRID, PLAY) + of_the_deck)
        # A link with a size was made with a way to play too.
        usual = of_the_deck + ((PLAY,) if "pairs" in linked else ())
        return overlaid(linked, {option.name: option.default for option in usual})

    def _keep(self) -> None:
        try:
            self._library.keep(self.source())
            self._notice.show(words.KEPT)
        except InvalidOption as error:
            self._notice.show(str(error))
        self.draw()
