"""The parts of the set-up sheet that open in place, each under a line that says what is chosen."""

from app.browser import dom
from app.browser.host import listen, window
from app.decks.in_play import Decks
from app.shell.drawing import art
from pairs_core import text
from pairs_core.decks.deck import Deck
from pairs_core.play.players import avatars, colours
from pairs_core.saves.store import Store
from pairs_core.seats import Seat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Event

_WITH_ROOM_FOR_ALL = "(min-width: 45em) and (min-height: 46em)"
_FOLDS = ("ways-fold", "players-fold", "deck-fold", "more-rules")


class Folds:
    """On a small screen, opening one part closes the others."""

    def __init__(self, store: Store, decks: Decks) -> None:
        self._store, self._decks = store, decks
        self._deck: Deck | None = None
        listen(dom.by_id("folds"), "click", self._on_click)

    def reset(self) -> None:
        for name in _FOLDS:
            dom.by_id(name).open = name == _FOLDS[0] or (_has_room() and name != _FOLDS[-1])

    def open(self, name: str) -> None:
        self._close_all_but(name)
        dom.by_id(name).open = True

    def draw(self, way: str, seats: list[Seat], deck: Deck) -> None:
        dom.put("way-now", way)
        players = zip(avatars(self._store, seats), colours(self._store, seats))
        dom.by_id("players-now").innerHTML = "".join([art.whole_token(*each) for each in players])
        dom.mark("players-now", "aria-label", text.listed(text.lineup_names(seats)))
        dom.show("players-now", bool(seats))
        if deck is not self._deck:
            self._deck, line = deck, dom.by_id("deck-now")
            line.replaceChildren()
            dom.make("bdi", line, deck.title)
            self._decks.show_sample(dom.make("span", line, css="sample"), deck.key)

    def _on_click(self, event: "Event") -> None:
        fold = event.target.closest("#folds > details > summary")
        if fold and not fold.parentElement.open:
            self._close_all_but(fold.parentElement.id)

    def _close_all_but(self, kept: str) -> None:
        for name in () if _has_room() else _FOLDS:
            if name != kept:
                dom.by_id(name).open = False


def _has_room() -> bool:
    return bool(window.matchMedia(_WITH_ROOM_FOR_ALL).matches)
