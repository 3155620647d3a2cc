"""A long list is saved as several decks, whole or not at all."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pairs_core.decks.drafts import DeckDraft, Drafts
from pairs_core.decks.library import Library
from pairs_core.decks.lists import headings
from pairs_core.errors import InvalidOption
from pairs_core.shelf.splitting import save_in_parts, split_deck
from tests.support.worlds import Device


def deck(pairs, name="Words"):
    return {"name": name, "items": [[f"a{n}", f"b{n}"] for n in range(pairs)]}


def shelf(world):
    return [(own["name"], len(own["items"])) for _key, own in Library(world).decks()]


def with_list(draft, text):
    draft.text = text
    draft.read()
    return draft


@given(st.integers(2, 1000), st.integers(10, 300))
def test_every_pair_is_in_one_part_and_every_part_is_a_deck(pairs, size):
    whole = deck(pairs, "x" * 60) | {"languages": ["en", "fr"]}
    parts = split_deck(whole, size)
    assert [item for part in parts for item in part["items"]] == whole["items"]
    assert len({part["name"] for part in parts}) == len(parts) == -(-pairs // size)
    for part in parts:
        assert 2 <= len(part["items"]) <= size
        assert (len(part["name"]), part["languages"]) == (60, ["en", "fr"])


def test_the_same_list_saved_twice_adds_nothing():
    world = Device().world()
    first = save_in_parts(world, deck(601), 300, "")
    assert save_in_parts(world, deck(601), 300, "") == first
    assert shelf(world) == [("Words 3/3", 2), ("Words 2/3", 299), ("Words 1/3", 300)]


def test_the_first_part_replaces_the_deck_that_has_grown():
    world = Device().world()
    key = Library(world).save(deck(5))
    assert save_in_parts(world, deck(310), 300, key) == key
    assert shelf(world) == [("Words 1/2", 300), ("Words 2/2", 10)]


def test_too_few_places_save_nothing():
    world = Device().world()
    Library(world).save(deck(2, "Old"))
    with pytest.raises(InvalidOption, match=r"Decks needed: 200\. Places free: 199\."):
        save_in_parts(world, deck(2000), 10, "")
    assert shelf(world) == [("Old", 2)]


def test_storage_that_fills_up_half_way_saves_nothing():
    device = Device()
    world, keep = device.world(), device.storage.set
    device.storage.set = lambda key, text: "1/3" not in text and keep(key, text)
    with pytest.raises(InvalidOption, match="storage is full"):
        save_in_parts(world, deck(900), 300, "")
    assert shelf(world) == []


def test_a_list_does_not_repeat_the_rows_of_its_draft():
    draft = with_list(DeckDraft(), "cat = chat\ndog = chien")
    draft.settle()
    with_list(draft, "cat;chat\ncow;vache")
    assert (draft.repeated, [row[0]["word"] for row in draft.rows]) == (1, ["cat", "dog", "cow"])
    assert len(draft.as_own()["items"]) == 3


def test_a_drafts_languages_follow_the_heading_until_the_player_chooses(monkeypatch):
    codes = {"english": "en", "french": "fr", "german": "de"}
    monkeypatch.setattr(headings, "_language_named", lambda name: codes.get(name, ""))
    draft = with_list(DeckDraft(), "English;French\ncat;chat")
    assert draft.languages == ["en", "fr"]
    draft.languages = ["cy", "fr"]
    assert with_list(draft, "French;German\nchat;Katze").languages == ["cy", "de"]
    draft.settle()
    assert draft.copy().languages == ["cy", "de"]


@pytest.mark.parametrize(("side", "is_kept"), [("a" * 10, True), ("a" * 40, False)])
def test_a_long_draft_is_stored_whole_or_said_to_be_too_long(side, is_kept):
    device = Device()
    drafts, text = Drafts(device.world()), "".join(f"{side}{n}\tb{n}\n" for n in range(5000))
    assert drafts.put(with_list(drafts.take("")[0], text)) == is_kept != drafts.is_too_long
    assert Drafts(device.world()).take("")[0].text == (text if is_kept else "")
