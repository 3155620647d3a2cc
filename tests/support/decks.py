"""Arranged cards for Go Fish tests. Hands and ponds are written as ranks: "49", "4Q"."""

from pairs_core.cards import DECK
from pairs_core.gofish import GoFish


def _take(ranks, spare):
    return [spare.pop([card[0] for card in spare].index(rank)) for rank in ranks]


def stacked(*hands, pond=""):
    """A whole deck that deals these hands, with the pond starting as given."""
    spare = list(DECK)
    dealt = [_take(hand, spare) for hand in hands]
    top = _take(pond, spare)
    return [card for one_each in zip(*dealt) for card in one_each] + top + spare


def position(*hands, pond="", **options):
    """A game cut down to just these cards, with seat 0 to ask."""
    game, spare = GoFish(list(DECK), len(hands), **options), list(DECK)
    game.hands = [_take(hand, spare) for hand in hands]
    game.pond = _take(pond, spare)
    game.sets, game.events = [[] for _ in hands], []
    return game
