"""Backing up and restoring in steps: what they cost, and what may happen between them."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pairs_core.backup.restoring import Restore
from pairs_core.backup.writing import backup_pieces
from pairs_core.decks.library import MAX_DECKS, RECENT, Library
from pairs_core.decks.lists import sides
from pairs_core.decks.own import tidied
from pairs_core.errors import BadData
from pairs_core.pairs.game import PAIRS
from pairs_core.saves.copies import DONE, OPEN
from pairs_core.saves.store import Backend, wrap
from tests.support.backup import restore_backup, restoring
from tests.support.worlds import Device, finish, miss


class Counting(Backend):
    reads = 0

    def get(self, key):
        self.reads += key in self.texts and key != RECENT.key  # which is one short list
        return super().get(key)


def deck(number, **more):
    return {"name": "Words", "time": number, "items": [[f"a{number}", "b"], ["c"]]} | more


def entry(key):
    game = {
        "key": key,
        "seed": key,
        "origin": "ordinary",
        "cards": ["AH"],
        "over": False,
        "moves": [0],
    }
    return {"time": key, "game": game | {"options": {}}}


def file_of(values):
    records = {name: wrap(value) for name, value in values.items()}
    return json.dumps({"format": "pairs-backup", "version": 1, "records": records})


@pytest.mark.parametrize(("family", "make"), [("deck:", deck), ("games:pairs:open:", entry)])
def test_each_record_costs_only_a_few_reads_and_restoring_again_writes_nothing(family, make):
    storage = Counting()
    world, data = (
        Device(storage=storage).world(),
        file_of({f"{family}{n}": make(n) for n in range(30)}),
    )
    restore_backup(world, data)
    assert (len(storage.keys("pairs:" + family[:4])), storage.reads <= 2 * 30) == (30, True)
    storage.reads, storage.set = 0, None
    restore_backup(world, data)
    assert storage.reads <= 2 * 30


def test_a_pile_keeps_its_latest_games_and_remembers_the_others():
    world = Device().world()
    for keys in (range(0, 60, 2), range(1, 60, 2), range(60)):
        restore_backup(world, file_of({f"games:pairs:open:{key}": entry(key) for key in keys}))
    assert [kept["time"] for kept in PAIRS.saves.keeper(world).pile(OPEN)] == list(
        range(59, 29, -1)
    )
    assert sorted(row[0] for row in world.store.read(PAIRS.saves.copies.forgotten)) == list(
        range(30)
    )


def test_progress_only_rises_and_a_deck_made_meanwhile_counts_towards_the_limit():
    world, restore = Device().world(), Restore()
    data, parts = file_of({f"deck:{n}": deck(n) for n in range(MAX_DECKS)}), []
    for part in restoring(restore, world, data):
        parts += [part] * bool(restore.decks)
        if len(parts) == 5:
            Library(world).save(deck(99, name="Mine"), "29")
    assert parts == sorted(parts)
    assert 0.9 < parts[-1] <= 1
    assert (len(Library(world).decks()), len(restore.refused)) == (MAX_DECKS, 1)
    assert Library(world).find("29")["name"] == "Mine"


def test_a_game_that_ends_during_a_backup_is_in_it():
    session = Device().open()
    miss(session)
    pieces, text = backup_pieces(session.store), ""
    while '"games:pairs:open:' not in text:  # by now the done pile has been passed
        text += next(pieces)[1]
    finish(session)
    records = json.loads(text + "".join(piece for _, piece, _ in pieces) + "}")["records"]
    assert f"games:pairs:{DONE}:{session.table.sitting.key}" in records


def test_a_deck_file_brings_only_decks_and_tidies_them():
    device, untidy = Device(), deck(1, items=[[" a\u202e", "b\tb"], ["c"]])
    for _ in range(2):
        restore_backup(device.world(), file_of({"deck:1": untidy, "best:6": 9}), only_decks=True)
    assert list(device.storage.texts) == ["pairs:decks:1", "pairs:recent-decks"]
    assert Library(device.world()).find("1")["items"] == [["a", "b b"], ["c"]]
    with pytest.raises(BadData, match="no deck"):
        restore_backup(device.world(), file_of({"best:6": 9}), only_decks=True)


def test_two_different_cards_are_found_however_late_in_a_deck():
    assert len(tidied(deck(1, items=[["a"]] * 299 + [["b"]]))["items"]) == 300
    with pytest.raises(BadData, match="too few different"):
        tidied(deck(1, items=[["a"]] * 300))


SIDES = st.text(' a"\\\0\n\xa0\u200d\u202eé🐟', max_size=3)


@given(st.lists(st.lists(SIDES, min_size=1, max_size=2), min_size=1, max_size=3))
def test_the_quick_check_of_a_deck_agrees_with_the_plain_one(items):
    every = [side for item in items for side in item]
    assert sides.are_tidy(every) == all(side and sides.tidy_side(side) == side for side in every)


def test_no_letter_that_needs_tidying_gets_past_the_quick_search():
    letters = [chr(code).encode("utf-8", "surrogatepass") for code in range(0x20000)]
    untidy = [data for data in letters if sides._SPACES.search(data) or sides._HIDDEN.search(data)]
    assert untidy
    assert [data for data in untidy if not sides._FIRST_BYTES.search(data)] == []
