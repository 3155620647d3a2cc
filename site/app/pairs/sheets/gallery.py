"""The gallery in Pairs, where a tap on a deck deals it.

Beside the decks it offers the small grids, the first look and the language of the Words deck.
"""

from app.browser import dom
from app.browser.host import listen
from app.decks.faces import CARDS
from app.decks.gallery import Gallery
from app.pairs.decks import PairsDecks
from app.shell.parts import Parts
from pairs_core.decks.builtin import builtin_deck
from pairs_core.decks.dealing import is_out_of_date
from pairs_core.pairs import SIZES
from pairs_core.pairs.dealer import PairsDealer
from pairs_core.pairs.decks import DEALING
from pairs_core.pairs.options import DECK, WORDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from app.browser.dom import Actions, Element
    from app.sheets.menu import Deal


class PairsGallery:
    def __init__(self, parts: Parts, decks: PairsDecks, dealer: PairsDealer, deal: "Deal") -> None:
        self._world, self._session, self._settings = parts.world, parts.session, parts.settings
        self._decks, self._dealer, self._deal = decks, dealer, deal
        self._gallery = Gallery(decks, parts.features, self._play, lambda key, own: (True, ""))
        self._languages = _add_languages()
        self._at_first: dict[str, Any] | None = None  # the choices when the gallery opened
        listen(dom.by_id("gallery"), "close", lambda _: self._on_close())
        self.actions: Actions = {
            "decks": lambda _: self._open(),
            "words-language": lambda choice: self._show_language(choice.value),
        }
        self.actions.update(self._gallery.actions)

    def forget(self) -> None:
        self._at_first = None
        self._gallery.forget()

    def _show_language(self, code: str) -> None:
        """Switches the Words deck's tile, link and printed cards to this language."""
        self._languages.value = code
        self._gallery.replace(builtin_deck("words", DECK.labels[DECK.values.index("words")], code))

    def _open(self) -> None:
        pairs, key = self._decks.grid(), self._decks.source()
        dom.check("few", 0 if pairs in SIZES else pairs)
        dom.by_id("first-look").checked = self._session.setup.options["look"]
        self._show_language(self._decks.language())
        self._at_first = self._chosen()
        self._gallery.open(self._settings["deck"] if key == "cards" else key)

    def _chosen(self) -> "dict[str, Any]":
        now = self._decks.grid()
        pairs = int(dom.checked("few")) or (now if now in SIZES else SIZES[0])
        look = bool(dom.by_id("first-look").checked)
        return {"pairs": pairs, "look": look, "words": str(self._languages.value)}

    def _is_changed(self, key: str) -> bool:
        """Whether the gallery's choices alter a game with this deck. Also stores the language."""
        now, before = self._chosen(), self._at_first or {}
        if now["words"] != before.get("words"):
            self._session.setup.change({"words": now["words"]})
        return any(now[name] != before.get(name) for name in now if name != "words" or key == name)

    def _play(self, key: str) -> None:
        options = self._chosen()
        unchanged, self._at_first = not self._is_changed(key), None
        if key in CARDS:
            self._settings.choose("deck", key)
            key = "cards"
        table = self._session.table
        is_daily = unchanged and table.sitting.origin == "daily" and not table.moves
        daily = (
            self._dealer.daily(options["pairs"], DEALING.choose(self._world, key)["faces"])
            if is_daily
            else None
        )
        if (
            unchanged
            and key == table.deck
            and not (table.over or is_out_of_date(self._world, table))
        ):
            dom.close_sheets()  # this deck is on the table already; at most its colours changed
        elif daily and daily.deck == key:
            self._deal(lambda: self._session.open(daily))
        else:
            self._decks.deal(key, options)

    def _on_close(self) -> None:
        """Deals again if the choices changed, or the deck of an untouched game was edited."""
        if self._at_first is None or dom.sheet_is_open():
            return
        table, changed = self._session.table, self._is_changed(self._session.table.deck)
        self._at_first = None
        untouched = table.sitting.is_ordinary and not table.moves
        if changed or (untouched and is_out_of_date(self._world, table)):
            self._decks.deal(self._decks.source(), self._chosen())
        else:
            self._decks.draw()


def _add_languages() -> "Element":
    label = dom.make("label", dom.by_id("gallery"), WORDS.label, "words-language")
    dom.by_id("built-in-decks").after(label)
    choice = dom.make("select", label)
    choice.name = "words-language"
    for code, name in zip(WORDS.values, WORDS.labels):
        option = dom.make("option", choice, name)
        option.value = code
        if code != WORDS.default:
            option.lang = code
    return choice
