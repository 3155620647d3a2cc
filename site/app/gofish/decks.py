"""Which decks Go Fish can play, and how it prints them."""

from app.decks.in_play import Decks
from pairs_core.decks.deck import Deck, Face
from pairs_core.gofish.decks import DEALING, GoFishDealing, remark_on
from pairs_core.gofish.game import GO_FISH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pairs_core.shapes import Own


class GoFishDecks(Decks):
    dealing: GoFishDealing = DEALING
    game = GO_FISH

    def judge(self, key: str, own: "Own") -> tuple[bool, str]:
        deck = DEALING.as_deck(key, own)
        return bool(DEALING.largest(deck)), remark_on(deck)

    def printed(self, deck: Deck) -> list[Face]:
        return [face for item in self.playable(deck.key).items for face in (item * 4)[:4]]
