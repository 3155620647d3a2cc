"""How strong the Go Fish computer players are, and how long they take to choose."""

import statistics
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from itertools import product
from typing import Any

from pairs_core.gofish import GoFish, View, shuffled_deck
from pairs_core.gofish.bots import choose_ask
from pairs_core.gofish.options import leaves_a_pond
from pairs_core.gofish.rules import HAND_SIZES, PLAYER_COUNTS, SET_SIZES, usual_hand_size
from pairs_core.rng import Rng, derive_seed
from pairs_core.seats import LEVELS
from tools.bench.strength import Share, print_table, share_of_wins
from tools.interpreters import run_on_micropython

GAMES = 5000
TABLE_SIZES = (2, 4, 6)
SET_NAMES = {2: "pairs", 4: "books"}
TIMED_GAMES_PER_RULE_SET = 2

# One seat is timed. Easy players in the others make the longest games, and so the most to read.
# MicroPython's own clock counts whole milliseconds.
_TIMING = """
from js import performance
from pairs_core.gofish import GoFish, shuffled_deck
from pairs_core.gofish.bots import choose_ask, odds
from pairs_core.rng import Rng

def time_odds(game, seed):
    rng = Rng(seed + 1)
    while not game.over:
        ask = choose_ask("easy", game.view(game.turn), rng)
        if game.turn == 0:
            start = performance.now()
            odds(game.view(0), *ask)
            print(performance.now() - start)
        game.ask(*ask)

def time_choices(game, seed, level):
    rng = Rng(seed + 1)
    while not game.over:
        start = performance.now()
        ask = choose_ask(level if game.turn == 0 else "easy", game.view(game.turn), rng)
        if game.turn == 0:
            print(performance.now() - start)
        game.ask(*ask)
"""


def random_ask(view: View, rng: Rng) -> tuple[int, str]:
    """The Random baseline: any legal ask."""
    return rng.choice(view.legal_asks())


def recall_ask(view: View, rng: Rng) -> tuple[int, str]:
    """The Recall baseline: a card that an opponent asked for and still holds, else any ask."""
    known: dict[tuple[int, str], int] = {}
    for event in view.events:
        holding = (event.seat, event.rank)
        if event.kind == "ask":
            known[holding] = known.get(holding) or 1
        elif event.kind == "catch":
            known[holding] += 1
        elif event.kind == "give":
            known[holding] = max(0, known.get(holding, 0) - event.count)
            known[event.other, event.rank] += event.count
        elif event.kind == "set":
            known[holding] = 0
    asks = view.legal_asks()
    return rng.choice([ask for ask in asks if known.get(ask)] or asks)


BASELINES = {"random": random_ask, "recall": recall_ask}


def deal(seed: int, players: int, set_size: int, ranks: int = 13, **rules: Any) -> GoFish:
    return GoFish(shuffled_deck(seed, ranks), players, set_size=set_size, **rules)


def can_deal(players: int, rules: dict[str, Any]) -> bool:
    """Six players cannot have both the short deck and a pond."""
    return not rules.get("stock", True) or leaves_a_pond(players, 5, rules.get("ranks", 13))


def asks_in(game: GoFish, names: Sequence[str], seed: int) -> Iterator[tuple[int, str]]:
    """Plays a game out between levels and baselines, yielding each ask before it is made."""
    rng = Rng(derive_seed(seed, 1))
    players = [BASELINES.get(name) or partial(choose_ask, name) for name in names]
    while not game.over:
        ask = players[game.turn](game.view(game.turn), rng)
        yield ask
        game.ask(*ask)


def played(set_size: int, names: Sequence[str], seed: int, **rules: Any) -> GoFish:
    game = deal(seed, len(names), set_size, **rules)
    for _ in asks_in(game, names, seed):
        pass
    return game


def play(set_size: int, names: Sequence[str], seed: int, **rules: Any) -> list[int]:
    return played(set_size, names, seed, **rules).scores


def times_on_micropython(steps: list[str]) -> list[float]:
    """Runs calls of `time_choices` or `time_odds`, and returns each time in milliseconds."""
    return [float(line) for line in run_on_micropython([_TIMING, *steps]).split()]


def report() -> None:
    with ProcessPoolExecutor() as pool:
        print_table(
            f"Go Fish with pairs: share of wins in {GAMES:,} games, with 95% interval",
            ["Table", "Level", "Against Random", "Against Recall"],
            _baseline_rows(pool),
        )
        print_table(
            f"Go Fish, each level against the one below: share of wins in {GAMES:,} games",
            ["Table", "Sets", "Even share", "Normal against Easy", "Hard against Normal"],
            _ladder_rows(pool),
        )
    print_table(
        "Go Fish: time for one choice on MicroPython, over the 40 rule sets without house rules",
        ["Level", "Choices", "Median", "99th percentile", "Worst"],
        [
            *(_timing_row(level.title(), "time_choices", level) for level in LEVELS),
            _timing_row("The odds of an ask", "time_odds"),
        ],
    )


def _share(pool: Executor, players: int, set_size: int, level: str, opponent: str) -> Share:
    opponents = [opponent] * (players - 1)
    return share_of_wins(partial(play, set_size), level, opponents, GAMES, pool=pool)


def _table_name(players: int) -> str:
    return f"{players} players, {usual_hand_size(players)} cards"


def _baseline_rows(pool: Executor) -> Iterator[list[object]]:
    for players in TABLE_SIZES:
        for level in LEVELS:
            shares = [_share(pool, players, 2, level, baseline) for baseline in BASELINES]
            yield [_table_name(players), level.title(), *shares]


def _ladder_rows(pool: Executor) -> Iterator[list[object]]:
    for players in TABLE_SIZES:
        for set_size, sets in SET_NAMES.items():
            steps = zip(LEVELS[1:], LEVELS)
            shares = [_share(pool, players, set_size, level, below) for level, below in steps]
            yield [_table_name(players), sets, f"{1 / players:.0%}", *shares]


def _timing_row(name: str, function: str, *more: str) -> list[object]:
    rule_sets = list(product(PLAYER_COUNTS, HAND_SIZES, SET_SIZES, (False, True)))
    steps = [
        f"{function}(GoFish(shuffled_deck({seed}), *{rules}), {seed}, *{more})"
        for seed, rules in enumerate(rule_sets * TIMED_GAMES_PER_RULE_SET)
    ]
    times = times_on_micropython(steps)
    figures = statistics.median(times), statistics.quantiles(times, n=100)[-1], max(times)
    return [name, len(times), *(f"{figure:.1f} ms" for figure in figures)]
