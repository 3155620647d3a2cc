"""The sheet that chooses what to print: cards for either game, or flashcards."""

from app.browser import dom
from app.browser.host import listen
from app.decks.loader import FaceLoader
from app.shelf import paper
from pairs_core.decks.deck import Deck, Face
from pairs_core.games import GAMES
from pairs_core.gofish.decks import DEALING as GO_FISH_DECKS
from pairs_core.play.world import World
from pairs_core.shelf import catalogue, packs
from pairs_core.shelf.sharing import Sharing, games_for
from pairs_core.text import shelf as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Actions


class PrintSheet:
    def __init__(self, world: World, loader: FaceLoader) -> None:
        self._world, self._loader = world, loader
        self._deck, self._seed = Deck("", "", []), 0
        listen(dom.by_id("printing"), "close", lambda _: self._on_close())
        self.actions: Actions = {"pack": lambda _: self._draw(), "print": lambda _: self._print()}

    def open(self, key: str) -> None:
        self._deck, self._seed = catalogue.deck_for(self._world, key), self._world.random_seed()
        kinds = [game.name for game in games_for(self._world, key)] or [GAMES[0].name]
        if self._deck.is_two_sided and GAMES[0].name in kinds:
            kinds.append("flashcards")
        for radio in dom.find_all(dom.by_id("packs"), "input"):
            radio.parentElement.hidden = radio.value not in kinds
        dom.check("pack", kinds[0])
        dom.show("packs", len(kinds) > 1 and bool(self._deck.items))
        dom.put("printing-title", self._deck.title)
        self._draw()
        dom.open_over("printing")

    def _on_close(self) -> None:
        if not dom.by_id("printing").open:  # it may have been opened again by now
            paper.put_away()

    def _faces(self) -> list[Face]:
        if dom.checked("pack") != "gofish":
            return packs.for_pairs(self._deck)
        options = Sharing(self._world, self._deck.key).of_go_fish
        deck = GO_FISH_DECKS.deck_named(self._world, self._deck.key, options)
        return packs.for_go_fish(deck, self._seed) if deck else []

    def _draw(self) -> None:
        kind = dom.checked("pack")
        dom.show("print-backs-label", kind != "flashcards")
        dom.show("flashcards-how", kind == "flashcards")
        dom.show("print-answers-label", kind == "pairs" and self._deck.is_two_sided)
        dom.put("printing-note", words.only_sound(packs.only_sound(self._faces())))

    def _print(self) -> None:
        deck, faces, kind = self._deck, self._faces(), dom.checked("pack")
        backs = bool(dom.by_id("print-backs").checked)
        answers = dom.by_id("print-answers").checked and kind == "pairs" and deck.is_two_sided
        if kind == "flashcards":
            self._loader.load(faces, lambda: paper.print_flashcards(deck, faces))
        else:
            self._loader.load(faces, lambda: paper.print_deck(deck, faces, backs, answers))
