"""Asks whether a deck that has arrived should update the one that was made here."""

from app.browser import dom
from pairs_core.decks import arrivals
from pairs_core.decks.library import Library
from pairs_core.errors import InvalidOption
from pairs_core.learn.updating import update_from
from pairs_core.play.world import World
from pairs_core.text.decks import newer_version

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from app.browser.dom import Actions


class Question:
    """`answered` is given the key of the deck that has the new contents.

    Closing the sheet changes nothing. Both decks stay, and the shelf asks again.
    """

    def __init__(self, world: World, answered: "Callable[[str], object]") -> None:
        self._world, self._library, self._answered = world, Library(world), answered
        self._key = ""
        self.actions: Actions = {
            "update-deck": lambda _: self._answer(True),
            "keep-both": lambda _: self._answer(False),
        }

    def ask(self, key: str) -> None:
        ours = self._library.stored(arrivals.rival_of(self._library, key))
        if ours:
            self._key = key
            dom.put("newer-deck", newer_version(ours["name"]))
            dom.put("newer-note", "")
            dom.open_over("newer")

    def _answer(self, updates: bool) -> None:
        key = self._key
        try:
            if updates:
                key = update_from(self._world, key)
            else:
                arrivals.keep_both(self._library, key)
        except InvalidOption as error:
            dom.put("newer-note", str(error))
        else:
            dom.by_id("newer").close()
            self._answered(key)
