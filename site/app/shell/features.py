"""The parts of the page that are imported on their first use: sheets, decks, results and so on.

Their code is downloaded once the page is ready. Input that needs it waits for it before it starts.
"""

import sys

from app.browser.host import Timer, callback, host, install_words
from app.shell.telling.notice import Notice
from pairs_core import text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    from app.browser.dom import Actions, Element
    from pairs_core.table import Events

    T = TypeVar("T")

_PATIENCE = 1000  # milliseconds before the player is told that something is still loading


class Download:
    """An archive that the page starts without. It may bring another, its `part`, with it."""

    def __init__(self, name: str, notice: Notice, part: "Download | None" = None) -> None:
        self.is_here = False
        self._name, self._notice, self._part = name, notice, part
        self._asked = False
        self._waiting: list[Callable[[], object]] = []
        self._excuse = Timer(lambda: notice.show(text.STILL_LOADING))

    def then(self, work: "Callable[[], object]", quietly: bool = False) -> None:
        """Does the work once the archive is here. Unless `quietly`, a long wait is explained."""
        if self.is_here:
            work()
            return
        self._waiting.append(work)
        if not quietly:
            self._excuse.start(_PATIENCE)
        if not self._asked:
            self._asked = True
            host.fetchLate(self._name, callback(self._arrive))  # it tries until it succeeds

    def _arrive(self) -> None:
        # Pyodide remembers which files each folder had, and would not see the new ones.
        getattr(sys, "path_importer_cache", {}).clear()
        install_words()
        self.is_here = True
        if self._part:
            self._part._arrive()
        self._excuse.stop()
        if self._notice.words == text.STILL_LOADING:
            self._notice.dismiss()
        while self._waiting:
            self._waiting.pop(0)()


class Features:
    """A page's features, and all its buttons' `actions`. A feature adds more as it is made."""

    def __init__(self, notice: Notice) -> None:
        self.decks = Download("late-decks", notice)  # only the code that deals and draws decks
        self.code = Download("late", notice, self.decks)
        self.actions: Actions = {}
        self._made: list[object] = []
        self._need_code: set[str] = set()

    def add(self, *opened_by: str) -> "Callable[[Callable[[], T]], Callable[[], T]]":
        """Decorates a function that imports a feature and makes it, so that it runs at most once.

        `opened_by` names those of the feature's actions that can be its first use. Only such
        a function may have imports in it. The build leaves those out of the first download, so
        it may be called only once `code` is here.
        """

        def decorate(make: "Callable[[], T]") -> "Callable[[], T]":
            made: list[T] = []

            def feature() -> "T":
                if not made:
                    made.append(make())
                    self._made.append(made[0])
                    self.actions.update(getattr(made[0], "actions", {}))
                return made[0]

            for name in opened_by:
                self._open_with(name, feature)
            return feature

        return decorate

    def add_action(self, name: str, action: "Callable[[Element], Events | None]") -> None:
        """Adds an action that uses a feature, and so must wait for the code."""
        self.actions[name] = action
        self._need_code.add(name)

    def when_able_to(self, action: str, work: "Callable[[], object]") -> None:
        """Does the work as soon as the code for this action is here."""
        if action in self._need_code:
            self.code.then(work)
        else:
            work()

    def forget(self) -> None:
        """After an Erase, has each feature that holds a player's data let go of it."""
        for feature in self._made:
            if hasattr(feature, "forget"):
                feature.forget()

    def _open_with(self, name: str, feature: "Callable[[], Any]") -> None:
        self.add_action(name, lambda element: feature().actions[name](element))
