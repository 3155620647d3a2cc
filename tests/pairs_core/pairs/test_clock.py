"""The clock: what it counts, what is saved of it, and best times."""

from pairs_core.pairs import records, results
from pairs_core.pairs.progress import blocks
from pairs_core.play.settings import SETTINGS
from pairs_core.text.pairs import clock_time
from tests.support.worlds import Device, clear, miss, pairs, seats_of


def timed_game(session, seconds):
    session.table.add_time(99_000)  # no card has been turned
    miss(session)
    session.table.add_time(1000 * seconds)
    session.table.add_time(-5000)
    clear(session)
    session.table.add_time(99_000)
    return results.outcome(session.world, session.table, session.names).note


def test_times_are_written_as_on_a_clock():
    assert [clock_time(n) for n in (0, 65, 3725)] == ["0:00", "1:05", "1:02:05"]


def test_it_is_off_unless_asked_for_and_only_for_one_player():
    session = Device().open()
    assert (timed_game(session, 9), session.table.elapsed) == ("", 0)
    session.set_up(seats_of([["person", ""], ["easy", ""]]), {"clock": True})
    assert session.table.options["clock"] is False


def test_a_best_time_is_kept_wherever_a_best_would_be():
    session, notes = Device().open(), []
    for seconds in (70, 80, 60):
        session.new_game({"clock": True})
        notes.append(timed_game(session, seconds))
    session.open(session.dealer.daily(6))
    notes.append(timed_game(session, 5))
    assert notes == [
        "Time: 1:10. Your best time!",
        "Time: 1:20. Best time: 1:10.",
        "Time: 1:00. Your best time!",
        "Time: 0:05. Best time: 1:00. Streak: 1 day.",
    ]
    assert "Time: 0:05." in results.summary(session.table, "")
    assert "Best time: 1:00." in [block.words for block in blocks(session.world)]


def test_calm_hides_the_time_but_keeps_it():
    session = Device().open()
    SETTINGS.write(session.store, {"calm": "on"})
    session.new_game({"clock": True})
    assert timed_game(session, 9) == ""
    assert records.best_time_of(session.store, "cards", 6, [""]) == 9


def test_neither_a_reload_nor_a_stale_tab_turns_it_back():
    device = Device()
    session = device.open()
    session.new_game({"clock": True})
    miss(session)
    stale = device.open()
    session.table.add_time(7500)
    session.save()
    stale.save()
    assert [device.reload(tab).table.elapsed for tab in (session, stale)] == [7500, 7500]


def test_a_link_has_no_clock_of_its_own_and_resumes_with_or_without_one():
    device = Device()
    session = device.open()
    session.new_game({"clock": True})
    session.open_link("#pairs=6&seed=1")
    miss(session)
    assert (session.table.options["clock"], session.fragment) == (True, "pairs=6&seed=1")
    session.new_game({"clock": False})
    assert device.open(pairs, "#pairs=6&seed=1").table.game.turns == 1
