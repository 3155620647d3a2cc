"""What Pairs adds to the set-up sheet: its grids, their layout and what a deck's sides show."""

from app.browser import dom
from app.browser.host import window
from app.decks.in_play import Decks
from app.decks.sides import SideLists, language_list
from app.setup.sheet import SetupSheet
from app.sheets.choices import add_choices, offer, show_value
from app.shell.loop import Loop
from app.shell.parts import Parts
from pairs_core.learn import learners
from pairs_core.links import written
from pairs_core.pairs.dealer import PairsDealer
from pairs_core.pairs.game import PAIRS
from pairs_core.pairs.options import CLOCK, GRID, LOOK, MATCH
from pairs_core.pairs.rules import SIZES
from pairs_core.play.settings import SETTINGS
from pairs_core.seats import Seat, seats_to_data
from pairs_core.text.decks import partly_dealt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pairs_core.shapes import Values

_LAYOUT = next(option for option in SETTINGS.options.declared if option.name == "wide")


class PairsSetup(SetupSheet):
    def __init__(self, parts: Parts, loop: Loop, decks: Decks, dealer: PairsDealer) -> None:
        super().__init__(parts, loop, PAIRS, decks, [GRID], [LOOK, MATCH, CLOCK])
        self._settings, self._dealer = parts.settings, dealer
        self._of_the_deck = dom.from_template("sides-template", dom.by_id("gallery").parentElement)
        self._sides, self._languages = SideLists("deck-side"), language_list()
        add_choices(dom.by_id("option-list"), [_LAYOUT])
        # A preset chooses this.
        dom.by_id("option-list").querySelector("[value=together]").parentElement.hidden = True
        self.actions["wide"] = lambda radio: parts.settings.choose("wide", radio.value)
        self.actions["words"] = lambda choice: self._choose_for_words("words", choice.value)
        self.actions["deck-side"] = lambda _: self._choose_sides()

    def _open(self) -> None:
        super()._open()
        show_value(_LAYOUT, self._settings["wide"])
        self._choose_for_words("words", str(self._draft.wanted["words"]))

    def _choose_sides(self) -> None:
        if self._gallery.deck.key == "words":
            self._choose_for_words("sides", "-".join(self._sides.values()))
        else:
            self._gallery.show_as(self._sides.values())

    def _choose_for_words(self, option: str, value: str) -> None:
        """Changes an option of the Words deck, and its tile to match."""
        self._draft.pick(option, value)
        self._gallery.replace(self._decks.dealing.built_in_deck("words", self._draft.wanted))
        self._plan.refresh_deck()
        self._draw()

    def _idle_rules(self) -> list[str]:
        is_a_contest = len(self._players.seats()) > 1 and self._draft.values["match"] != "together"
        idle = ["clock"] if self._draft.values["little"] else []
        return idle if is_a_contest else idle + ["match"]

    def _draw(self) -> None:
        super()._draw()
        deck, wanted = self._gallery.deck, self._draft.wanted
        largest = self._decks.dealing.largest(deck)
        show_value(GRID, min(GRID.number_in(wanted), largest))
        dom.show("size-list", not wanted["little"])  # there the size follows the child
        for radio in dom.find_all(dom.by_id("size-list"), "input"):
            radio.parentElement.hidden = int(radio.value) > largest
        is_cut = largest < min(len(deck.items), GRID.number_in(wanted))
        dom.put("size-note", partly_dealt(largest, len(deck.items)) if is_cut else "")
        has_four_columns = deck.key == "cards" and wanted["pairs"] in SIZES
        offer(_LAYOUT, has_four_columns)
        if has_four_columns:
            dom.show("more-rules", True)
        self._of_the_deck.hidden = not deck.sides
        self._sides.show(str(wanted["sides"]).split("-") if deck.key == "words" else deck.sides)
        self._languages.parentElement.hidden = deck.key != "words"
        self._languages.value = wanted["words"]

    def _done(self) -> None:
        """Learn has a page of its own, so choosing it leaves the game on the table as it is."""
        values, deck = self._draft.values, self._gallery.deck
        if values["play"] != "learn":
            super()._done()
            return
        for seat in [seat for seat in self._players.seats() if seat.name]:
            learners.choose(self._world, seat.id)
        fields = [("deck", deck.key), ("pairs", str(values["pairs"]))]
        if deck.key == "words":
            fields += [("words", str(values["words"])), ("sides", str(values["sides"]))]
        dom.close_sheets()
        window.location.assign(f"learn.html{window.location.search}#{written(fields)}")

    def _deal(self, lineup: list[Seat], options: "Values") -> None:
        """If only the deck of an untouched daily deal has changed, it stays the daily deal."""
        session, table, key = self._session, self._session.table, self._gallery.deck.key
        is_same = seats_to_data(session.lineup) == seats_to_data(lineup) and all(
            options[name] == table.options[name] for name in ("pairs", "play", "look", "little")
        )
        if is_same and table.sitting.origin == "daily" and not table.moves and key != table.deck:
            daily = self._dealer.daily(GRID.number_in(options), str(options["deck"]), table.day)
            if daily.deck == key:
                self._loop.deal(lambda: session.open(daily))
                return
        super()._deal(lineup, options)
