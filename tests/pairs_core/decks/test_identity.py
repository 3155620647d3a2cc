"""A deck is the same deck after an edit and on another device, and none is lost on the way."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pairs_core.decks import arrivals, identity
from pairs_core.decks.library import MAX_DECKS, Library
from pairs_core.decks.links import read_deck, read_identity, write_deck, write_identity
from pairs_core.learn.updating import update_from
from pairs_core.links import Link, written
from pairs_core.migrations import convert_storage
from pairs_core.pairs.decks import DEALING
from tests.parity.pythons import printed_by
from tests.support.backup import make_backup, restore_backup
from tests.support.files import GOLDEN
from tests.support.links import carrying
from tests.support.shelves import deck_file, link_to, on_the_shelf
from tests.support.worlds import Device, Refusing, go_fish, pairs

WORDS = {"name": "French", "items": [[f"en{n}", f"fr{n}"] for n in range(8)]}
CORRECTED = WORDS | {"items": [["en0", "FR0"], *WORDS["items"][1:]]}
ITEMS = st.lists(
    st.lists(st.sampled_from("abcdefghijkl"), min_size=2, max_size=2),
    min_size=2,
    max_size=8,
    unique_by=tuple,
)


@pytest.fixture
def teacher():
    return Device().world()


def saved(world, *versions):
    key = ""
    for own in versions:
        key = Library(world).save(own, key)
    return key


def test_an_item_keeps_its_number_while_either_side_is_unchanged():
    first = identity.first_revision(WORDS, "0123456789")
    items = [["new", "neuf"], ["en2", "deux"], ["one", "fr1"], ["fr3", "en3"], ["EN4", "FR4"]]
    second = identity.revised(first, WORDS | {"items": items})
    assert (second["revision"], second["numbers"], second["next"]) == (2, [8, 2, 1, 3, 9], 10)
    again = identity.revised(second, WORDS)
    assert again["numbers"] == [10, 1, 2, 3, 11, 12, 13, 14]


@given(st.lists(ITEMS, min_size=2, max_size=5))
def test_no_number_is_used_twice_and_each_goes_through_a_link(versions):
    deck = identity.first_revision({"name": "x", "items": versions[0]}, "0123456789")
    retired = set()
    for items in versions[1:]:
        before = dict(zip(deck["numbers"], deck["items"], strict=True))
        deck = identity.checked(identity.revised(deck, {"name": "x", "items": items}))
        for number, item in zip(deck["numbers"], items, strict=True):
            assert number not in retired
            assert set(item) & set(before.get(number, item))
            assert item not in before.values() or before[number] == item
        retired |= set(before) - set(deck["numbers"])
        link = Link(written(write_identity(deck) + write_deck(deck)))
        assert read_identity(link, {"name": "x", "items": items}) == deck


def test_choosing_what_the_sides_show_is_not_an_edit(teacher):
    key = saved(teacher, WORDS, WORDS | {"sides": ["sound", "word"]})
    Library(teacher).show_as(key, ["word", "sound"])
    assert on_the_shelf(teacher) == [("French", 1, True)]


def test_an_old_deck_has_one_uid_whether_it_is_stored_filed_or_linked():
    stored, filed, linked = (
        Device(1),
        Device(2).world(),
        Device(3).open(pairs, "deck=own&" + carrying(WORDS)),
    )
    stored.put("deck:7", WORDS | {"time": 1}, version=2)
    convert_storage(stored.world())
    records = {"deck:9": {"version": 2, "value": WORDS | {"time": 5}}}
    file = json.dumps({"format": "pairs-backup", "version": 1, "records": records})
    restore_backup(filed, file, only_decks=True)
    decks = [Library(world).decks()[0][1] for world in (stored.world(), filed, linked.world)]
    assert [(own["uid"], own["mine"]) for own in decks] == [
        (decks[0]["uid"], is_mine) for is_mine in (True, False, False)
    ]
    assert identity.by_contents(WORDS | {"name": "German"})["uid"] != decks[0]["uid"]


def test_the_uids_of_released_links_never_change_on_any_python():
    links = [link for link, _ in json.loads((GOLDEN / "deck-links.json").read_text("utf-8"))]
    uids = json.loads((GOLDEN / "deck-uids.json").read_text("utf-8"))
    steps = ["from pairs_core.decks.identity import *\nfrom tests.support.links import *"]
    shown = "print(own['uid'], *['%s.%s' % each for each in sorted(digests_of(own).items())])"
    steps += [f"own = by_contents(deck_in({link!r})); {shown}" for link in links]
    for python in ("cpython", "micropython"):
        assert printed_by(python, tuple(steps)) == uids


def test_a_newer_link_updates_a_copy_and_an_older_one_does_not_take_it_back(teacher):
    key = saved(teacher, WORDS)
    older = link_to(teacher, key)
    Library(teacher).save(CORRECTED, key)
    pupil = Device(2)
    keys = {pupil.open(pairs, link).table.deck for link in (older, link_to(teacher, key), older)}
    [key] = keys
    assert on_the_shelf(pupil.world()) == [("French", 2, False)]
    assert Library(pupil.world()).find(key)["items"] == CORRECTED["items"]


def test_every_linked_deck_stays_and_plays_on(teacher):
    pupil = Device(2)
    first = pupil.open(pairs, link_to(teacher, saved(teacher, WORDS)))
    pupil.open(go_fish, link_to(teacher, saved(teacher, WORDS | {"name": "German"})))
    first.again({})
    assert DEALING.title_of(first.table) == "French"
    assert [name for name, *_ in on_the_shelf(pupil.world())] == ["French", "German"]


@pytest.mark.parametrize("game", [pairs, go_fish])
def test_a_link_to_one_deal_neither_updates_a_deck_nor_joins_the_shelf(teacher, game):
    pupil, device = Device(2), Device()
    key = saved(device.world(), WORDS)
    pupil.open(pairs, link_to(device.world(), key))
    Library(device.world()).save(CORRECTED, key)
    deal = device.open(game, f"deck={key}").fragment
    assert (pupil.open(game, deal).problem, "id=" in deal) == ("", False)
    assert on_the_shelf(pupil.world()) == [("French", 1, False)]


@pytest.mark.parametrize("updates", [True, False])
def test_a_deck_made_here_is_never_overwritten_unasked(updates):
    home, school = Device(1), Device(2).world()
    key = saved(home.world(), WORDS)
    restore_backup(school, make_backup(home.world().store))
    assert on_the_shelf(school) == [("French", 1, True)]
    Library(school).save(CORRECTED, key)
    arrived = home.open(pairs, link_to(school, key)).table.deck
    library = Library(home.world())
    assert (library.find(key)["items"], arrivals.rival_of(library, arrived)) == (
        WORDS["items"],
        key,
    )
    if updates:
        assert update_from(home.world(), arrived) == key
    else:
        arrivals.keep_both(library, arrived)
    again = home.open(pairs, link_to(school, key)).table.deck
    assert (again, arrivals.rival_of(library, again)) == (key if updates else arrived, "")
    both = [("French", 1, True), ("French", 2, False)]
    assert on_the_shelf(home.world()) == ([("French", 2, True)] if updates else both)


def test_two_different_decks_with_one_uid_and_revision_are_both_kept():
    one, other, pupil = Device(1).world(), Device(2).world(), Device(3)
    key = saved(one, WORDS)
    restore_backup(other, make_backup(one.store))
    Library(one).save(CORRECTED, key)
    Library(other).save(WORDS | {"items": WORDS["items"][1:]}, key)
    for world in (one, other, one, other):
        pupil.open(pairs, link_to(world, key))
    assert [len(own["items"]) for _, own in Library(pupil.world()).decks()] == [8, 7]


def test_a_file_does_not_say_who_made_a_deck_and_an_edit_of_that_copy_is_a_new_deck(teacher):
    file, colleague = deck_file(teacher, saved(teacher, WORDS)), Device(2).world()
    [key] = restore_backup(colleague, file).decks
    library = Library(colleague)
    assert ("mine" in file, library.save(WORDS, key)) == (False, key)
    library.save(CORRECTED, key)
    library.save(library.find(key))
    assert on_the_shelf(colleague) == [
        ("French", 1, False),
        ("French (2)", 1, True),
        ("French (3)", 1, True),
    ]
    assert len({own["uid"] for _, own in library.decks()}) == 3


@pytest.mark.parametrize("cause", ["200 decks", "full or blocked"])
def test_a_deck_that_cannot_be_kept_still_plays_and_says_so(teacher, cause):
    pupil = Device(2, Refusing() if "full" in cause else None)
    library = Library(pupil.world())
    for number in range(0 if "full" in cause else MAX_DECKS):
        library.add(identity.by_contents(WORDS | {"name": str(number)}))
    session = pupil.open(pairs, link_to(teacher, saved(teacher, WORDS)))
    assert "not on your shelf" in session.problem
    assert cause in session.problem
    session.again({})
    assert DEALING.title_of(session.table) == "French"


@pytest.mark.parametrize(
    "damage",
    ["id=x", "id=0123456789.0.8", "id=0123456789.1.7", "numbers=0-6.6", "numbers=0-99999999"],
)
def test_a_damaged_identity_is_a_broken_link(damage):
    fields = {"id": "0123456789.1.8"} | dict([damage.split("=")])
    link = f"deck=own&{written(list(fields.items()))}&{carrying(WORDS)}"
    assert read_deck(Link(link)) == WORDS
    assert "cut short or changed" in Device().open(pairs, link).problem


def test_a_game_reads_only_a_few_of_200_decks():
    device = Device()
    library = Library(device.world())
    keys = [library.add(identity.by_contents(WORDS | {"name": str(n)})) for n in range(MAX_DECKS)]
    link, parsed = link_to(device.world(), keys[7]), []
    device.storage.parse = lambda text: parsed.append(text) or json.loads(text)
    recent = Library(device.open(pairs, link).world).recent()
    assert [key for key, _ in recent] == [keys[7], *keys[:-5:-1]]
    assert len([text for text in parsed if '"uid"' in text]) == 5
