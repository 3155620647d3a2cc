"""Which deck a game of Pairs is played with."""

from pairs_core.decks.dealing import Dealing
from pairs_core.pairs.game import PAIRS
from pairs_core.pairs.options import DECK, GRID

DEALING = Dealing(DECK, GRID, PAIRS.own_deck, lambda table: table.game.cards)
