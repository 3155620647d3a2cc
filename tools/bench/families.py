"""The computers and the hints in Happy Families and Authors."""

import statistics
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from itertools import product
from typing import Any

from pairs_core.gofish.rules import PLAYER_COUNTS
from pairs_core.rng import derive_seed
from pairs_core.seats import LEVELS
from tools.bench.gofish import can_deal, deal, play, times_on_micropython
from tools.bench.hints import OPPONENTS, Forecast, forecasts_in, rate
from tools.bench.strength import print_table, share_of_wins

AUTHORS: dict[str, Any] = {"stock": False, "turn_to": "asked"}
WAYS: dict[str, dict[str, Any]] = {
    "Happy Families": AUTHORS | {"asks": "card", "ranks": 7},
    "Happy Families, 13 families": AUTHORS | {"asks": "card", "ranks": 13},
    "Authors": AUTHORS | {"ranks": 13},
    "Exact cards, with a pond": {"asks": "card", "ranks": 7},
}
MATCHES = [("hard", "random"), ("easy", "random"), ("normal", "easy"), ("hard", "normal")]
GAMES, TIMED_GAMES = 2000, 3
GAMES_FOR_ODDS = 150  # for each number of seats, and each kind of opponent


def _seats(rules: dict[str, Any]) -> list[int]:
    return [players for players in PLAYER_COUNTS[1:] if can_deal(players, rules)]


def forecasts(rules: dict[str, Any], games: int) -> Iterator[Forecast]:
    for number, (players, opponent, _) in enumerate(
        product(_seats(rules), OPPONENTS, range(games))
    ):
        seed = derive_seed(0, number)
        yield from forecasts_in(deal(seed, players, 4, **rules), seed, "hard", opponent)


def report() -> None:
    with ProcessPoolExecutor() as pool:
        print_table(
            f"Share of wins in {GAMES:,} games, with 95% interval",
            ["Game", "Seats", *(f"{a.title()} against {b.title()}" for a, b in MATCHES)],
            (
                [name, players, *_shares(rules, players, pool)]
                for players in (3, 6)
                for name, rules in WAYS.items()
                if can_deal(players, rules)
            ),
        )
    made = [list(forecasts(rules, GAMES_FOR_ODDS)) for rules in WAYS.values()]
    print_table(
        "Hints: how often the ask found a card, by its tenths",
        ["Tenths", *WAYS],
        ([tenths, *(_found(each, tenths) for each in made)] for tenths in range(1, 11)),
    )
    print_table(
        "Time for one choice on MicroPython, at every level, with three to six seats",
        ["Game", "Choices", "Median", "Worst"],
        (_timing_row(name, rules) for name, rules in WAYS.items()),
    )


def _shares(rules: dict[str, Any], players: int, pool: Executor) -> list[object]:
    game = partial(play, 4, **rules)
    return [share_of_wins(game, a, [b] * (players - 1), GAMES, pool=pool) for a, b in MATCHES]


def _found(made: list[Forecast], tenths: int) -> str:
    group = [forecast for forecast in made if forecast.tenths == tenths]
    return f"{rate(group):.0%} of {len(group):,}" if group else "–"


def _timing_row(name: str, rules: dict[str, Any]) -> list[object]:
    steps = []
    for seed, players, level in product(range(TIMED_GAMES), _seats(rules), LEVELS):
        options = rules | {"players": players, "set_size": 4}
        ranks = options.pop("ranks")
        game = f"GoFish(shuffled_deck({seed}, {ranks}), **{options})"
        steps.append(f"time_choices({game}, {seed}, {level!r})")
    times = times_on_micropython(steps)
    return [name, len(times), f"{statistics.median(times):.1f} ms", f"{max(times):.1f} ms"]
