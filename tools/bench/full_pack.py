"""How quickly the page answers a tap on 52 cards, and how long Hard takes to choose among them."""

import statistics

from tools import interpreters, limits
from tools.bench import speed
from tools.bench.strength import print_table

GAMES = 5
_SET_UP = """
from time import ticks_diff, ticks_ms
from pairs_core.pairs import Pairs, deal
from pairs_core.pairs.bots import choose_flip
from pairs_core.rng import Rng

def choose():
    if not game.over:
        start = ticks_ms()
        position = choose_flip("hard", game.view(), Rng(game.turns))
        print(ticks_diff(ticks_ms(), start))
        game.flip(position)
"""
_MOST_FLIPS = 300


def report() -> None:
    report_choosing()
    speed.report_taps({"Pairs": "#pairs=26&seed=1"})


def report_choosing() -> None:
    """Each game has a new interpreter, because the first choice works out the whole strategy."""
    times: list[int] = []
    for seed in range(GAMES):
        steps = [_SET_UP, f"game = Pairs(deal(26, {seed}), 2)"] + ["choose()"] * _MOST_FLIPS
        times += map(int, interpreters.run_on_micropython(steps).split())
    print_table(
        f"Hard against Hard with the full pack, on MicroPython: {GAMES} games",
        ["Choices", "Median", "Longest", "Limit"],
        [[len(times), *(f"{n} ms" for n in (statistics.median(times), max(times), limits.CHOICE))]],
    )
