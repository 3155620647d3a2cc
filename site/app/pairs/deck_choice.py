"""Which deck is dealt: from the gallery, from a link, or to go on with the one on the table."""

from app.browser import dom
from app.browser.host import listen
from app.decks.choice import DeckChoice
from app.decks.faces import FaceLoader
from app.decks.gallery import CARDS
from app.shell.notice import Notice
from app.shell.settings import Settings
from pairs_core.decks import words
from pairs_core.errors import InvalidOption
from pairs_core.pairs import SIZES, decks
from pairs_core.pairs.dealer import PairsDealer
from pairs_core.play.session import Session
from pairs_core.play.world import World
from pairs_core.saves.checks import overlaid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from app.browser.dom import Actions
    from app.sheets.menu import Deal


class PairsDeckChoice(DeckChoice):
    def __init__(
        self,
        world: World,
        session: Session,
        dealer: PairsDealer,
        settings: Settings,
        loader: FaceLoader,
        notice: Notice,
        deal: "Deal",
    ) -> None:
        super().__init__(world, decks.DEALING, loader, notice)
        self._session, self._settings, self._dealer, self._deal = session, settings, dealer, deal
        self._youngest: dict[str, Any] | None = None  # as the gallery was opened
        listen(dom.by_id("gallery"), "close", lambda _: self._on_close())
        actions: Actions = {
            "decks": lambda _: self._open(),
            "deal-deck": lambda pairs: self._deal_deck(
                self._source(), {"pairs": pairs or self._wanted()}
            ),
            "keep-deck": lambda _: self._keep(),
        }
        self.actions.update(actions)

    def forget(self) -> None:
        self._youngest = None
        super().forget()

    def draw(self) -> None:
        """Offers the grids that the deck on the table has items for, and to keep a visitor."""
        key = self._source()
        largest = decks.largest_grid(decks.deck_named(self._world, key))
        for radio in dom.find_all(dom.by_id("sizes"), "input"):
            radio.disabled = int(radio.value) > largest
        dom.show("keep-deck", self._library.is_visitor(key))

    def follow_link(self, address: str) -> None:
        super().follow_link(address)
        self.draw()

    def _follow(self, key: str, is_deal: bool) -> None:
        if not key:
            self._notice.show(self._notice.words or words.NO_SUCH_DECK)
        elif not is_deal:
            self._deal_deck(key, {})

    def _source(self) -> str:
        return decks.source_of(self._world, self._session.table)

    def _wanted(self) -> int:
        """The grid on the table, unless that is only as large as a small deck allowed."""
        table = self._session.table
        may_be_cut = "own" in table.options and table.sitting.origin == "own"
        return int((self._session.setup.options if may_be_cut else table.options)["pairs"])

    def _deal_deck(self, key: str, options: "dict[str, Any]") -> None:
        changes = overlaid(decks.choose(self._world, key), options)
        self._deal(lambda: self._session.new_game(changes))

    def _open(self) -> None:
        pairs, key = self._wanted(), self._source()
        dom.check("few", 0 if pairs in SIZES else pairs)
        dom.by_id("first-look").checked = self._session.setup.options["look"]
        self._youngest = self._chosen()
        self.gallery.open(self._settings["deck"] if key == "cards" else key)

    def _chosen(self) -> "dict[str, Any]":
        now = self._wanted()
        pairs = int(dom.checked("few")) or (now if now in SIZES else SIZES[0])
        return {"pairs": pairs, "look": bool(dom.by_id("first-look").checked)}

    def _play(self, key: str) -> None:
        options = self._chosen()
        unchanged, self._youngest = options == self._youngest, None
        if key in CARDS:
            self._settings.choose("deck", key)
            key = "cards"
        table = self._session.table
        is_daily = unchanged and table.sitting.origin == "daily" and not table.moves
        daily = (
            self._dealer.daily(options["pairs"], decks.choose(self._world, key)["faces"])
            if is_daily
            else None
        )
        if (
            unchanged
            and key == table.deck
            and not (table.over or decks.is_out_of_date(self._world, table))
        ):
            dom.close_sheets()  # it is on the table already, if perhaps in other colours
        elif daily and daily.deck == key:
            self._deal(lambda: self._session.open(daily))
        else:
            self._deal_deck(key, options)

    def _on_close(self) -> None:
        """A choice for the youngest holds even if no deck was tapped, and so does an edit."""
        if self._youngest is None or dom.sheet_is_open():
            return
        table, changed = self._session.table, self._youngest != self._chosen()
        self._youngest = None
        untouched = table.sitting.origin == "own" and not table.moves
        if changed or (untouched and decks.is_out_of_date(self._world, table)):
            self._deal_deck(self._source(), self._chosen())
        else:
            self.draw()

    def _keep(self) -> None:
        try:
            self._library.keep(self._source())
            self._notice.show(words.KEPT)
        except InvalidOption as error:
            self._notice.show(str(error))
        self.draw()
