"""Times and days. A day is a local calendar date, counted from 1970-01-01."""

from time import gmtime

from pairs_core.rng import derive_seed

MAX_TIME = 10**11
MOST_DAYS_AHEAD = 2  # the most that the date elsewhere on Earth can be ahead of ours


class Moment:
    """A time: seconds since 1970 in UTC, and the minutes by which the local clock is ahead."""

    def __init__(self, time: int, zone: int) -> None:
        # A clock that has been reset can be just before 1970.
        self.time = max(time, 0)
        self.zone = zone
        self.day = max(time + 60 * zone, 0) // 86400


def daily_seed(day: int, pairs: int) -> int:
    """Returns the daily deal's seed. Never change this: everyone must get the same cards."""
    return derive_seed(day, pairs)


def date_of(day: int) -> tuple[int, int, int]:
    """The year, month and day of the month. MicroPython's calendar stops in 2106."""
    date = gmtime(day * 86400)
    return date[0], date[1], date[2]


def month_of(day: int) -> range:
    """The days of the month that this day is in."""
    first = day - date_of(day)[2] + 1
    in_the_next = first + 31
    return range(first, in_the_next - date_of(in_the_next)[2] + 1)


def weekday_of(day: int) -> int:
    """From 1 for Monday to 7 for Sunday."""
    return (day + 3) % 7 + 1
