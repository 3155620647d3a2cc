"""What is stored about games of Pairs played alone."""

from pairs_core.pairs.bests import MAX_TURNS, best_record
from pairs_core.pairs.rules import SIZES
from pairs_core.saves import daily, tally
from pairs_core.saves.store import Record

DAILY = Record("daily", daily.clean, daily.merge)
BEST = {n: best_record(n) for n in SIZES}
TURNS_AND_PAR = {n: tally.record(f"results:pairs:{n}", [(n, MAX_TURNS), (n, 2 * n)]) for n in SIZES}
SLIPS = {n: tally.record(f"slips:pairs:{n}", [(0, MAX_TURNS)]) for n in SIZES}
ALL = [DAILY] + [group[n] for group in (BEST, TURNS_AND_PAR, SLIPS) for n in SIZES]
