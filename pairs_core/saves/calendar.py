"""A year of one player's daily deals.

Each first attempt has a row: [day, pairs, time, turns, stars, 1 if it was played late or else 0].
"""

from pairs_core.days import MAX_TIME
from pairs_core.saves.checks import number_rows, sequence

DAYS_KEPT = 366
_LIMITS = [(0, 10**6), (1, 13), (0, MAX_TIME), (1, 10**6), (1, 3), (0, 1)]


def clean(value: object) -> list[list[int]]:
    return _tidy([row for row in number_rows(sequence(value), _LIMITS) if row[3] >= row[1]])


def merge(ours: list[list[int]], theirs: list[list[int]]) -> list[list[int]]:
    return _tidy(ours + theirs)


def _tidy(rows: list[list[int]]) -> list[list[int]]:
    """Keeps the latest days that were played, so that one wrong date cannot push out the year."""
    firsts: list[list[int]] = []
    for row in sorted(rows):
        if not firsts or firsts[-1][:2] != row[:2]:
            firsts.append(row)
    kept = sorted({row[0] for row in firsts})[-DAYS_KEPT:]
    return [row for row in firsts if row[0] >= kept[0]]
