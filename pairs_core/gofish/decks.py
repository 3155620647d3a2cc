"""Which deck a game of Go Fish is played with. An item stands for a rank."""

from pairs_core.decks.dealing import Dealing
from pairs_core.decks.deck import Deck
from pairs_core.decks.own import as_alike
from pairs_core.gofish.game import GO_FISH
from pairs_core.gofish.options import DECK, RANK_COUNT
from pairs_core.language import _

DEALING = Dealing(DECK, RANK_COUNT, GO_FISH.own_deck, lambda table: table.game.deck, as_alike)
UNSUITABLE = _("That link’s deck does not work in Go Fish, so this game has playing cards.")


def remark_on(deck: Deck) -> str:
    """Says why a deck allows only the short game, or no game. It is "" if there is no limit."""
    ranks = DEALING.largest(deck)
    if ranks:
        return "" if ranks == max(RANK_COUNT.values) else _("Short game only")
    if deck.items:
        return _("Go Fish needs at least seven different cards.")
    return _("Go Fish needs pairs that look alike.")
