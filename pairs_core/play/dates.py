"""Dates in words."""

from pairs_core.play import text
from pairs_core.saves.days import date_of

_MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec"


def date(day: int) -> str:
    if text.formats:
        return str(text.formats.date(*date_of(day)))
    year, month, number = date_of(day)
    return f"{number} {_MONTHS.split()[month - 1]} {year}"
