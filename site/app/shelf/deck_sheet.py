"""The sheet that offers what can be done with one deck. Whatever cannot is left out."""

from app.browser import dom
from app.browser.host import window
from pairs_core.decks.library import Library
from pairs_core.games import GAMES
from pairs_core.pairs.game import PAIRS
from pairs_core.play.world import World
from pairs_core.shelf import catalogue
from pairs_core.shelf.sharing import games_for


class DeckSheet:
    """`key` is that of the deck that it was last opened for."""

    def __init__(self, world: World) -> None:
        self._world, self._library, self.key = world, Library(world), ""

    def open(self, key: str, remark: str) -> None:
        self.key = key
        dom.put("deck-note", remark)
        dom.show("not-promised", False)
        self.draw()
        dom.open_over("deck")

    def draw(self) -> None:
        key, deck = self.key, catalogue.deck_for(self._world, self.key)
        is_own, games = self._library.find(key) is not None, games_for(self._world, key)
        dom.put("deck-title", deck.title)
        was_learning = PAIRS.saves.chosen.read(self._world.store).get("play") == "learn"
        for game in GAMES:
            fields = "&play=hidden" if game is PAIRS and was_learning else ""
            self._link("play-" + game.name, game.address, fields, game in games)
        self._link("play-learn", PAIRS.address, "&play=learn", PAIRS in games and deck.is_two_sided)
        dom.show("deck-edit", is_own)
        dom.show("deck-copy", is_own)
        dom.show("deck-results", is_own or (PAIRS in games and deck.is_two_sided))
        dom.show("deck-delete", self._library.stored(key) is not None)

    def _link(self, name: str, page: str, fields: str, is_shown: bool) -> None:
        dom.show(name, is_shown)
        dom.mark(name, "href", f"{page}{window.location.search}#deck={self.key}{fields}")
