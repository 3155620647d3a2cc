"""Stored formats, damage, histories and backups."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pairs_core.errors import BadData
from pairs_core.gofish.session import GoFishSession
from pairs_core.pairs.session import PairsSession
from pairs_core.saves import backup, records, tally
from pairs_core.saves.store import Backend, Store
from tests.support.files import GOLDEN
from tests.support.worlds import Device, clear, fish

STORED = json.loads((GOLDEN / "storage-v1.json").read_text("utf-8"))
BACKUP = (GOLDEN / "backup-v1.json").read_text("utf-8")


def device_with(texts):
    device = Device()
    device.storage.texts = dict(texts)
    return device


def values(store):
    return {record.key: store.read(record) for record in records.all_records()}


def restored(data, storage=None):
    store = Store(storage or Backend())
    backup.restore_backup(store, data)
    return store


def test_the_first_format_opens_whole():
    texts = STORED
    saved = {key: json.loads(text)["value"] for key, text in texts.items()}
    assert values(Store(device_with(texts).storage)) == saved
    for kind in (PairsSession, GoFishSession):
        session = device_with(texts).open(kind)
        assert session.table.to_data() == saved[f"pairs:game:{kind.name}"]
        session.go_back()
        assert session.table.to_data() == saved[f"pairs:shelf:{kind.name}"][0]


def test_the_first_backup_restores_whole():
    path = GOLDEN / "backup-v1.json"
    store = restored(path.read_bytes())
    for name, wrapped in json.loads(path.read_bytes())["records"].items():
        kind, _, game = name.partition(":")
        if kind == "game":
            assert wrapped["value"] in store.read(records.SHELF[game])
        elif kind == "shelf":
            assert all(saved in store.read(records.SHELF[game]) for saved in wrapped["value"])
        else:
            assert values(store)["pairs:" + name] == wrapped["value"]


def test_a_backup_holds_everything_but_the_device():
    made = backup.make_backup(Store(device_with(STORED).storage))
    assert json.loads(made) == json.loads(BACKUP)
    assert {"pairs:" + name for name in json.loads(made)["records"]} == set(STORED) - {
        "pairs:device"
    }


@pytest.mark.parametrize(
    "damage", ["", "{", "null", '{"version":1,"value":"9"}', '{"value":9}', "[" * 999]
)
def test_a_damaged_value_costs_only_itself(damage):
    whole = values(Store(device_with(STORED).storage))
    for key in STORED:
        device = device_with(STORED | {key: damage})
        assert values(Store(device.storage)) == whole | {key: None}
        assert not device.open(PairsSession).table.over
        assert not device.open(GoFishSession).table.over


@pytest.mark.parametrize("best", [5, 0, -3, 9.5, True, [9], 10**9])
def test_an_impossible_best_is_ignored(best):
    device = Device()
    device.put("best:6", best)
    assert device.open(PairsSession).best(6) is None


def test_a_bad_part_of_a_value_costs_only_that_part():
    device = Device()
    device.put("settings", {"theme": "dark", "sound": 1, "pause": "never", "x": []})
    device.put("results:pairs:6", {"recent": [[1, 1, 1, 9, 8], [2, 1, 2, 3, 8], "x"], "older": 1})
    store = Store(device.storage)
    assert store.read(records.SETTINGS) == {"theme": "dark"}
    assert tally.totals(store.read(records.PAIRS_RESULTS[6]), 2) == [1, 9, 8]


def test_newer_data_and_other_sites_keys_are_left_untouched():
    device = device_with({"best": "3", "other:game": "x"})
    for record in records.all_records():
        device.put(record.name, {"future": True}, version=2)
    before = dict(device.storage.texts)
    session = device.open(PairsSession)
    clear(session)
    fish(device.open(GoFishSession), 5)
    assert device.storage.texts | before == device.storage.texts
    assert (session.best(6), session.store.keeping) == (6, False)
    backup.erase(session.store)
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
    device.put("best:6", 7)
    device.put("best:8", 99)
    session = device.open(PairsSession)
    clear(session, misses=5)
    theirs = values(restored(BACKUP.encode()))
    once = values(restored(BACKUP.encode(), device.storage))
    assert (once["pairs:best:6"], once["pairs:best:8"]) == (7, theirs["pairs:best:8"])
    games = [tally.totals(found["pairs:results:pairs:6"], 2)[0] for found in (theirs, once)]
    assert games[1] == games[0] + 1
    assert values(restored(BACKUP.encode(), device.storage)) == once


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("escaped", [False, True])
def test_a_backup_saved_again_by_an_editor_restores_the_same(encoding, escaped):
    text = json.dumps(json.loads(BACKUP), indent="\t", sort_keys=True, ensure_ascii=escaped)
    data = text.replace("\n", "\r\n").encode(encoding)
    assert values(restored(data)) == values(restored(BACKUP.encode()))


def test_whole_numbers_may_be_written_with_a_point():
    text = json.dumps(json.loads(BACKUP, parse_int=float))
    assert repr(values(restored(text.encode()))) == repr(values(restored(BACKUP.encode())))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n", "not a JSON file"),
        (b'{"name": "x"}', "not a backup"),
        (b"[1]", "not a backup"),
        (b'{"format": "pairs-backup"}', "missing"),
        (b'{\n"a": 1,,}', "line 2"),
        (b'{"a": "\xe9"}', "not UTF-8"),
        (b"[" * 900_000, "nested too deeply"),
        (b"[" + b"0," * 400_000, "too many"),
        (b" " * 1_000_001, "larger than 1 MB"),
        (BACKUP.encode()[:-9], "ends too soon"),
        (BACKUP.replace('"version": 1', '"version": 2').encode(), "newer version"),
        (BACKUP.replace('"settings": {"version":1', '"settings": {"version":2').encode(), "newer"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_file_names_the_cause_and_changes_nothing(data, cause):
    storage = Backend()
    with pytest.raises(BadData, match=cause):
        restored(data, storage)
    assert storage.texts == {}


def test_damaged_values_in_a_backup_are_counted_and_left_out():
    data = json.loads(BACKUP)
    data["records"]["best:6"]["value"] = 1
    store = Store(Backend())
    assert backup.restore_backup(store, json.dumps(data).encode()) == 1
    assert [store.read(records.BEST[pairs]) is None for pairs in (6, 8)] == [True, False]
