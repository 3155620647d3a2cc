"""Measures how often a player wins, in any game with seats and scores."""

import math
import statistics
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial

from pairs_core.rng import derive_seed
from pairs_core.seats import leaders

# Given the players' names in seat order and a seed, plays one game and returns the scores.
Play = Callable[[Sequence[str], int], Sequence[int]]

Z_95 = 1.96


@dataclass(frozen=True)
class Share:
    """A share of wins, and the half-width of its 95% interval."""

    mean: float
    margin: float

    def __str__(self) -> str:
        return f"{100 * self.mean:.1f}% ± {100 * self.margin:.1f}"


def share_of_wins(
    play: Play,
    player: str,
    opponents: Sequence[str],
    games: int,
    seed: int = 0,
    pool: Executor | None = None,
) -> Share:
    """Plays seeded games, each with its own deal, moving everyone one seat on each time.

    A tie is split among the winners. With a process pool, `play` must be picklable; the result
    is the same with and without one.
    """
    credit = partial(_credit, play, (player, *opponents), seed)
    if pool:
        credits = list(pool.map(credit, range(games), chunksize=100))
    else:
        credits = [credit(number) for number in range(games)]
    return Share(statistics.fmean(credits), Z_95 * statistics.stdev(credits) / math.sqrt(games))


def _credit(play: Play, names: Sequence[str], seed: int, number: int) -> float:
    """The part of one game's win that goes to the first name."""
    seat = number % len(names)
    seated = [names[(place - seat) % len(names)] for place in range(len(names))]
    winners = leaders(list(play(seated, derive_seed(seed, number))))
    return 1 / len(winners) if seat in winners else 0.0


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Prints a Markdown table under a heading, each row as soon as it is ready."""
    print(f"### {title}\n\n| {' | '.join(header)} |\n|{'---|' * len(header)}", flush=True)
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
    print()
