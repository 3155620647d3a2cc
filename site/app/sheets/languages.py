"""The sheet that chooses the language."""

import json

from app.browser import dom
from app.browser.host import host
from pairs_core.play.world import World

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Actions


def language_actions(world: World) -> "Actions":
    def choose(code: str) -> None:
        """The page loads again, so whatever the browser would not store goes along by hand."""
        unstored = {"localStorage": world.store.unstored(), "sessionStorage": world.tab.unstored()}
        host.chooseLanguage(code, json.dumps(unstored) if any(unstored.values()) else "")

    host.keepLanguage()
    return {
        "languages": lambda _: dom.open_sheet("chooser"),
        "language": lambda button: choose(button.value),
    }
