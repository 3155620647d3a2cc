"""The sheet that chooses the language."""

import json

from app.browser import dom
from app.browser.host import host
from pairs_core.play.world import World

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Actions


class LanguageSheet:
    def __init__(self, world: World) -> None:
        self._world = world
        self.actions: Actions = {
            "languages": lambda _: dom.open_sheet("chooser"),
            "language": lambda button: self._choose(button.value),
        }

    def _choose(self, code: str) -> None:
        """Reloads in that language, passing on any data that the browser refused to store."""
        store, tab = self._world.store, self._world.tab
        unstored = {"localStorage": store.unstored(), "sessionStorage": tab.unstored()}
        host.chooseLanguage(code, json.dumps(unstored) if any(unstored.values()) else "")
