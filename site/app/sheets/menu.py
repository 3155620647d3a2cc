"""The menu, and its list of unfinished games."""

from app.browser import dom
from pairs_core.play import sheet_words as words
from pairs_core.play import text
from pairs_core.play.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from app.browser.dom import Actions

    Deal = Callable[[Callable[[], str | None]], None]


def menu_actions(session: Session, describe: "Callable[[Any], str]", deal: "Deal") -> "Actions":
    def open_menu() -> None:
        found = len([table for _, table in zip(range(2), session.unfinished())])
        dom.show("menu-back", found > 0)
        dom.show("menu-games", found > 1)
        dom.open_sheet("menu")

    def open_games() -> None:
        games = dom.by_id("game-list")
        games.replaceChildren()
        for table in session.unfinished():
            sitting = table.sitting
            button = dom.button(games, describe(table), "take-up", sitting.key)
            dom.make("small", button, words.who_and_what(text.names(sitting), sitting.origin))
        dom.open_sheet("games")

    def take_up(key: str) -> str:
        return "" if session.take_up(key) else words.GAME_IS_GONE

    return {
        "menu": lambda _: open_menu(),
        "games": lambda _: open_games(),
        "take-up": lambda button: deal(lambda: take_up(button.value)),
    }
