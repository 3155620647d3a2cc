"""The strength of the computer players of Pairs."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from itertools import product
from statistics import fmean

from pairs_core.pairs import SIZES, Pairs, deal
from pairs_core.pairs.bots import choose_flip
from pairs_core.pairs.guide import pointed_out
from pairs_core.rng import Rng, derive_seed
from pairs_core.seats import LEVELS
from tools.bench.strength import print_table, share_of_wins

GAMES = 5000
MATCHES = ("again", "pass")


def play(pairs: int, levels: Sequence[str], seed: int, match: str = "again") -> list[int]:
    """A "guided" player is Easy, but turns any card that their guide points at."""
    game = Pairs(deal(pairs, seed), len(levels), match)
    while not game.over:
        view, level, rng = game.view(), levels[game.turn], Rng(derive_seed(seed, game.turns))
        if level != "guided":
            game.flip(choose_flip(level, view, rng))
        elif pointed := pointed_out(view):
            game.flip(pointed[0])
        else:
            game.flip(choose_flip("easy", view, rng))
    return game.scores


def report() -> None:
    with ProcessPoolExecutor() as pool:
        print_table(
            f"Pairs, each level against the one below: share of wins in {GAMES:,} games",
            ["Table", "A match", "Even share", "Normal against Easy", "Hard against Normal"],
            _rows(pool),
        )
        print_table(
            f"Pairs, a forgetful player against a good one, with 8 pairs: {GAMES:,} games",
            ["Against", "A match", "Guide", "Share of wins", "Pairs found, of 8"],
            _fairness(pool),
        )


def _rows(pool: Executor) -> Iterator[list[object]]:
    for match, players, pairs in product(MATCHES, (2, 4, 6), SIZES):
        game = partial(play, pairs, match=match)
        shares = [
            share_of_wins(game, level, [below] * (players - 1), GAMES, pool=pool)
            for level, below in zip(LEVELS[1:], LEVELS)
        ]
        yield [f"{players} players, {pairs} pairs", match, f"{1 / players:.0%}", *shares]


def _fairness(pool: Executor) -> Iterator[list[object]]:
    for good, player, match in product(LEVELS[1:], ("easy", "guided"), MATCHES):
        game = partial(play, 8, match=match)
        share = share_of_wins(game, player, [good], GAMES, pool=pool)
        orders = [[good, player] if seed % 2 else [player, good] for seed in range(GAMES)]
        scores = pool.map(game, orders, range(GAMES), chunksize=100)
        found = fmean(score[seed % 2] for seed, score in enumerate(scores))
        yield [good.title(), match, "on" if player == "guided" else "off", share, f"{found:.1f}"]
