"""Adds the sheets that are the same in every game to a page's features."""

from app.browser.host import host
from app.shell.drawing.looks import Looks
from app.shell.loop import Loop
from app.shell.parts import Parts


def add_sheets(parts: Parts, loop: Loop, looks: Looks, game: str, left_out: list[str]) -> None:
    """Adds the sheets to the page of the named game. Settings does not show those `left_out`."""
    world, features = parts.world, parts.features
    features.actions["full-screen"] = lambda _: host.fullScreen()  # its button comes with the rest

    @features.add("settings")
    def settings() -> object:
        from app.sheets.settings import SettingsSheet

        hidden = left_out + ["lock"]
        return SettingsSheet(
            parts.settings, hidden, lambda: looks.faces.values(), parts.speech, parts.sounds
        )

    @features.add("progress")
    def progress() -> object:
        from app.sheets.progress import ProgressSheet

        looks.decks()  # which knows the site's own decks
        return ProgressSheet(world, game)

    @features.add("data", "backup")
    def backup() -> object:
        from app.sheets.backup import BackupSheet

        return BackupSheet(parts, loop)

    @features.add("languages")
    def languages() -> object:
        from app.sheets.languages import LanguageSheet

        return LanguageSheet(world)
