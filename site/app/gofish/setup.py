"""What Go Fish adds to the set-up sheet: which side of a deck shows, and how it is asked for."""

from app.browser import dom
from app.decks.in_play import Decks
from app.decks.sides import language_list
from app.setup.sheet import SetupSheet
from app.sheets.choices import add_entries
from app.shell.loop import Loop
from app.shell.parts import Parts
from pairs_core import text
from pairs_core.gofish.options import OF_THE_DECK, OPEN_HANDS, RULES
from pairs_core.gofish.presets import PRESETS
from pairs_core.gofish.saves import SAVES


class GoFishSetup(SetupSheet):
    def __init__(self, parts: Parts, loop: Loop, decks: Decks) -> None:
        super().__init__(parts, loop, SAVES, decks, PRESETS, [], RULES + [OPEN_HANDS])
        dom.from_template("sides-template", dom.by_id("gallery").parentElement)
        language_list()
        for option in OF_THE_DECK:
            self.actions[option.name] = lambda choice: self._choose(choice.name, choice.value)

    def _choose(self, name: str, spelling: str) -> None:
        option = next(option for option in OF_THE_DECK if option.name == name)
        self._draft.pick(name, option.value_of(spelling))
        self._on_deck()

    def _learn_deck(self) -> None:
        self._decks.choices = self._draft.wanted
        self._gallery.select(self._gallery.deck.key)
        super()._learn_deck()

    def _draw(self) -> None:
        super()._draw()
        deck, asking = self._gallery.deck, self._draft.wanted | {"questions": True}
        asked = self._decks.dealing.deck_named(self._world, deck.key, asking)
        has_questions = bool(asked and any(item[0].exchange for item in asked.items))
        sides = dom.by_id("side-shown")
        sides.replaceChildren()
        add_entries(sides, [[str(n), text.unmarked(name)] for n, name in enumerate(deck.sample, 1)])
        lists = ("words-language", "side-shown", "questions")
        shown = (deck.key == "words", bool(deck.sample), has_questions)
        for option, name, is_shown in zip(OF_THE_DECK, lists, shown):
            dom.by_id(name).value = option.spelling_of(self._draft.wanted[option.name])
            dom.by_id(name).parentElement.hidden = not is_shown
