"""What Go Fish adds to the set-up sheet: which side of a deck shows, and how it is asked for."""

from app.browser import dom
from app.decks.in_play import Decks
from app.decks.sides import language_list
from app.setup.sheet import SetupSheet
from app.sheets.choices import add_entries
from app.shell.loop import Loop
from app.shell.parts import Parts
from pairs_core import text
from pairs_core.gofish.game import GO_FISH
from pairs_core.gofish.options import OF_THE_DECK
from pairs_core.gofish.presets import HOUSE_RULES, idle_rules
from pairs_core.seats import people


class GoFishSetup(SetupSheet):
    def __init__(self, parts: Parts, loop: Loop, decks: Decks) -> None:
        super().__init__(parts, loop, GO_FISH, decks, [], HOUSE_RULES)
        dom.from_template("sides-template", dom.by_id("gallery").parentElement)
        language_list()
        for option in OF_THE_DECK:
            self.actions[option.name] = lambda choice: self._choose(choice.name, choice.value)

    def _choose(self, name: str, spelling: str) -> None:
        option = next(option for option in OF_THE_DECK if option.name == name)
        self._draft.pick(name, option.value_of(spelling))
        self._plan.refresh_deck()
        self._show_deck()
        self._draw()

    def _show_deck(self) -> None:
        self._decks.choices = self._draft.wanted
        super()._show_deck()

    def _idle_rules(self) -> list[str]:
        game, seats = self._draft.values, self._players.seats()
        idle = idle_rules(game, len(seats), len(people(seats)))
        # Exact cards need books. With no pond, it is a preset that chooses them.
        return idle if game["stock"] and game["set_size"] == 4 else idle + ["asks"]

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
