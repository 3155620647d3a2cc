"""The sheet that says how the next game is played, with which deck, and by whom."""

from app.browser import dom
from app.browser.host import listen
from app.decks.gallery import Gallery
from app.decks.in_play import Decks
from app.setup.avatar import AvatarSheet
from app.setup.person import PersonSheet
from app.setup.players import PlayersForm
from app.setup.presets import Presets
from app.sheets.choices import add_choices, add_reasons, show_limits, show_value, value_shown
from app.shell.loop import Loop
from app.shell.parts import Parts
from pairs_core.options import Option, Preset
from pairs_core.people.household import Household
from pairs_core.play.draft import Draft
from pairs_core.play.players import guides
from pairs_core.play.saves import Saves
from pairs_core.seats import Seat, facts_of
from pairs_core.text import lineup_names
from pairs_core.text.players import guide_state

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Actions
    from pairs_core.shapes import Values


class SetupSheet:
    """Opens on the game that New game would deal. Nothing changes until the player taps Deal.

    `sizes` are the options that go under the presets, and `more` are those that are folded away.
    """

    def __init__(
        self,
        parts: Parts,
        loop: Loop,
        saves: Saves,
        decks: Decks,
        presets: list[Preset],
        sizes: list[Option],
        more: list[Option],
    ) -> None:
        self._world, self._session, self._loop = parts.world, parts.session, loop
        self._saves, self._decks, self._options = saves, decks, sizes + more
        household, store = Household(parts.world), parts.world.store
        self._household = household
        self._presets, self._ways = presets, Presets(presets, decks)
        self._gallery = Gallery(decks, self._on_deck)
        self._players = PlayersForm(household, store, self._count_players)
        self._draft = Draft(saves.options, {}, 0)
        add_choices(dom.by_id("size-list"), sizes)
        add_choices(dom.by_id("option-list"), more)
        add_reasons(saves.options.limits)
        listen(dom.by_id("set-up"), "close", lambda _: self._on_close())
        self.actions: Actions = {
            "set-up": lambda _: self._open(),
            "preset": lambda button: self._take(presets[int(button.value)]),
            "guide": lambda button: self._switch_guide(int(button.value)),
            "deal": lambda _: self._done(),
        }
        avatars = AvatarSheet(household, store, self._players.seats, self._follow_people)
        person = PersonSheet(household, self._follow_people, self._players)
        for part in (self._gallery, self._players, avatars, person):
            self.actions.update(part.actions)
        for option in self._options:
            self.actions[option.name] = lambda radio: self._pick(radio.name)

    def forget(self) -> None:
        self._gallery.forget()

    def _open(self) -> None:
        session, setup, options = self._session, self._session.setup, self._session.options
        self._players.fill(session.lineup, len(self._saves.usual_seats))
        wanted = setup.wanted if options == setup.options else options
        self._draft = draft = Draft(self._saves.options, wanted, len(self._players.seats()))
        self._learn_players()
        is_own = session.table.own_deck is not None
        key = self._decks.dealing.chosen_key(self._world, options)
        self._gallery.open(self._decks.source() if is_own else key)
        self._deck_was_chosen = self._gallery.deck.key != "cards"
        self._learn_deck()
        self._known = draft.corrections
        matching = [preset for preset in self._presets if draft.matches(preset)]
        dom.by_id("more-rules").open = not matching
        for preset in matching:
            draft.hold(preset)
        self._draw()
        dom.show("removed", False)
        dom.open_sheet("set-up")

    def _take(self, preset: Preset) -> None:
        self._players.make_up(preset.players)
        self._draft.take(preset)
        if not self._deck_was_chosen or not self._suits(preset):
            self._gallery.select(preset.deck)
            self._learn_deck()
        self._draw()

    def _suits(self, preset: Preset) -> bool:
        """Whether the chosen deck allows all of the preset. If an own deck could, it stays."""
        is_own = self._gallery.deck.key not in self._decks.dealing.keys
        in_the_way = [each.name for each in self._draft.corrections if each.name in preset.values]
        return not in_the_way or (is_own and "asks" not in in_the_way)

    def _on_deck(self) -> None:
        self._deck_was_chosen = True
        self._learn_deck()
        self._draw()

    def _learn_deck(self) -> None:
        self._largest = self._decks.dealing.largest(self._gallery.deck)
        self._draft.learn("items", self._largest)
        key = self._gallery.deck.key
        self._draft.learn("deck", key if key in self._decks.dealing.keys else "own")
        self._draft.learn("alike", not self._gallery.deck.is_two_sided)

    def _pick(self, name: str) -> None:
        option = next(option for option in self._options if option.name == name)
        self._draft.pick(name, value_shown(option))
        self._draw()

    def _count_players(self) -> None:
        self._learn_players()
        self._draw()

    def _learn_players(self) -> None:
        for fact, number in facts_of(self._players.seats()).items():
            self._draft.learn(fact, number)

    def _switch_guide(self, place: int) -> None:
        seats = self._players.seats()
        is_on = not guides(self._world.store, seats)[place]
        self._household.choose_guide(seats, place, is_on)
        dom.put("guide-note", guide_state(lineup_names(seats)[place], is_on))
        self._follow_people()

    def _draw(self) -> None:
        draft, values = self._draft, self._draft.values
        self._ways.draw(draft)
        for option in self._options:
            show_value(option, values[option.name])
        show_limits(self._saves.options.limits, draft.limits)
        news = [limit.reason for limit in draft.corrections if limit not in self._known]
        dom.put("corrected", "\n".join(news))

    def _follow_people(self) -> None:
        self._session.follow()
        self._players.draw()

    def _on_close(self) -> None:
        if not dom.sheet_is_open():
            self._loop.run(self._decks.follow_edits)

    def _done(self) -> None:
        lineup = self._players.read()
        self._count_players()
        if lineup:
            deck = self._decks.dealing.choose(self._world, self._gallery.deck.key)
            self._deal(lineup, self._draft.wanted | deck)

    def _deal(self, lineup: list[Seat], options: "Values") -> None:
        self._loop.deal(lambda: self._session.set_up(lineup, options))
