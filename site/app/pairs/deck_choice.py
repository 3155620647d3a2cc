"""Which deck is dealt: from the gallery, from a link, or to go on with the one on the table."""

from app.browser import dom
from app.browser.host import listen
from app.decks.choice import DeckChoice
from app.decks.faces import FaceLoader
from app.decks.gallery import CARDS
from app.pairs.words_language import WordsLanguage
from app.shell.notice import Notice
from app.shell.settings import Settings
from app.shell.speech import Speech
from pairs_core.decks import words
from pairs_core.errors import InvalidOption
from pairs_core.language import current
from pairs_core.pairs import SIZES, decks
from pairs_core.pairs.dealer import PairsDealer
from pairs_core.pairs.options import WORDS
from pairs_core.play.session import Session
from pairs_core.play.world import World
from pairs_core.saves.checks import overlaid
from pairs_core.saves.links import read_fields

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
        speech: Speech,
        deal: "Deal",
    ) -> None:
        super().__init__(world, decks.DEALING, loader, notice)
        self._session, self._settings, self._dealer, self._deal = session, settings, dealer, deal
        self._youngest: dict[str, Any] | None = None  # as the gallery was opened
        self._speech, self._language = speech, WordsLanguage(self.gallery)
        listen(dom.by_id("gallery"), "close", lambda _: self._on_close())
        actions: Actions = {
            "decks": lambda _: self._open(),
            "deal-deck": lambda pairs: self._deal_deck(
                self._source(), {"pairs": pairs or self._wanted(), "words": self._words()}
            ),
            "words-language": lambda choice: self._language.show(choice.value),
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
        faces = decks.faces_of(self._session.table).values() if key == "words" else []
        foreign = [(f.language, f.shown) for f in faces if f.language not in ("", current())]
        self._speech.borrowed = min(foreign) if foreign else ("", "")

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
            self._deal_deck(key, linked if key == "words" else {})

    def _source(self) -> str:
        return decks.source_of(self._world, self._session.table)

    def _wanted(self) -> int:
        """The grid on the table, unless that is only as large as a small deck allowed."""
        table = self._session.table
        may_be_cut = "own" in table.options and table.sitting.origin == "own"
        return int((self._session.setup.options if may_be_cut else table.options)["pairs"])

    def _words(self) -> str:
        """The language of the Words deck: as it is on the table, or as it was last chosen."""
        table, chosen = self._session.table, self._session.setup.options
        return str((table.options if table.deck == "words" else chosen)["words"])

    def _deal_deck(self, key: str, options: "dict[str, Any]") -> None:
        changes = overlaid(decks.choose(self._world, key), options)
        self._deal(lambda: self._session.new_game(changes))

    def _open(self) -> None:
        pairs, key = self._wanted(), self._source()
        dom.check("few", 0 if pairs in SIZES else pairs)
        dom.by_id("first-look").checked = self._session.setup.options["look"]
        self._language.show(self._words())
        self._youngest = self._chosen()
        self.gallery.open(self._settings["deck"] if key == "cards" else key)

    def _chosen(self) -> "dict[str, Any]":
        now = self._wanted()
        pairs = int(dom.checked("few")) or (now if now in SIZES else SIZES[0])
        look = bool(dom.by_id("first-look").checked)
        return {"pairs": pairs, "look": look, "words": self._language.chosen}

    def _is_changed(self, key: str) -> bool:
        """Whether a choice in the gallery alters a game with this deck. The language is kept."""
        now, before = self._chosen(), self._youngest or {}
        if now["words"] != before.get("words"):
            self._session.setup.change({"words": now["words"]})
        return any(now[name] != before.get(name) for name in now if name != "words" or key == name)

    def _play(self, key: str) -> None:
        options = self._chosen()
        unchanged, self._youngest = not self._is_changed(key), None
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
        table, changed = self._session.table, self._is_changed(self._session.table.deck)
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
