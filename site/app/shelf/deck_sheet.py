"""The sheet that offers what can be done with one deck. Whatever cannot is left out."""

from app.browser import dom
from app.browser.host import window
from app.shelf.standing import Standing
from pairs_core.decks.library import Library
from pairs_core.games import GAMES
from pairs_core.links import written
from pairs_core.play.world import World
from pairs_core.shelf import catalogue
from pairs_core.shelf.sharing import games_for


class DeckSheet:
    """`key` is that of the deck that it was last opened for."""

    def __init__(self, world: World, standing: Standing) -> None:
        self._standing = standing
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
        for game in GAMES:
            self._link("play-" + game.name, game.address, f"deck={key}", game in games)
        fields = self._standing.fields_for(key) or written([("deck", key)] if is_own else deck.link)
        self._link("play-learn", "learn.html", fields, deck.is_two_sided)
        dom.show("deck-edit", is_own)
        dom.show("deck-copy", is_own)
        dom.show("deck-results", is_own or deck.is_two_sided)
        dom.show("deck-delete", self._library.stored(key) is not None)

    def _link(self, name: str, page: str, fields: str, is_shown: bool) -> None:
        dom.show(name, is_shown)
        dom.mark(name, "href", f"{page}{window.location.search}#{fields}")
