"""An archive that is fetched only once the page is ready, or when it is needed.

"late" has every module that is imported only inside functions, with its markup and styles.
"pictures" has the built-in decks' pictures.
"""

import sys

from app.browser.host import Timer, callback, host
from app.browser.wording import install_words
from app.shell.notice import Notice
from pairs_core.play import text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_PATIENCE = 1000  # milliseconds


class LateCode:
    def __init__(self, name: str, notice: Notice) -> None:
        self.is_here = False
        self._name, self._notice = name, notice
        self._asked = False
        self._waiting: list[Callable[[], object]] = []
        self._excuse = Timer(lambda: notice.show(text.STILL_LOADING))

    def first(self, work: "Callable[[], object]") -> None:
        """Has this done as soon as it comes, without asking for it."""
        self._waiting.insert(0, work)

    def fetch(self) -> None:
        """Tries until it succeeds."""
        if not self._asked:
            self._asked = True
            host.fetchLate(self._name, callback(self._arrive))

    def then(self, work: "Callable[[], object]") -> None:
        """Does the work as soon as it can be done, and tells the player if that is not soon."""
        if self.is_here:
            work()
        else:
            self._waiting.append(work)
            self._excuse.start(_PATIENCE)
            self.fetch()

    def _arrive(self) -> None:
        # Pyodide remembers what was in each folder.
        getattr(sys, "path_importer_cache", {}).clear()
        install_words()
        self.is_here = True
        self._excuse.stop()
        if self._notice.words == text.STILL_LOADING:
            self._notice.dismiss()
        while self._waiting:
            self._waiting.pop(0)()
