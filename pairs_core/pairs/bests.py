"""Where a Best is stored. Unlike the other records, the first screen shows it."""

from pairs_core.saves.checks import whole
from pairs_core.saves.store import Record

MAX_TURNS = 10**6


def best_record(pairs: int) -> Record:
    return Record(f"best:{pairs}", lambda value: whole(value, pairs, MAX_TURNS), min)
