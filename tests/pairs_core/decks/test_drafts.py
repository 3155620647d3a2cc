"""Drafts outlast their tab, keep their files, and never undo another tab's work."""

import json

from pairs_core.decks.drafts import DeckDraft, Drafts
from pairs_core.decks.library import Library
from pairs_core.media import files_in_use
from pairs_core.migrations import convert_storage
from pairs_core.saves.store import Record
from pairs_core.shelf.deleting import Bin
from tests.support.worlds import Device, Refusing

WORDS = {"name": "French", "items": [["a", "1"], ["b", "2"], ["c", "3"]]}


def typing(world, text, key=""):
    drafts = Drafts(world)
    draft, _ = drafts.take(key)
    draft.text = text
    draft.read()
    drafts.put(draft)
    return drafts, draft


def test_a_draft_outlasts_its_tab_with_its_files():
    device = Device()
    drafts, draft = typing(device.world(), "cat = chat")
    draft.settled.append([{"photo": "b2", "uncropped": "a1"}, {"sound": "c3", "word": " "}])
    draft.sides, draft.languages = ["picture", "sound"], ["", "fr"]
    drafts.put(draft)
    assert files_in_use(device.world()) == ["a1", "b2", "c3"]
    drafts = Drafts(device.world())
    again, is_unsaved = drafts.take("")
    assert (is_unsaved, again.as_own("x")) == (True, draft.as_own("x"))
    assert again.as_own()["items"] == [[{"photo": "b2"}, {"sound": "c3"}], ["cat", "chat"]]
    drafts.drop()
    assert (Drafts(device.world()).decks(), files_in_use(device.world())) == (set(), [])


def test_two_tabs_keep_a_draft_each_and_find_their_own():
    device = Device()
    one, other = device.world(), device.world()
    drafts, draft = typing(one, "first")
    typing(other, "second")
    draft.text = "first, again"
    drafts.put(draft)
    assert [Drafts(tab).take("")[0].text for tab in (other, one)] == ["second", "first, again"]


def test_saving_over_another_tabs_changes_keeps_both():
    world = Device().world()
    library = Library(world)
    key = library.save(WORDS)
    _, draft = typing(world, "b = 2\nc = 3\nmine = 4\nboth = 6", key)
    draft.languages = ["en", "fr"]
    assert not draft.catch_up(library.find(key))
    theirs = [["a", "1"], ["b", "2"], ["theirs", "5"], ["both", "6"]]
    library.save({"name": "Renamed", "items": theirs}, key)
    assert (draft.catch_up(library.find(key)), draft.catch_up(library.find(key))) == (True, False)
    assert draft.as_own() == {
        "name": "Renamed",
        "items": [["b", "2"], ["mine", "4"], ["both", "6"], ["theirs", "5"]],
        "languages": ["en", "fr"],
    }


def test_the_draft_of_a_deck_that_is_gone_for_good_becomes_a_new_deck():
    device = Device()
    library = Library(device.world())
    key = library.save(WORDS)
    typing(device.world(), "kept", key)
    Bin(device.world()).delete([key])
    assert Drafts(device.world()).decks() == {key}
    device.time += 2 * 86400
    Bin(device.world()).empty_the_lapsed()
    draft, _ = Drafts(device.world()).take("")
    assert (draft.text, draft.key, draft.base) == ("kept", "", None)


def test_full_storage_does_not_lose_the_draft_that_is_there():
    device = Device()
    typing(device.world(), "kept")
    device.storage.set = Refusing().set
    assert [Drafts(device.world()).take("")[0].text for _ in range(2)] == ["kept", "kept"]


def test_a_damaged_part_of_a_draft_loses_only_itself():
    device = Device()
    typing(device.world(), "kept")
    [key] = [key for key in device.storage.texts if key.startswith("pairs:draft:")]
    stored = json.loads(device.storage.texts[key])
    stored["value"] |= {"base": 3, "rows": [3, [{"word": "a", "picture": "../x", "photo": 1}]]}
    device.storage.texts[key] = json.dumps(stored)
    assert Drafts(device.world()).take("")[0].as_own()["items"] == [["a"], ["kept"]]


def test_the_drafts_of_earlier_formats_open():
    world = Device().world()
    key = Library(world).save(WORDS)
    old = {
        f"words:{key}": {"name": "Mots", "text": "x = y", "answers": {}},
        "photos:None": {"name": "Us", "photos": "name", "items": [["a1", "Gran"]]},
    }
    for ending, value in old.items():
        world.tab.write(Record(f"draft:{ending}", dict), value)
    convert_storage(world)
    assert files_in_use(world) == ["a1"]
    assert [Drafts(world).take(each)[0].as_own() for each in (key, "")] == [
        {"name": "Mots", "items": [["x", "y"]]},
        {"name": "Us", "items": [[{"photo": "a1", "word": "Gran"}]], "sides": ["picture", "word"]},
    ]


def test_a_stored_deck_that_a_list_would_alter_opens_as_rows():
    own = {"name": "Cafés", "items": [["caf\xe9"], ["cafe\u0301"], ["tea"]]}
    assert DeckDraft("1", own).as_own() == own


def test_a_draft_that_is_open_in_another_tab_is_left_to_it():
    device = Device()
    first, _ = typing(device.world(), "mine")
    assert Drafts(device.world()).take("", [first.ending])[0].text == ""
    assert first.is_stored


def test_lines_that_made_no_row_outlast_settling_and_are_read_once_they_are_changed():
    world = Device().world()
    drafts, draft = typing(world, "English = French\ncat = chat\ndog =\ncow = vache")
    for _ in range(2):
        draft.settle()
    drafts.put(draft)
    draft, _ = Drafts(world).take("")
    assert (draft.text, draft.as_own()["items"][-2:]) == (
        "dog =",
        [["cat", "chat"], ["cow", "vache"]],
    )
    draft.text += " chien"
    draft.read()
    assert draft.as_own()["items"][-1] == ["dog", "chien"]


def test_a_draft_that_is_open_in_another_tab_is_not_offered():
    device = Device()
    one, other = device.world(), device.world()
    in_use = [typing(one, "first")[0].ending]
    assert [Drafts(world).can_carry_on("", in_use) for world in (one, other)] == [True, False]
    assert Drafts(other).can_carry_on("", [])
