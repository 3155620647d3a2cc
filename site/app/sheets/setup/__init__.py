"""The sheet that says who plays the next game, and by which rules."""

from app.browser import dom
from app.sheets.choices import add_choices, add_reasons, show_limits, show_value, value_shown
from app.sheets.setup.avatar import AvatarSheet
from app.sheets.setup.person import PersonSheet
from app.sheets.setup.players import PlayersForm
from pairs_core.games import GAMES
from pairs_core.options import Option
from pairs_core.people.household import Household
from pairs_core.play.draft import Draft
from pairs_core.play.game import Game
from pairs_core.play.session import Session
from pairs_core.play.world import World

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from app.browser.dom import Actions
    from app.sheets.menu import Deal


class Front:
    """A base for what a game adds to its set-up sheet, besides the players and the options."""

    actions: "Actions" = {}

    def begin(self, draft: Draft, redraw: "Callable[[], None]") -> None:
        """Called as the sheet opens. Call `redraw` after any later change to the draft."""

    def draw(self) -> None:
        """Called after the draft has changed."""

    def changes(self) -> "dict[str, Any]":
        """Returns the options that were chosen here, when the game is dealt."""
        return {}


class SetupSheet:
    """The set-up sheet. It shows `options`: those that are not chosen elsewhere on the page."""

    def __init__(
        self,
        world: World,
        game: Game,
        options: list[Option],
        session: Session,
        deal: "Deal",
        front: Front,
    ) -> None:
        household, store = Household(world, GAMES), world.store
        self._game, self._options, self._session, self._deal = game, options, session, deal
        self._players = PlayersForm(household, store, self._count_players)
        self._front, self._draft = front, Draft(game.options, {}, 0)
        add_choices(dom.by_id("option-list"), options)
        add_reasons(game.options.limits)
        self.actions: Actions = {"set-up": lambda _: self._open(), "deal": lambda _: self._done()}
        self.actions.update(front.actions)
        self.actions.update(self._players.actions)
        self.actions.update(
            AvatarSheet(household, store, self._players.seats, self._renamed).actions
        )
        self.actions.update(PersonSheet(household, self._renamed, self._players.leave).actions)
        for option in options:
            self.actions[option.name] = lambda radio: self._pick(radio.name)

    def _open(self) -> None:
        setup = self._session.setup
        self._players.fill(setup.lineup, len(self._game.usual_seats))
        self._draft = Draft(self._game.options, setup.wanted, self._players.count)
        self._front.begin(self._draft, self._draw)
        self._draw()
        dom.show("removed", False)
        dom.open_sheet("set-up")

    def _pick(self, name: str) -> None:
        option = next(option for option in self._options if option.name == name)
        self._draft.pick(name, value_shown(option))
        self._draw()

    def _count_players(self) -> None:
        self._draft.learn("players", self._players.count)
        self._draw()

    def _draw(self) -> None:
        values = self._draft.values
        for option in self._options:
            show_value(option, values[option.name])
        show_limits(self._game.options.limits, self._draft.limits)
        self._front.draw()

    def _renamed(self) -> None:
        self._session.follow()
        self._players.draw()

    def _done(self) -> None:
        seats = self._players.read()
        self._count_players()
        if seats:
            changes = {option.name: self._draft.wanted[option.name] for option in self._options}
            changes.update(self._front.changes())
            changes["seats"] = seats
            self._deal(lambda: self._session.set_up(changes))
