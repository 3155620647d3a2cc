"""The daily deal, its streak and its calendar."""

from datetime import date, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pairs_core.days import Moment, date_of, month_of, weekday_of
from pairs_core.pairs import records, results
from pairs_core.saves import calendar, daily
from tests.support import backup
from tests.support.worlds import Device, clear, daily_history, miss, pairs, seats_of


def set_clock(device, local):
    moment = datetime.fromisoformat(local)
    device.time, device.zone = int(moment.timestamp()), moment.utcoffset() // timedelta(minutes=1)


def open_daily(session, size):
    session.open(session.dealer.daily(size))


def result_today(session):
    attempt = daily_history(session).attempt(session.world.now().day, 6)
    return attempt and attempt.turns


def play_daily(device, local, size=6):
    set_clock(device, local)
    session = device.open()
    open_daily(session, size)
    clear(session)
    return session


@given(st.integers(0, 60_000))
def test_days_become_dates(day):
    assert date(*date_of(day)) == date(1970, 1, 1) + timedelta(day)
    assert weekday_of(day) == date(*date_of(day)).isoweekday()
    near = range(max(day - 40, 0), day + 40)
    assert list(month_of(day)) == [each for each in near if date_of(each)[:2] == date_of(day)[:2]]


def test_the_deal_follows_the_local_date_and_the_size():
    def cards(local, size=6):
        return play_daily(Device(len(local)), local, size).table.game.cards

    assert cards("2026-03-01T00:00+13:00") == cards("2026-03-01T23:59:59-11:00")
    assert cards("2026-03-01T23:59+00:00") != cards("2026-03-02T00:00+00:00")
    assert len(cards("2026-03-01T12:00+00:00", 12)) == 24


def test_only_the_first_attempt_counts_even_if_it_is_put_down():
    device = Device()
    session = device.open()
    open_daily(session, 6)
    link = "#" + session.fragment
    miss(session)
    session.new_game()
    session = device.open(pairs, link)
    assert (session.table.sitting.origin, session.table.game.turns) == ("daily", 1)
    clear(session)
    session.new_game()
    open_daily(session, 6)
    clear(session)
    assert (session.table.verdict, result_today(session)) == ("practice", 7)


@pytest.mark.parametrize(
    ("times", "streak"),
    [
        (["01T23:59+00:00", "02T00:01+00:00"], 2),
        (["01T00:01+00:00", "02T23:59+00:00", "02T23:59+00:00"], 2),
        (["01T23:59+00:00", "03T00:01+00:00"], 1),
        (["28T23:30+00:00", "29T23:30+01:00", "30T00:10+01:00"], 3),  # the clocks go forward
        (["28T23:30+00:00", "30T00:30+01:00"], 1),  # which excuses no missed day
        (["01T22:00-08:00", "03T08:00+11:00", "04T08:00+11:00"], 4),  # east over the date line
        (["01T22:00-08:00", "04T08:00+11:00"], 1),
        (["02T09:00+13:00", "03T01:00+13:00", "02T18:00-10:00"], 2),  # and west
    ],
)
def test_streaks(times, streak):
    device = Device()
    sessions = [play_daily(device, "2026-03-" + time) for time in times]
    assert daily_history(sessions[-1]).streak == streak


def test_a_streak_stands_until_a_whole_day_is_missed():
    device = Device()
    session = play_daily(device, "2026-03-01T08:00+00:00")
    set_clock(device, "2026-03-02T23:59+00:00")
    assert daily_history(session).streak == 1
    set_clock(device, "2026-03-03T00:00+00:00")
    assert daily_history(session).streak == 0


def test_a_deal_finished_after_midnight_belongs_to_the_day_it_was_dealt():
    device = Device()
    set_clock(device, "2026-03-01T23:59+00:00")
    session = device.open()
    open_daily(session, 6)
    miss(session)
    set_clock(device, "2026-03-02T00:05+00:00")
    session = device.reload(session)
    clear(session)
    assert result_today(session) is None
    assert daily_history(play_daily(device, "2026-03-02T09:00+00:00")).streak == 2


def test_an_untouched_deal_from_yesterday_becomes_todays():
    device = Device()
    open_daily(device.open(), 6)
    device.time += 86400
    assert device.open().table.day == device.now().day


def test_the_record_is_bounded_and_keeps_the_longest_streak():
    known = {"results": [], "runs": []}
    for day in [*range(400), *range(500, 900, 2)]:
        known = daily.merge(known, daily.one_result(known, day, 6, 9, Moment(day * 86400, 0)))
    assert (len(known["results"]), len(known["runs"])) == (daily.MAX_RESULTS, daily.MAX_RUNS)
    assert daily.longest_streak(records.DAILY.clean(known)) == 400


def test_only_the_counted_attempt_is_shared_as_the_daily_deal():
    device = Device()
    session = play_daily(device, "2027-01-05T09:00+00:00")
    counted = session.table.sitting.key
    assert "(6 pairs, daily deal for 5 Jan 2027): 6 turns" in results.summary(session.table, "")
    for again in (session.replay, session.new_game):
        again()
        open_daily(session, 6)
        clear(session, misses=1)
        assert "(6 pairs, practice): 7 turns" in results.summary(session.table, "")
    assert daily_history(session).counted_game(device.now().day, 6) == counted


