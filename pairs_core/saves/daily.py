"""The daily deal's record: the latest results, and the streak. `calendar.py` has the rest.

`results` has the latest first attempts, as [day, pairs, time, zone, turns]. `runs` has each streak
of consecutive days, as [first, last].
"""

from pairs_core.days import MAX_TIME, MOST_DAYS_AHEAD, Moment
from pairs_core.saves.checks import mapping, number_rows

TYPE_CHECKING = False
if TYPE_CHECKING:
    Daily = dict[str, list[list[int]]]

MAX_RESULTS = 21
MAX_RUNS = 20
_DAYS = (0, 10**6)
_MORE_THAN_DAYLIGHT_SAVING = 120


def clean(value: object) -> "Daily":
    fields = mapping(value)
    limits = [_DAYS, (1, 13), (0, MAX_TIME), (-1440, 1440), (1, 10**6)]
    results = [row for row in number_rows(fields.get("results"), limits) if row[4] >= row[1]]
    runs = [run for run in number_rows(fields.get("runs"), [_DAYS, _DAYS]) if run[0] <= run[1]]
    return _tidy(results, runs)


def merge(ours: "Daily", theirs: "Daily") -> "Daily":
    return _tidy(ours["results"] + theirs["results"], ours["runs"] + theirs["runs"])


def first_result(daily: "Daily | None", day: int, pairs: int) -> int | None:
    for row in daily["results"] if daily else []:
        if row[:2] == [day, pairs]:
            return row[4]
    return None


def sizes_played(daily: "Daily | None", day: int) -> list[int]:
    return [row[1] for row in daily["results"] if row[0] == day] if daily else []


def one_result(known: "Daily | None", day: int, pairs: int, turns: int, now: Moment) -> "Daily":
    """Makes a record of one finished deal, which counts for the day that it was dealt for."""
    first = _day_without_travel(known, now) if day == now.day else day
    return {"results": [[day, pairs, now.time, now.zone, turns]], "runs": [[first, day]]}


def streak(daily: "Daily | None", now: Moment) -> int:
    """Counts the days in a row played so far. A streak lasts until a whole day is missed."""
    earliest = _day_without_travel(daily, now) - 1
    # Flying west, or a link from the east, can put the date before one that was already played.
    for first, last in daily["runs"] if daily else []:
        if last >= earliest and first <= now.day + MOST_DAYS_AHEAD:
            return last - first + 1
    return 0


def longest_streak(daily: "Daily | None") -> int:
    return max([0] + [last - first + 1 for first, last in daily["runs"]]) if daily else 0


def _day_without_travel(daily: "Daily | None", now: Moment) -> int:
    """Returns today, unless the player has skipped a date by flying east.

    Then it returns the skipped date, which is still current where the last deal was played.
    """
    if daily and daily["results"]:
        _, last_day, zone = max([(row[2], row[0], row[3]) for row in daily["results"]])
        flew_east = now.zone - zone > _MORE_THAN_DAYLIGHT_SAVING
        if flew_east and Moment(now.time, zone).day <= last_day + 1 < now.day:
            return last_day + 1
    return now.day


def _tidy(results: list[list[int]], runs: list[list[int]]) -> "Daily":
    firsts: list[list[int]] = []
    for row in sorted(results):
        if not firsts or firsts[-1][:2] != row[:2]:
            firsts.append(row)
    joined: list[list[int]] = []
    for first, last in sorted(runs):
        if joined and first <= joined[-1][1] + 1:
            joined[-1][1] = max(joined[-1][1], last)
        else:
            joined.append([first, last])
    if len(joined) > MAX_RUNS:
        older, latest = joined[: 1 - MAX_RUNS], joined[1 - MAX_RUNS :]
        joined = [max(older, key=lambda run: (run[1] - run[0], run[0]))] + latest
    return {"results": firsts[-MAX_RESULTS:], "runs": joined}
