"""What is stored about games of Pairs played alone."""

from pairs_core.pairs.rules import SIZES
from pairs_core.saves import daily, tally
from pairs_core.saves.checks import whole
from pairs_core.saves.store import Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

MAX_TURNS = 10**6


def _turns_from(least: int) -> "Callable[[object], int]":
    return lambda value: whole(value, least, MAX_TURNS)


DAILY = Record("daily", daily.clean, daily.merge)
# For playing cards on the three usual grids, by the number of pairs.
BEST = {n: Record(f"best:{n}", _turns_from(n), min) for n in SIZES}
TURNS_AND_PAR = {n: tally.record(f"results:pairs:{n}", [(n, MAX_TURNS), (n, 2 * n)]) for n in SIZES}
SLIPS = {n: tally.record(f"slips:pairs:{n}", [(0, MAX_TURNS)]) for n in SIZES}
# For every other deck and grid. Each record's name ends with its deck and its grid.
OTHER_BESTS = Record("best:deck:", _turns_from(2), min)
OTHER_TURNS_AND_PAR = tally.record("results:deck:", [(2, MAX_TURNS), (2, 26)])
OTHER_SLIPS = tally.record("slips:deck:", [(0, MAX_TURNS)])

ALL = [group[n] for group in (BEST, TURNS_AND_PAR, SLIPS) for n in SIZES]
ALL += [DAILY, OTHER_BESTS, OTHER_TURNS_AND_PAR, OTHER_SLIPS]


def best_record(pairs: int, deck: str = "cards") -> Record:
    return BEST[pairs] if _is_classic(deck, pairs) else OTHER_BESTS.member(f"{deck}:{pairs}")


def tallies(deck: str, pairs: int) -> tuple[Record, Record]:
    """Returns two records for this deck and grid: one of turns and par, and one of slips."""
    if _is_classic(deck, pairs):
        return TURNS_AND_PAR[pairs], SLIPS[pairs]
    return OTHER_TURNS_AND_PAR.member(f"{deck}:{pairs}"), OTHER_SLIPS.member(f"{deck}:{pairs}")


def _is_classic(deck: str, pairs: int) -> bool:
    return deck == "cards" and pairs in SIZES
