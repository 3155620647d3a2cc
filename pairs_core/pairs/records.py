"""What is stored about games of Pairs played alone."""

from pairs_core.pairs.rules import SIZES
from pairs_core.saves import daily, tally
from pairs_core.saves.checks import whole
from pairs_core.saves.store import Record

_MAX_TURNS = 10**6


def _best(pairs: int) -> Record:
    return Record(f"best:{pairs}", lambda value: whole(value, pairs, _MAX_TURNS), min)


DAILY = Record("daily", daily.clean, daily.merge)
BEST = {n: _best(n) for n in SIZES}
TURNS_AND_PAR = {
    n: tally.record(f"results:pairs:{n}", [(n, _MAX_TURNS), (n, 2 * n)]) for n in SIZES
}
SLIPS = {n: tally.record(f"slips:pairs:{n}", [(0, _MAX_TURNS)]) for n in SIZES}
ALL = [DAILY] + [group[n] for group in (BEST, TURNS_AND_PAR, SLIPS) for n in SIZES]
