"""The daily deal and its streak."""

from datetime import date, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pairs_core.days import Moment, date_of
from pairs_core.pairs import records, results
from pairs_core.saves import daily
from tests.support.worlds import Device, clear, miss, pairs


def set_clock(device, local):
    moment = datetime.fromisoformat(local)
    device.time, device.zone = int(moment.timestamp()), moment.utcoffset() // timedelta(minutes=1)


def open_daily(session, size):
    session.open(session.dealer.daily(size))


def result_today(session):
    return results.daily_result(session.world, session.world.now().day, 6)


def play_daily(device, local, size=6):
    set_clock(device, local)
    session = device.open()
    open_daily(session, size)
    clear(session)
    return session


@given(st.integers(0, 60_000))
def test_days_become_dates(day):
    assert date(*date_of(day)) == date(1970, 1, 1) + timedelta(day)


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
    assert results.streak(sessions[-1].world) == streak


def test_a_streak_stands_until_a_whole_day_is_missed():
    device = Device()
    session = play_daily(device, "2026-03-01T08:00+00:00")
    set_clock(device, "2026-03-02T23:59+00:00")
    assert results.streak(session.world) == 1
    set_clock(device, "2026-03-03T00:00+00:00")
    assert results.streak(session.world) == 0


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
    assert results.streak(play_daily(device, "2026-03-02T09:00+00:00").world) == 2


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
    assert results.daily_attempt(session.world, device.now().day, 6) == counted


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
    assert results.daily_result(session.world, tomorrow, 6) == 7
    assert (session.store.read(records.DAILY)["runs"][-1], results.streak(session.world)) == (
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
