"""The computers and the hints in Happy Families and Authors."""

import statistics
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from itertools import product
from typing import Any

from pairs_core.gofish.bots import odds
from pairs_core.gofish.rules import matching
from pairs_core.rng import derive_seed
from pairs_core.seats import LEVELS
from tools.bench.gofish import asks_in, deal, play
from tools.bench.hints import OPPONENTS, Forecast, rate
from tools.bench.strength import print_table, share_of_wins
from tools.interpreters import run_on_micropython

AUTHORS: dict[str, Any] = {"stock": False, "turn_to": "asked"}
WAYS: dict[str, dict[str, Any]] = {
    "Happy Families": AUTHORS | {"asks": "card", "ranks": 7},
    "Happy Families, 13 families": AUTHORS | {"asks": "card", "ranks": 13},
    "Authors": AUTHORS | {"ranks": 13},
    "Exact cards, with a pond": {"asks": "card", "ranks": 7},
}
MATCHES = [("hard", "random"), ("easy", "random"), ("normal", "easy"), ("hard", "normal")]
GAMES, GAMES_FOR_ODDS, TIMED_GAMES = 2000, 25, 3

# Easy players in the other seats make the longest games, and so the most to read.
_TIMING = """
from js import performance
from pairs_core.gofish import GoFish, shuffled_deck
from pairs_core.gofish.bots import choose_ask
from pairs_core.rng import Rng

def time_choices(seed, players, level, ranks, **rules):
    game, rng = GoFish(shuffled_deck(seed, ranks), players, set_size=4, **rules), Rng(seed)
    while not game.over:
        start = performance.now()
        ask = choose_ask("easy" if game.turn else level, game.view(game.turn), rng)
        if not game.turn:
            print(performance.now() - start)
        game.ask(*ask)
"""


def forecasts(rules: dict[str, Any], games: int) -> Iterator[Forecast]:
    for number, (players, opponent, _) in enumerate(product((3, 4), OPPONENTS, range(games))):
        seed = derive_seed(0, number)
        game, seat = deal(seed, players, 4, **rules), seed % players
        names = ["hard" if place == seat else opponent for place in range(players)]
        for target, wanted in asks_in(game, names, seed):
            if game.turn == seat:
                found = bool(matching(game.hands[target], wanted))
                yield Forecast(*odds(game.view(seat), target, wanted), found, ())


def report() -> None:
    with ProcessPoolExecutor() as pool:
        print_table(
            f"Three seats: share of wins in {GAMES:,} games, with 95% interval",
            ["Game", *(f"{one.title()} against {other.title()}" for one, other in MATCHES)],
            ([name, *_shares(rules, pool)] for name, rules in WAYS.items()),
        )
    made = [list(forecasts(rules, GAMES_FOR_ODDS)) for rules in WAYS.values()]
    print_table(
        "Hints: how often the ask found a card, by its tenths",
        ["Tenths", *WAYS],
        ([tenths, *(_found(each, tenths) for each in made)] for tenths in range(1, 11)),
    )
    print_table(
        "Time for one choice on MicroPython, at every level, with three seats and with four",
        ["Game", "Choices", "Median", "Worst"],
        (_timing_row(name, rules) for name, rules in WAYS.items()),
    )


def _shares(rules: dict[str, Any], pool: Executor) -> list[object]:
    game = partial(play, 4, **rules)
    return [share_of_wins(game, one, [other] * 2, GAMES, pool=pool) for one, other in MATCHES]


def _found(made: list[Forecast], tenths: int) -> str:
    group = [forecast for forecast in made if forecast.tenths == tenths]
    return f"{rate(group):.0%} of {len(group):,}" if group else "–"


def _timing_row(name: str, rules: dict[str, Any]) -> list[object]:
    games = product(range(TIMED_GAMES), (3, 4), LEVELS)
    steps = [f"time_choices(*{game}, **{rules})" for game in games]
    times = [float(line) for line in run_on_micropython([_TIMING, *steps]).split()]
    return [name, len(times), f"{statistics.median(times):.1f} ms", f"{max(times):.1f} ms"]
