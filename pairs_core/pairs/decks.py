"""Which deck a game of Pairs is played with."""

from pairs_core.decks.dealing import Dealing, deck_for_link, is_out_of_date, source_of
from pairs_core.pairs.options import DECK, GRID
from pairs_core.pairs.records import OWN_DECK

__all__ = ["deck_for_link", "is_out_of_date", "source_of"]

DEALING = Dealing(DECK, GRID, OWN_DECK, lambda table: table.game.cards)
BUILT_IN = DEALING.built_in

deck_named = DEALING.deck_named
largest_grid = DEALING.largest
choose = DEALING.choose
with_own_deck = DEALING.with_own_deck
with_linked_deck = DEALING.with_linked_deck
faces_of = DEALING.faces_of
title_of = DEALING.title_of
