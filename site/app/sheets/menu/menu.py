"""The menu, and its list of unfinished games."""

from app.browser import dom
from pairs_core import text
from pairs_core.play.session import Session
from pairs_core.text import sheets as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from app.browser.dom import Actions

    Deal = Callable[[Callable[[], str | None]], None]


class Menu:
    """Opens the menu and the list of games. `describe` says how far a game has got."""

    def __init__(self, session: Session, describe: "Callable[[Any], str]", deal: "Deal") -> None:
        self._session, self._describe = session, describe
        self.actions: Actions = {
            "menu": lambda _: self._open(),
            "games": lambda _: self._list_games(),
            "take-up": lambda button: deal(lambda: self._take_up(button.value)),
        }

    def _open(self) -> None:
        found = len(list(zip(range(2), self._session.unfinished())))
        dom.show("menu-back", found > 0)
        dom.show("menu-games", found > 1)
        dom.open_sheet("menu")

    def _list_games(self) -> None:
        games = dom.by_id("game-list")
        games.replaceChildren()
        for table in self._session.unfinished():
            sitting = table.sitting
            button = dom.button(games, self._describe(table), "take-up", sitting.key)
            dom.make("small", button, words.who_and_what(text.names(sitting), sitting.origin))
        dom.open_sheet("games")

    def _take_up(self, key: str) -> str:
        return "" if self._session.take_up(key) else words.GAME_IS_GONE
