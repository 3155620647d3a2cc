"""The strength of the computer players of Pairs."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial

from pairs_core.pairs import SIZES, Pairs, deal
from pairs_core.pairs.bots import choose_flip
from pairs_core.rng import Rng, derive_seed
from pairs_core.seats import LEVELS
from tools.bench.strength import print_table, share_of_wins

GAMES = 5000


def play(pairs: int, levels: Sequence[str], seed: int) -> list[int]:
    game = Pairs(deal(pairs, seed), len(levels))
    while not game.over:
        game.flip(choose_flip(levels[game.turn], game.view(), Rng(derive_seed(seed, game.turns))))
    return game.scores


def report() -> None:
    with ProcessPoolExecutor() as pool:
        print_table(
            f"Pairs, each level against the one below: share of wins in {GAMES:,} games",
            ["Table", "Even share", "Normal against Easy", "Hard against Normal"],
            _rows(pool),
        )


def _rows(pool: Executor) -> Iterator[list[object]]:
    for players in (2, 4):
        for pairs in SIZES:
            shares = [
                share_of_wins(
                    partial(play, pairs), level, [below] * (players - 1), GAMES, pool=pool
                )
                for level, below in zip(LEVELS[1:], LEVELS)
            ]
            yield [f"{players} players, {pairs} pairs", f"{1 / players:.0%}", *shares]
