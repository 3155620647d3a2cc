"""Stored formats, damage, histories and backups."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pairs_core.backup.contents import records_to_back_up
from pairs_core.errors import BadData
from pairs_core.migrations import convert_storage
from pairs_core.pairs.records import BEST, TURNS_AND_PAR
from pairs_core.play.settings import SETTINGS
from pairs_core.saves import tally
from pairs_core.saves.store import Store
from tests.support.backup import make_backup, restore_backup
from tests.support.files import GOLDEN
from tests.support.worlds import Device, clear, fish, go_fish

BACKUP = (GOLDEN / "backup-v8.json").read_text("utf-8")
OF_ONE_BROWSER = ("device", "current:", "taught:", "recent-decks", "binned:", "draft:")


def device_with(texts):
    device = Device()
    device.storage.texts = dict(texts)
    return device


def converted(path):
    device = device_with(json.loads(path.read_text("utf-8")))
    convert_storage(device.world())
    return device.storage.texts


STORED = converted(GOLDEN / "storage-v8.json")


def values(device):
    store = Store(device.storage)
    found = {record.key: store.read(record) for record in records_to_back_up(store)}
    return {key: value for key, value in found.items() if value is not None}


def restored(data, device=None):
    device = device or Device()
    restore_backup(device.world(), data)
    return values(device)


def test_a_backup_holds_everything_but_what_belongs_to_one_browser():
    made = json.loads(make_backup(Store(device_with(STORED).storage)))["records"]
    stored = {key.removeprefix("pairs:"): json.loads(text) for key, text in STORED.items()}
    assert made == {name: stored[name] for name in stored if not name.startswith(OF_ONE_BROWSER)}


@pytest.mark.parametrize("damage", ["", "{", "null", '{"version":1,"value":"9"}', '{"value":9}'])
def test_a_damaged_value_costs_only_itself(damage):
    whole = values(device_with(STORED))
    for key in STORED:
        if key.startswith("pairs:own-deck:") and '"9"' in damage:
            continue  # a deck's key may be text
        device = device_with(STORED | {key: damage})
        assert values(device) == {other: whole[other] for other in whole if other != key}
        assert not device.open().table.over
        assert not device.open(go_fish).table.over


@pytest.mark.parametrize("best", [5, 0, -3, 9.5, True, [9], 10**9])
def test_an_impossible_best_is_ignored(best):
    device = Device()
    device.put("best:6", best)
    assert device.open().best(6) is None


def test_a_bad_part_of_a_value_costs_only_that_part():
    device = Device()
    device.put("chosen:settings", {"theme": "dark", "sound": 1, "pause": "never", "x": []})
    device.put("results:pairs:6", {"recent": [[1, 1, 1, 9, 8], [2, 1, 2, 3, 8], "x"], "older": 1})
    store = Store(device.storage)
    assert SETTINGS.read(store) == {"theme": "dark"}
    assert tally.totals(store.read(TURNS_AND_PAR[6]), 2) == [1, 9, 8]


def test_newer_data_and_other_sites_keys_are_left_untouched():
    device = device_with({"best": "3", "other:game": "x"})
    for key in STORED:
        device.put(key.removeprefix("pairs:"), {"future": True}, version=9)
    before = dict(device.storage.texts)
    session = device.open()
    clear(session)
    fish(device.open(go_fish), 5)
    assert device.storage.texts | before == device.storage.texts
    assert (session.best(6), session.store.keeping) == (6, False)
    session.store.erase()
    assert device.storage.texts == {"best": "3", "other:game": "x"}


@given(
    st.lists(
        st.tuples(st.integers(0, 2), st.integers(0, 9), st.integers(-5, 5)),
        min_size=100,
        max_size=250,
    )
)
def test_histories_merge_without_losing_or_doubling_a_game(steps):
    """Three devices play, and now and then restore one another's backups."""
    known, played = [{"recent": [], "older": []} for _ in range(3)], 0
    for key, (device, action, clock_error) in enumerate(steps):
        if action < 3:
            news = known[action]
        else:
            news = tally.one_game(known[device], 99 + key + clock_error, device, key, [action])
            played += action
        known[device] = tally.merge(known[device], news)
    everything = tally.merge(tally.merge(known[0], known[1]), known[2])
    assert tally.totals(everything, 1) == [sum(step[1] >= 3 for step in steps), played]
    assert tally.merge(everything, known[1]) == everything
    assert len(everything["recent"]) <= tally.MAX_RECENT


def test_restoring_merges_and_can_be_repeated():
    device = Device(5)
    device.put("best:6", 6)
    device.put("best:8", 99)
    clear(device.open(), misses=5)
    theirs, once = restored(BACKUP), restored(BACKUP, device)
    assert (once["pairs:best:6"], once["pairs:best:8"]) == (6, theirs["pairs:best:8"])
    games = [tally.totals(found["pairs:results:pairs:6"], 2)[0] for found in (theirs, once)]
    assert games[1] == games[0] + 1
    assert restored(BACKUP, device) == once


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ('{"name": "x"}', "not a backup"),
        ("[1]", "not a backup"),
        ('{"format": "pairs-backup"}', "missing"),
        (BACKUP.replace('"version": 1', '"version": 2', 1), "newer version"),
        (BACKUP.replace('"people": {"version":1', '"people": {"version":2'), "newer version"),
    ],
    ids=lambda value: value[:20],
)
def test_a_wrong_file_names_the_cause_and_changes_nothing(data, cause):
    device = Device()
    with pytest.raises(BadData, match=cause):
        restored(data, device)
    assert device.storage.texts == {}


def test_damaged_values_in_a_backup_are_counted_and_left_out():
    data, world = json.loads(BACKUP), Device().world()
    data["records"]["best:6"]["value"] = 1
    assert restore_backup(world, json.dumps(data)).damaged == 1
    assert [world.store.read(BEST[pairs]) is None for pairs in (6, 8)] == [True, False]
