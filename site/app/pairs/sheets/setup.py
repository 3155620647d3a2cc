"""What Pairs adds to the set-up sheet: its grids, their layout and the Words deck's language."""

from app.browser import dom
from app.decks.in_play import Decks
from app.setup.sheet import SetupSheet
from app.sheets.choices import add_choices, show_value
from app.shell.loop import Loop
from app.shell.parts import Parts
from pairs_core.decks.builtin import builtin_deck
from pairs_core.pairs.dealer import PairsDealer
from pairs_core.pairs.game import PAIRS
from pairs_core.pairs.options import DECK, GRID, LOOK, MATCH, PLAY, WORDS
from pairs_core.pairs.presets import PRESETS
from pairs_core.play.settings import FOR_LITTLE_ONES, SETTINGS
from pairs_core.seats import seats_to_data

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from app.browser.dom import Element

_LAYOUT = next(option for option in SETTINGS.options.declared if option.name == "wide")


class PairsSetup(SetupSheet):
    def __init__(self, parts: Parts, loop: Loop, decks: Decks, dealer: PairsDealer) -> None:
        super().__init__(parts, loop, PAIRS, decks, PRESETS, [GRID], [PLAY, LOOK, MATCH])
        self._settings, self._dealer, self._languages = parts.settings, dealer, _add_languages()
        add_choices(dom.by_id("option-list"), [_LAYOUT])
        self.actions["wide"] = lambda radio: parts.settings.choose("wide", radio.value)
        self.actions["words"] = lambda choice: self._choose_language(choice.value)

    def _open(self) -> None:
        super()._open()
        show_value(_LAYOUT, self._settings["wide"])
        self._choose_language(self._draft.wanted["words"])

    def _choose_language(self, code: str) -> None:
        """Switches the Words deck's tile, link and printed cards to this language."""
        self._draft.pick("words", code)
        self._languages.value = code
        self._gallery.replace(builtin_deck("words", DECK.labels[DECK.values.index("words")], code))

    def _draw(self) -> None:
        super()._draw()
        show_value(GRID, min(self._draft.wanted["pairs"], self._largest))
        for radio in dom.find_all(dom.by_id("size-list"), "input"):
            radio.disabled = int(radio.value) > self._largest
        self._languages.parentElement.hidden = self._gallery.deck.key != "words"

    def _deal(self, changes: "dict[str, Any]") -> None:
        """If only the deck of an untouched daily deal has changed, it stays the daily deal."""
        session, table, key = self._session, self._session.table, self._gallery.deck.key
        is_same = seats_to_data(session.lineup) == changes["seats"] and all(
            changes[name] == table.options[name] for name in ("pairs", "play", "look", "little")
        )
        if changes["little"] and not table.options["little"]:
            for name in FOR_LITTLE_ONES:  # forget earlier choices, which would overrule these
                self._settings.choose(name, None)
        if is_same and table.sitting.origin == "daily" and not table.moves and key != table.deck:
            daily = self._dealer.daily(changes["pairs"], changes["faces"])
            if daily.deck == key:
                self._loop.deal(lambda: session.open(daily))
                return
        super()._deal(changes)


def _add_languages() -> "Element":
    label = dom.make("label", dom.by_id("gallery").parentElement, WORDS.label, "words-language")
    choice = dom.make("select", label)
    choice.name = "words"
    for code, name in zip(WORDS.values, WORDS.labels):
        option = dom.make("option", choice, name)
        option.value = code
        if code != WORDS.default:
            option.lang = code
    return choice
