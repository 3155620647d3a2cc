"""How Hard fares against Normal under each of Go Fish's house rules, and how long games are."""

import statistics
from collections.abc import Iterator
from functools import partial
from itertools import product
from typing import Any

from pairs_core.rng import derive_seed
from tools.bench.gofish import SET_NAMES, TABLE_SIZES, can_deal, play, played
from tools.bench.strength import print_table, share_of_wins

RULES: dict[str, dict[str, Any]] = {
    "The defaults": {},
    "Seven ranks": {"ranks": 7},
    "Little ones: seven ranks, five cards": {"ranks": 7, "hand_size": 5},
    "The turn goes to whoever was asked": {"turn_to": "asked"},
    "An empty hand draws one": {"refill": 1},
    "The first empty hand or pond ends it": {"ends": "first"},
}
GAMES = 2000
# Luck decides most of a short game of pairs for two, so a difference takes more games to see.
LUCKY_GAMES = 20_000
GAMES_FOR_LENGTH = 300
TABLES = list(product(TABLE_SIZES, SET_NAMES))


def report() -> None:
    header = ["Rule", *(f"{players} players, {SET_NAMES[size]}" for players, size in TABLES)]
    print_table(
        f"Go Fish, Hard against Normal: share of wins in {GAMES:,} games or more",
        header,
        ([name, *_shares(rules)] for name, rules in RULES.items() if rules),
    )
    print_table(
        f"Go Fish: mean asks in {GAMES_FOR_LENGTH:,} games between Normal players",
        header,
        ([name, *_lengths(rules)] for name, rules in RULES.items()),
    )


def _shares(rules: dict[str, Any]) -> Iterator[object]:
    for players, set_size in TABLES:
        if not can_deal(players, rules):
            yield "–"
            continue
        games = LUCKY_GAMES if (players, set_size, rules.get("ranks")) == (2, 2, 7) else GAMES
        game = partial(play, set_size, **rules)
        yield share_of_wins(game, "hard", ["normal"] * (players - 1), games)


def _lengths(rules: dict[str, Any]) -> Iterator[str]:
    seeds = [derive_seed(0, number) for number in range(GAMES_FOR_LENGTH)]
    for players, set_size in TABLES:
        games = (played(set_size, ["normal"] * players, seed, **rules) for seed in seeds)
        asks = (len(game.moves) for game in games)
        yield f"{statistics.fmean(asks):.0f}" if can_deal(players, rules) else "–"
