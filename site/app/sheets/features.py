"""Adds the sheets that are the same in every game to a page's features."""

from app.browser.host import host
from app.shell.drawing.looks import Looks
from app.shell.loop import Loop
from app.shell.parts import Parts
from pairs_core.play.game import Game


def add_sheets(parts: Parts, loop: Loop, looks: Looks, game: Game, left_out: list[str]) -> None:
    """Registers the shared sheets. `left_out` names the settings that Settings does not show."""
    world, features = parts.world, parts.features
    features.actions["full-screen"] = lambda _: host.fullScreen()  # its button comes with the rest

    @features.add("settings")
    def settings() -> object:
        from app.sheets.settings import SettingsSheet

        return SettingsSheet(parts.settings, left_out + ["lock"], looks, parts.speech, parts.sounds)

    @features.add("progress")
    def progress() -> object:
        from app.sheets.progress import ProgressSheet

        return ProgressSheet(world, game)

    @features.add("data", "backup")
    def backup() -> object:
        from app.sheets.backup import BackupSheet

        return BackupSheet(parts, loop)

    @features.add("languages")
    def languages() -> object:
        from app.sheets.languages import LanguageSheet

        return LanguageSheet(world)
