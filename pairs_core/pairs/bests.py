"""Where a Best is stored. Unlike the other records, the first screen shows it."""

from pairs_core.pairs.rules import SIZES
from pairs_core.saves.checks import whole
from pairs_core.saves.store import Record

MAX_TURNS = 10**6
OTHER_BESTS = Record("best:deck:", lambda value: whole(value, 2, MAX_TURNS), min)


def is_classic(deck: str, pairs: int) -> bool:
    """Whether the first release kept records of this grid."""
    return deck == "cards" and pairs in SIZES


def best_record(pairs: int, deck: str = "cards") -> Record:
    if not is_classic(deck, pairs):
        return OTHER_BESTS.member(f"{deck}:{pairs}")
    return Record(f"best:{pairs}", lambda value: whole(value, pairs, MAX_TURNS), min)