@pytest.mark.parametrize("finished", ["01T21:00+00:00", "02T09:00+00:00"])
def test_tomorrows_link_counts_for_its_own_date(finished):
    link = "#" + play_daily(Device(2), "2026-03-02T09:00+13:00").fragment
    device = Device()
    play_daily(device, "2026-02-27T09:00+00:00")
    set_clock(device, "2026-03-01T20:00+00:00")
    tomorrow = device.now().day + 1
    session = device.open(pairs, link)
    miss(session)
    set_clock(device, "2026-03-" + finished)
    if device.now().day == tomorrow:
        session = device.open()
        session.new_game()
        open_daily(session, 6)
    clear(session)
    assert daily_history(session).attempt(tomorrow, 6).turns == 7
    assert (session.store.read(records.DAILY)["runs"][-1], daily_history(session).streak) == (
        [tomorrow, tomorrow],
        1,
    )


@pytest.mark.parametrize("zone", [-480, 0, 60])
def test_a_clock_reset_to_1970_has_a_date_and_keeps_the_game(zone):
    device = Device()
    device.time, device.zone = 5, zone
    session = device.open()
    open_daily(session, 6)
    miss(session)
    session = device.reload(session)
    clear(session)
    assert "daily deal for 1 Jan 1970): 7 turns" in results.summary(session.table, "")


def test_a_missed_day_is_marked_late_and_mends_no_streak():
    device = Device()
    play_daily(device, "2026-03-01T09:00+00:00")
    session = play_daily(device, "2026-03-03T09:00+00:00")
    missed = device.now().day - 1
    session.open(session.dealer.daily(6, "cards", missed))
    session = device.reload(session)
    assert session.table.cards == play_daily(Device(2), "2026-03-02T09:00+00:00").table.cards
    clear(session, misses=3)
    history = daily_history(session)
    days = history.best_of_each(month_of(missed))
    assert [(days[day].stars, days[day].is_late) for day in sorted(days)] == [
        (3, False),
        (2, True),
        (3, False),
    ]
    assert (history.streak, history.longest_streak) == (1, 1)
    assert "Played late" in results.outcome(session.world, session.table, ["You"]).note
    assert "2 Mar 2026, played late" in results.summary(session.table, "")


def test_a_deal_that_was_begun_days_ago_is_late_too():
    device = Device()
    session = device.open()
    open_daily(session, 6)
    miss(session)
    day, device.time = device.now().day, device.time + 2 * 86400
    session = device.reload(session)
    clear(session)
    history = daily_history(session)
    assert (history.attempt(day, 6).is_late, history.longest_streak) == (True, 0)


def test_the_calendar_keeps_a_year_of_first_attempts_and_goes_in_backups():
    rows = [[day, size, day * 86400, 20, 2, 0] for day in range(400) for size in (6, 8, 12)]
    kept = calendar.merge([[399, 6, 400 * 86400, 6, 3, 1]], calendar.clean([*rows, [1], "x"]))
    assert kept == rows[-3 * 366 :]
    there, here = play_daily(Device(), "2026-03-01T09:00+00:00"), Device(2).open()
    backup.restore_backup(here.world, backup.make_backup(there.store).encode())
    assert daily_history(here).attempt(there.table.day, 6).stars == 3


def test_days_from_before_the_calendar_show_as_played():
    device = Device()
    device.put("daily", {"results": [[19_999, 6, 1, 0, 9]], "runs": [[19_990, 19_999]]})
    history = daily_history(device.open())
    assert sorted(history.best_of_each(range(19_980, 20_010))) == list(range(19_990, 20_000))
    assert (history.streak, history.attempt(19_999, 6).turns) == (10, 9)


def test_each_person_has_their_own_attempt_and_streak():
    device = Device()
    session = device.open()

    def open_as(name):
        session.setup.seat(seats_of([["person", name]]))
        open_daily(session, 6)
        return session.table.game.turns

    open_as("Mia")
    miss(session)
    assert open_as("Sam") == 0
    clear(session, misses=2)
    assert (session.table.verdict, daily_history(session).streak) == ("counted", 1)
    session.replay()
    miss(session)
    assert (open_as("Mia"), daily_history(session).streak) == (1, 0)
    clear(session)
    assert (session.table.verdict, result_today(session)) == ("counted", 7)
    assert (open_as(""), result_today(session), session.table.sitting.origin) == (0, None, "daily")
    open_as("Sam")
    assert (result_today(session), session.table.sitting.origin) == (8, "replay")


@pytest.mark.parametrize("is_reload", [False, True])
def test_whoever_played_yesterday_finds_todays_deal_on_the_table(is_reload):
    device = Device()
    session = play_daily(device, "2026-03-01T09:00+00:00", 8)
    set_clock(device, "2026-03-02T09:00+00:00")
    session = device.reload(session) if is_reload else device.open()
    table = session.table
    assert (table.day, table.game.pairs, table.moves) == (device.now().day, 8, [])
    session.new_game()
    assert device.reload(session).table.sitting.is_ordinary
    miss(session)
    assert device.open().table.game.turns == 1


def test_yesterdays_unfinished_deal_waits_behind_todays():
    device = Device()
    session = device.open()
    open_daily(session, 6)
    miss(session)
    device.time += 86400
    session = device.open()
    assert (session.table.day, session.has_waiting) == (device.now().day, True)
    miss(session)
    device.time += 2 * 86400
    assert device.open().table.game.turns == 1  # an older one resumes like any other game
