"""The sheet that says how the next game is played, by whom, and with which deck."""

from app.browser import dom
from app.browser.host import listen
from app.decks.gallery import Gallery
from app.decks.in_play import Decks
from app.setup.avatar import AvatarSheet
from app.setup.folds import Folds
from app.setup.person import PersonSheet
from app.setup.players import PlayersForm
from app.setup.presets import Presets
from app.sheets.choices import add_choices, offer, show_value, value_shown
from app.shell.loop import Loop
from app.shell.parts import Parts
from pairs_core.evening import seat_in_other_games
from pairs_core.options import Option
from pairs_core.people.household import Household
from pairs_core.people.plan import Plan
from pairs_core.play.draft import Draft
from pairs_core.play.game import Game
from pairs_core.play.players import guides
from pairs_core.play.preset import Preset
from pairs_core.seats import Seat
from pairs_core.text import lineup_names
from pairs_core.text.players import OWN_RULES, guide_state

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Actions
    from pairs_core.shapes import Values


class SetupSheet:
    """Opens on the game that New game would deal. Nothing changes until the player taps Deal.

    `sizes` are the options that go under the presets, and `more` are those that are folded away.
    """

    _plan: Plan  # from the time that the sheet is first opened

    def __init__(
        self,
        parts: Parts,
        loop: Loop,
        game: Game,
        decks: Decks,
        sizes: list[Option],
        more: list[Option],
    ) -> None:
        self._world, self._session, self._loop = parts.world, parts.session, loop
        self._decks, self._options, self._more = decks, sizes + more, more
        household, store, presets = Household(parts.world), parts.world.store, game.presets
        self._game, self._household = game, household
        self._ways, self._folds = Presets(presets, decks), Folds(store, decks)
        self._gallery = Gallery(decks, self._on_deck)
        self._players = PlayersForm(household, store, self._count_players)
        add_choices(dom.by_id("size-list"), sizes)
        add_choices(dom.by_id("option-list"), more)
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

    @property
    def _draft(self) -> Draft:
        return self._plan.draft

    def _idle_rules(self) -> list[str]:
        """Names the options that would make no difference to the game as it is now planned."""
        return []

    def _open(self) -> None:
        session, setup, options = self._session, self._session.setup, self._session.options
        wanted = setup.wanted if options == setup.options else options
        is_own = session.table.own_deck is not None and options["deck"] == "own"
        key = self._decks.dealing.chosen_key(self._world, options)
        self._gallery.open(self._decks.source() if is_own else key)
        game, deck = self._game, self._gallery.deck.key
        self._plan = Plan(self._world, game, wanted, session.lineup, deck)
        self._players.fill(self._plan.seating)
        self._show_deck()
        self._known = self._draft.corrections
        self._folds.reset()
        self._draw()
        dom.show("removed", False)
        dom.open_sheet("set-up")

    def _take(self, preset: Preset) -> None:
        self._plan.take(preset)
        self._known = []
        self._players.draw()
        self._show_deck()
        self._draw()

    def _show_deck(self) -> None:
        self._gallery.select(self._plan.deck)

    def _on_deck(self) -> None:
        self._plan.choose_deck(self._gallery.deck.key)
        self._draw()

    def _pick(self, name: str) -> None:
        option = next(option for option in self._options if option.name == name)
        self._plan.pick(name, value_shown(option))
        self._draw()

    def _count_players(self) -> None:
        self._plan.count_players()
        self._draw()

    def _switch_guide(self, place: int) -> None:
        seats = self._players.seats()
        is_on = not guides(self._world.store, seats)[place]
        self._household.choose_guide(seats, place, is_on)
        dom.put("guide-note", guide_state(lineup_names(seats)[place], is_on))
        self._follow_people()

    def _draw(self) -> None:
        draft, values, way = self._draft, self._draft.values, self._plan.marked
        self._ways.draw(self._plan.offered, way)
        self._folds.draw(way.label if way else OWN_RULES, self._players.seats(), self._gallery.deck)
        for option in self._options:
            show_value(option, values[option.name])
        left_out = self._idle_rules() + [limit.name for limit in draft.limits]
        for option in self._more:
            offer(option, option.name not in left_out)
        news = [limit.reason for limit in draft.corrections if limit not in self._known]
        dom.put("corrected", "\n".join(news))
        dom.show("more-rules", any(option.name not in left_out for option in self._more))

    def _follow_people(self) -> None:
        self._session.follow()
        self._players.draw()
        self._draw()

    def _on_close(self) -> None:
        if not dom.sheet_is_open():
            self._loop.run(self._decks.follow_edits)

    def _done(self) -> None:
        lineup, plan = self._players.read(), self._plan
        self._count_players()
        if lineup:
            plan.remember()
            name = self._game.name
            seat_in_other_games(self._world, name, plan.seating.chosen, plan.own_deck)
            self._deal(lineup, plan.options)
        else:
            self._folds.open("players-fold")

    def _deal(self, lineup: list[Seat], options: "Values") -> None:
        self._loop.deal(lambda: self._session.set_up(lineup, options))
