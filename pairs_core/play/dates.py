"""Dates in words."""

from pairs_core.saves.days import date_of

_MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec"


def date(day: int) -> str:
    year, month, number = date_of(day)
    return f"{number} {_MONTHS.split()[month - 1]} {year}"
