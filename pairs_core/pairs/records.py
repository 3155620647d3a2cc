"""What is stored about games of Pairs played alone."""

from pairs_core.decks.library import chosen_record
from pairs_core.pairs.bests import MAX_TURNS, OTHER_BESTS, best_record, is_classic
from pairs_core.pairs.rules import SIZES
from pairs_core.saves import daily, tally
from pairs_core.saves.store import Record

DAILY = Record("daily", daily.clean, daily.merge)
BEST = {n: best_record(n) for n in SIZES}
TURNS_AND_PAR = {n: tally.record(f"results:pairs:{n}", [(n, MAX_TURNS), (n, 2 * n)]) for n in SIZES}
SLIPS = {n: tally.record(f"slips:pairs:{n}", [(0, MAX_TURNS)]) for n in SIZES}
# For every other deck and grid. A member's name ends with those two.
OTHER_TURNS_AND_PAR = tally.record("results:deck:", [(2, MAX_TURNS), (2, 26)])
OTHER_SLIPS = tally.record("slips:deck:", [(0, MAX_TURNS)])
OWN_DECK = chosen_record("pairs")

ALL = [group[n] for group in (BEST, TURNS_AND_PAR, SLIPS) for n in SIZES]
ALL += [DAILY, OTHER_BESTS, OTHER_TURNS_AND_PAR, OTHER_SLIPS, OWN_DECK]


def tallies(deck: str, pairs: int) -> tuple[Record, Record]:
    """Of turns and par, and of slips."""
    if is_classic(deck, pairs):
        return TURNS_AND_PAR[pairs], SLIPS[pairs]
    return OTHER_TURNS_AND_PAR.member(f"{deck}:{pairs}"), OTHER_SLIPS.member(f"{deck}:{pairs}")
