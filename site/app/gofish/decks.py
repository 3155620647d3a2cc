"""Which decks Go Fish can play."""

from app.decks.in_play import Decks
from pairs_core.gofish.decks import DEALING, GoFishDealing, remark_on

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pairs_core.shapes import Own

_USUALLY_ENOUGH = 13  # items; making faces for all of a long deck would slow the set-up sheet
_UNASKED = {"questions": False}  # and so would wording a question for each


class GoFishDecks(Decks):
    dealing: GoFishDealing = DEALING

    def judge(self, key: str, own: "Own") -> tuple[bool, str]:
        deck = DEALING.as_deck(key, own | {"items": own["items"][:_USUALLY_ENOUGH]}, _UNASKED)
        if remark_on(deck):
            deck = DEALING.as_deck(key, own, _UNASKED)
        return bool(DEALING.largest(deck)), remark_on(deck)
