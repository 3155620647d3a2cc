"""What Pairs adds to the set-up sheet: its grids, their layout and what a deck's sides show."""

from app.browser import dom
from app.decks.in_play import Decks
from app.decks.sides import SideLists, language_list
from app.setup.sheet import SetupSheet
from app.sheets.choices import add_choices, show_value
from app.shell.loop import Loop
from app.shell.parts import Parts
from pairs_core.decks.builtin import builtin_deck
from pairs_core.pairs.dealer import PairsDealer
from pairs_core.pairs.game import PAIRS
from pairs_core.pairs.options import DECK, GRID, LOOK, MATCH, PLAY
from pairs_core.pairs.presets import PRESETS
from pairs_core.play.settings import FOR_LITTLE_ONES, SETTINGS
from pairs_core.seats import seats_to_data
from pairs_core.text import pair_count, with_commas
from pairs_core.text.decks import partly_dealt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from app.pairs.learn.results import ResultsSheet

_LAYOUT = next(option for option in SETTINGS.options.declared if option.name == "wide")


class PairsSetup(SetupSheet):
    def __init__(self, parts: Parts, loop: Loop, decks: Decks, dealer: PairsDealer) -> None:
        super().__init__(parts, loop, PAIRS, decks, PRESETS, [GRID], [PLAY, LOOK, MATCH])
        self._settings, self._dealer = parts.settings, dealer
        self._of_the_deck = dom.from_template("sides-template", dom.by_id("gallery").parentElement)
        self._sides, self._languages = SideLists("deck-side"), language_list()
        add_choices(dom.by_id("option-list"), [_LAYOUT])

        @parts.features.add()
        def results() -> "ResultsSheet":
            from app.pairs.learn.results import ResultsSheet

            return ResultsSheet(parts.world)

        self.actions["wide"] = lambda radio: parts.settings.choose("wide", radio.value)
        self.actions["words"] = lambda choice: self._choose_for_words("words", choice.value)
        self.actions["results"] = lambda _: results().open(self._gallery.sheet.deck)
        self.actions["deck-side"] = lambda _: self._choose_sides()

    def _open(self) -> None:
        super()._open()
        show_value(_LAYOUT, self._settings["wide"])
        self._choose_for_words("words", self._draft.wanted["words"])

    def _choose_sides(self) -> None:
        if self._gallery.deck.key == "words":
            self._choose_for_words("sides", "-".join(self._sides.values()))
        else:
            self._gallery.show_as(self._sides.values())

    def _choose_for_words(self, option: str, value: str) -> None:
        """Changes an option of the Words deck, and its tile, link and printed cards to match."""
        self._draft.pick(option, value)
        wanted, title = self._draft.wanted, DECK.labels[DECK.values.index("words")]
        self._gallery.replace(builtin_deck("words", title, wanted["words"], wanted["sides"]))
        self._draw()

    def _choices_in_a_link(self) -> tuple[str, str]:
        pairs, play = self._draft.wanted["pairs"], self._draft.wanted["play"]
        fields = f"&pairs={pairs}" + ("" if play == PLAY.default else f"&play={play}")
        return fields, with_commas([pair_count(pairs), PLAY.labels[PLAY.values.index(play)]])

    def _draw(self) -> None:
        super()._draw()
        show_value(GRID, min(self._draft.wanted["pairs"], self._largest))
        for radio in dom.find_all(dom.by_id("size-list"), "input"):
            radio.disabled = int(radio.value) > self._largest
        deck, wanted = self._gallery.deck, self._draft.wanted
        is_cut = self._largest < min(len(deck.items), wanted["pairs"])
        dom.put("size-note", partly_dealt(self._largest, len(deck.items)) if is_cut else "")
        self._of_the_deck.hidden = not deck.sides
        self._sides.show(wanted["sides"].split("-") if deck.key == "words" else deck.sides)
        self._languages.parentElement.hidden = deck.key != "words"
        self._languages.value = wanted["words"]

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
