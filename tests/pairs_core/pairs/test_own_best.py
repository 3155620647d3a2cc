"""Each person's own Best and history, and what they get from earlier releases."""

import json

import pytest

from pairs_core.migrations import convert_storage
from pairs_core.pairs import guest_records, records
from pairs_core.pairs.progress import blocks, blocks_of_person
from pairs_core.people.household import Household
from pairs_core.play.players import seat_for
from pairs_core.saves.store import wrap
from pairs_core.seats import Seat
from tests.support import backup
from tests.support.worlds import Device, clear, miss, seats_of


def play(session, name, misses, **options):
    household = Household(session.world)
    seat = seat_for(household.find(household.add(name))) if name else Seat()
    session.again(options, [seat])
    clear(session, misses)
    return session.table.verdict


def own(session, name):
    return records.owners(session.store, Seat(name=name))


def best(session, name, deck="cards", pairs=6):
    return records.best_of(session.store, deck, pairs, own(session, name))


def lines(found):
    return [block.words for block in found if block.kind in ("heading", "line")]


def test_each_person_has_a_best_and_a_history_and_the_device_has_everyones():
    session = Device().open()
    games = [("Mia", 1), ("Sam", 4), ("Sam", 5), ("Sam", 3), ("", 2), ("Sam", 0)]
    verdicts = [play(session, name, misses) for name, misses in games]
    assert verdicts == ["best", "best", "counted", "best", "counted", "best"]
    play(session, "Mia", 2, pairs=4, deck="food")
    assert [best(session, name) for name in ("Mia", "Sam", "")] == [7, 6, 6]
    assert [best(session, name, "food", 4) for name in ("Mia", "Sam", "")] == [6, None, 6]
    assert lines(blocks_of_person(session.world, own(session, "Mia"))) == [
        "6 pairs",
        "1 game, best 7, average 7.0",
        "Food, 4 pairs",
        "1 game, best 6, average 6.0",
    ]
    assert lines(blocks(session.world))[:2] == ["6 pairs", "6 games, best 6, average 8.5"]


def test_the_daily_deal_goes_in_the_history_of_whoever_is_playing():
    session = Device().open()
    play(session, "Mia", 3)
    session.open(session.dealer.daily(6))
    clear(session)
    assert session.names == ["Mia"]
    assert lines(blocks_of_person(session.world, own(session, "Mia")))[1].startswith(
        "2 games, best 9"
    )


def test_a_restore_joins_one_persons_bests():
    ours, theirs = Device(1).open(), Device(2).open()
    play(ours, "Mia", 4)
    play(theirs, "Mia", 2)
    backup.restore_backup(ours.world, backup.make_backup(theirs.store).encode())
    assert (best(ours, "Mia"), play(ours, "Mia", 3)) == (8, "counted")
    assert lines(blocks_of_person(ours.world, own(ours, "Mia")))[1].startswith("3 games")


def as_an_earlier_release(*games):
    """Such a release knew people by name, and kept only the device's records."""
    device = Device()
    session = device.open()
    for name, misses in games:
        session.set_up(seats_of([["person", name]]), {})
        clear(session, misses)
    texts = device.storage.texts
    device.storage.texts = {key: text for key, text in texts.items() if ":person:" not in key}
    return device.open()


def backup_of_an_earlier_release(session):
    """Every backup of formats 1 to 7 has a key that today's lack."""
    saved = json.loads(backup.make_backup(session.store))
    saved["records"]["game:pairs"] = wrap(session.table.to_data())
    return json.dumps(saved)


@pytest.mark.parametrize("way", ["in place", "from a backup"])
@pytest.mark.parametrize("unnamed", [[], [("", 0)]])
def test_earlier_games_go_to_whoever_is_named_in_them(way, unnamed):
    session = as_an_earlier_release(("Mia", 3), ("Sam", 1), ("Mia", 2), *unnamed)
    saved = backup_of_an_earlier_release(session)
    session = session if way == "in place" else Device(2).open()
    for _ in range(2):
        if way == "in place":
            convert_storage(session.world)
        else:
            backup.restore_backup(session.world, saved)
        assert (best(session, "Mia"), best(session, "Sam")) == (8, 7)
        assert lines(blocks_of_person(session.world, ["Mia"]))[1] == "2 games, best 8, average 8.5"
        assert records.has_games_of_nobody(session.store) == bool(unnamed)


@pytest.mark.parametrize("turns_a_card", [False, True])
def test_a_guide_stops_a_best_only_if_a_card_was_turned_with_it(turns_a_card):
    device = Device()
    session = device.open()
    household = Household(session.world)
    miss(session)
    for is_on in (True, False):
        household.choose_guide(session.table.seats, 0, is_on)
        session.follow()
        session.save()
        if is_on and turns_a_card:
            miss(session)
    session = device.reload(session)
    clear(session)
    assert (session.table.verdict, best(session, ""), blocks(session.world)[0].kind) == (
        ("counted", None, "links") if turns_a_card else ("best", 7, "heading")
    )


def test_the_first_person_may_take_the_guests_records():
    session = Device().open()
    household = Household(session.world)
    play(session, "", 2, clock=True)
    session.open(session.dealer.daily(6))
    clear(session)
    mia, sam = (household.find(household.add(name)) for name in ("Mia", "Sam"))
    assert [guest_records.are_on_offer(session.store, each) for each in (mia, sam)] == [True, False]
    guest_records.give_to(session.store, mia)
    assert lines(blocks_of_person(session.world, own(session, "Mia"))) == lines(
        blocks(session.world)
    )
    assert (best(session, "Mia"), best(session, "")) == (8, 8)
    assert not guest_records.are_on_offer(session.store, mia)


def test_another_persons_games_are_never_on_offer():
    session = Device().open()
    household = Household(session.world)
    mia = household.find(household.add("Mia"))
    play(session, "Sam", 0)
    assert not guest_records.are_on_offer(session.store, mia)


def test_undo_gives_the_next_visit_back_to_the_same_person():
    device = Device()
    session = device.open()
    session.again({}, seats_of([["person", "Mia"]]))
    miss(session)
    session.again({"pairs": 2}, seats_of([["person", "Sam"]]))
    session.undo()
    clear(session)
    session = device.open()
    assert (session.names, session.table.game.pairs) == (["Mia"], 6)


def test_an_untouched_daily_deal_is_still_its_persons_the_next_day():
    device = Device()
    session = device.open()
    play(session, "Mia", 0)
    session.open(session.dealer.daily(6))
    device.time += 86400
    session = device.open()
    assert (session.table.day, session.names) == (device.now().day, ["Mia"])
