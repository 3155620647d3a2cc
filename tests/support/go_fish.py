"""Games of Go Fish to open in the browser."""

import json
from functools import cache

from pairs_core.cards import DECK, RANKS
from pairs_core.gofish import GoFish
from pairs_core.gofish.table import GoFishTable, table_from_data
from pairs_core.rng import Rng
from pairs_core.seats import Seat
from pairs_core.table import Sitting
from tests.support import players as p

PAGE = "go-fish.html"
RANKS_SHOWN = "[...document.querySelectorAll('[data-rank]')].map((c) => c.dataset.rank).join('')"


def saved_game(page):
    saved = "sessionStorage['pairs:current:gofish']"
    return table_from_data(json.loads(page.evaluate(saved))["value"]).game


def ranks_of(hand):
    return "".join(dict.fromkeys(card[0] for card in hand))


def at_table(visit, kinds, deck, moves=(), hand_size=5, set_size=2, rules=None, **options):
    sitting = Sitting(1, 1, [Seat(*kind.split(":")) for kind in kinds])
    chosen = {"hand_size": hand_size, "set_size": set_size, "give_all": True} | (rules or {})
    table = GoFishTable(sitting, deck, chosen)
    for move in moves:
        table.game.ask(*move)
    return visit(PAGE, stored=p.STILL | {"current:gofish": table.to_data()}, **options)


@cache
def game_with_the_largest_hand():
    """Four players, with seat 0 asking in vain until it holds every rank."""
    own = [rank + "C" for rank in RANKS]
    for seed in range(3000):
        rng = Rng(seed)
        others = rng.shuffled([card for card in DECK if card not in own])
        deck = [card for n in range(13) for card in [own[n], *others[3 * n : 3 * n + 3]]]
        game = GoFish(deck, 4, 7, 4, True)
        while game.pond:
            asks = game.legal_asks()
            vain = [(t, r) for t, r in asks if r not in ranks_of([*game.hands[t], game.pond[0]])]
            game.ask(*rng.choice(vain or asks))
            if len(ranks_of(game.hands[0])) == len(RANKS):
                return game
    raise AssertionError("no such game")
