"""Joins up the sheets that every game has."""

from app.sheets.backup import BackupSheet
from app.sheets.languages import language_actions
from app.sheets.menu import menu_actions
from app.sheets.progress import open_progress
from app.sheets.settings import SettingsSheet
from app.sheets.setup import Front, SetupSheet
from app.sheets.share import share_actions
from app.shell.loop import Loop
from app.shell.parts import Parts
from pairs_core.games import GAMES
from pairs_core.options import Option
from pairs_core.play import text
from pairs_core.play.game import Game
from pairs_core.play.household import Household

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from app.browser.dom import Actions


def common_actions(
    parts: Parts,
    loop: Loop,
    game: Game,
    options: list[Option],
    summary: "Callable[[], str]",
    describe: "Callable[[Any], str]",
    elsewhere: tuple[str, ...] = (),
    forget: "Callable[[], None]" = lambda: None,
    front: Front | None = None,
) -> "Actions":
    """`summary` tells of the game on the table without a spoiler; `describe`, of any table.

    `elsewhere` names the settings that this page's Settings sheet leaves out. After an Erase,
    `forget` empties the game's own sheets.
    """
    world, session, settings = parts.world, parts.session, parts.settings
    household = Household(world, GAMES)
    ours_first = [game] + [other for other in GAMES if other is not game]

    def after_restoring() -> None:
        settings.refresh()
        session.take_up_restored()

    def after_erasing() -> str:
        settings.refresh()
        forget()
        session.start()
        return text.ERASED

    backup = BackupSheet(world, lambda: loop.run(after_restoring), lambda: loop.deal(after_erasing))
    actions: Actions = {
        "progress": lambda _: open_progress(world, ours_first),
        "erased": lambda _: forget(),
    }
    for more in (
        menu_actions(session, describe, loop.deal),
        share_actions(summary, lambda: session.fragment, parts.notice),
        SetupSheet(
            game, options, session, household, world.store, loop.deal, front or Front()
        ).actions,
        SettingsSheet(settings, elsewhere, parts.speech, parts.sounds).actions,
        backup.actions,
        language_actions(world),
    ):
        actions.update(more)
    return actions
