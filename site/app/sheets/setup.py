"""The sheet that says who plays the next game, and by which rules."""

from app.browser import dom
from app.sheets.choices import add_choices, show_value, value_shown
from app.sheets.face import FaceSheet
from app.sheets.person import PersonSheet
from app.sheets.players import PlayersForm
from pairs_core.options import Option
from pairs_core.play.game import Game
from pairs_core.play.household import Household
from pairs_core.play.session import Session
from pairs_core.saves.store import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from app.browser.dom import Actions
    from app.sheets.menu import Deal


class SetupSheet:
    """`options` are those of the game that are not chosen elsewhere on its page."""

    def __init__(
        self,
        game: Game,
        options: list[Option],
        session: Session,
        household: Household,
        store: Store,
        deal: "Deal",
    ) -> None:
        self._game, self._options, self._session, self._deal = game, options, session, deal
        self._players = PlayersForm(household, store, self._follow_usual)
        self._picked: set[str] = set()
        self._usual: dict[str, Any] = {}
        add_choices(dom.by_id("option-list"), options)
        self.actions: Actions = {"set-up": lambda _: self._open(), "deal": lambda _: self._done()}
        self.actions.update(self._players.actions)
        self.actions.update(FaceSheet(household, store, self._players.seats, self._renamed).actions)
        self.actions.update(PersonSheet(household, self._renamed, self._players.leave).actions)
        for option in options:
            self.actions[option.name] = lambda radio: self._pick(radio.name)

    def _open(self) -> None:
        setup = self._session.setup
        self._players.fill(setup.lineup, len(self._game.usual_seats))
        for option in self._options:
            show_value(option, setup.options[option.name])
        self._picked, self._usual = set(), {}
        self._follow_usual()
        dom.show("removed", False)
        dom.open_sheet("set-up")

    def _pick(self, name: str) -> None:
        self._picked.add(name)
        self._follow_usual()

    def _follow_usual(self) -> None:
        """When an option's usual value changes it follows, unless it was picked in this sheet."""
        values = self._session.setup.options
        values["players"] = self._players.count
        for option in self._options:
            usual = option.usual(values)
            if usual != self._usual.get(option.name, usual) and option.name not in self._picked:
                show_value(option, usual)
            self._usual[option.name], values[option.name] = usual, value_shown(option)

    def _renamed(self) -> None:
        self._session.follow()
        self._players.draw()

    def _done(self) -> None:
        seats = self._players.read()
        self._follow_usual()
        if seats:
            changes = {option.name: value_shown(option) for option in self._options}
            changes["seats"] = seats
            self._deal(lambda: self._session.set_up(changes))
