"""The code, markup and styles that are fetched only once the page is ready.

That is every module which is imported only inside functions.
"""

import sys

from app.browser.host import Timer, callback, host
from app.shell.notice import Notice
from pairs_core.play import text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_PATIENCE = 1000  # milliseconds


class LateCode:
    def __init__(self, notice: Notice) -> None:
        self.is_here = False
        self._notice = notice
        self._waiting: list[Callable[[], object]] = []
        self._excuse = Timer(lambda: notice.show(text.STILL_LOADING))

    def fetch(self, arrived: "Callable[[], object]") -> None:
        """Tries until it succeeds. `arrived` goes before all that has been waiting."""
        host.fetchLate(callback(lambda: self._arrive(arrived)))

    def then(self, work: "Callable[[], object]") -> None:
        """Does the work as soon as it can be done."""
        if self.is_here:
            work()
            return
        if not self._waiting:
            self._excuse.start(_PATIENCE)
        self._waiting.append(work)

    def _arrive(self, arrived: "Callable[[], object]") -> None:
        # Pyodide remembers what was in each folder.
        getattr(sys, "path_importer_cache", {}).clear()
        self.is_here = True
        self._excuse.stop()
        if self._notice.words == text.STILL_LOADING:
            self._notice.dismiss()
        arrived()
        while self._waiting:
            self._waiting.pop(0)()
