"""Which deck a game of Go Fish is played with. An item stands for a rank."""

from pairs_core.decks.dealing import Dealing
from pairs_core.decks.own import as_alike
from pairs_core.gofish.options import DECK, RANK_COUNT
from pairs_core.gofish.records import OWN_DECK

DEALING = Dealing(DECK, RANK_COUNT, OWN_DECK, lambda table: table.game.deck, as_alike)
