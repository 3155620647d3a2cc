"""Which deck Go Fish deals when a link names one."""

from app.decks.in_play import Decks
from app.shell.parts import Parts
from pairs_core.decks.deck import Deck
from pairs_core.gofish.decks import DEALING, UNSUITABLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.sheets.menu import Deal


class GoFishDecks(Decks):
    def __init__(self, parts: Parts, deal: "Deal") -> None:
        super().__init__(parts, DEALING)
        self._deal = deal

    def playable(self, key: str) -> Deck:
        """The deck with this key, or playing cards if it is gone or cannot play Go Fish."""
        deck = DEALING.deck_named(self.world, key)
        return deck if deck and DEALING.largest(deck) else self.playable("cards")

    def _follow(self, key: str, is_deal: bool) -> None:
        playable = self.playable(key).key
        if not is_deal:
            self._deal(lambda: self._session.new_game(DEALING.choose(self.world, playable)))
        if key != "cards" and self._session.table.deck == "cards":
            self._notice.show(self._notice.words or UNSUITABLE)
