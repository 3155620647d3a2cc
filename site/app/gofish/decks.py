"""Which decks Go Fish can play, and what it deals when a link names one."""

from app.decks.in_play import Decks
from pairs_core.decks.deck import Deck, Face
from pairs_core.gofish.decks import DEALING, UNSUITABLE, remark_on
from pairs_core.gofish.game import GO_FISH
from pairs_core.gofish.options import OF_THE_DECK
from pairs_core.saves.checks import overlaid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pairs_core.decks.own import Own


class GoFishDecks(Decks):
    dealing, game = DEALING, GO_FISH

    def judge(self, key: str, own: "Own") -> tuple[bool, str]:
        deck = DEALING.as_deck(key, own)
        return bool(DEALING.largest(deck)), remark_on(deck)

    def printed(self, deck: Deck) -> list[Face]:
        return [face for item in self.playable(deck.key).items for face in (item * 4)[:4]]

    def _follow(self, key: str, is_deal: bool) -> None:
        if not is_deal:
            usual = {option.name: option.default for option in OF_THE_DECK}
            self.deal(self.playable(key).key, overlaid(self._linked(OF_THE_DECK), usual))
        if key != "cards" and self._session.table.deck == "cards":
            self._notice.show(self._notice.words or UNSUITABLE)
