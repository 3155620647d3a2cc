"""Courses and results from when Learn was a face-up game keep their progress and their misses."""

import json

import pytest

from pairs_core.cards import matching_groups
from pairs_core.decks import identity
from pairs_core.decks.library import Library
from pairs_core.migrations import convert_storage
from pairs_core.pairs import deal
from pairs_core.saves.formats import has_old_data
from pairs_core.saves.store import wrap
from pairs_core.shelf import catalogue
from tests.support.backup import restore_backup
from tests.support.learning import answer, standing, study_of
from tests.support.links import carrying
from tests.support.worlds import Device

ITEMS = [[f"en{n}", f"fr{n}"] for n in range(12)]
WORDS = {"name": "French", "items": ITEMS}
CODE = identity.by_contents(WORDS)["uid"][:5]
COURSE = {"began": 1, "round": 1, "missed": [6], "marks": "aaaaab1.....", "practice": ""}


def half_played(key, course):
    """A round of items 7 to 10. The first is matched, the second after a slip with the third."""
    cards = deal(4, 1)
    at = [[cards.index(card) for card in pair] for pair in matching_groups(cards, False)]
    game = {"key": 5, "seed": 1, "origin": "ordinary", "seats": [["person", ""]], "first": 0}
    game |= {"cards": cards, "moves": [*at[0], at[1][0], at[2][1], *at[1], at[3][0]], "over": False}
    game |= {"day": 0, "options": {"play": "learn", "deck": "counting"}}
    return {"time": 1, "game": game | {"round": course | {"key": key, "items": [7, 8, 9, 10]}}}


def opened(device, link):
    world = device.world()
    if has_old_data(world.store, world.tab):
        convert_storage(world)
    assert not has_old_data(world.store, world.tab)
    return study_of(world, link + "&play=learn")


def test_what_was_known_stays_so_and_is_due_but_is_handed_in_as_matched_until_checked_once():
    device = Device()
    device.put(f"learn::{CODE}:all-all", COURSE)  # its deck arrives only later
    device.put(f"learn::{CODE}:all-sound", COURSE | {"marks": "a" + "." * 11})
    study = opened(device, f"deck=own&{carrying(WORDS)}")
    done = study.lessons[0].work_done()
    assert (standing(study), study.due(), done.matched, done.missed) == ((6, 0, 12), 6, 6, [5, 6])
    assert study.lessons[0].course.brought[0] == 6
    assert sorted(answer(study_of(device.world()))) == [0, 0, 1, 2, 3, 4, 5]
    assert standing(opened(device, f"deck=own&{carrying(WORDS)}")) == (6, 6, 12)
    heard = carrying(WORDS | {"sides": ["all", "sound"]})
    assert standing(opened(device, f"deck=own&{heard}")) == (1, 1, 12)


@pytest.mark.parametrize("name", ["open:pairs:5", "games:pairs:dropped:5"])
@pytest.mark.parametrize("is_a_backup", [False, True])
def test_a_half_played_round_counts_and_leaves_the_games(name, is_a_backup):
    device, code = Device(), identity.short_code("counting", 5)
    entry = wrap(half_played(f":{code}:", COURSE))
    if is_a_backup:
        file = {"format": "pairs-backup", "version": 1, "records": {name: entry}}
        restore_backup(device.world(), json.dumps(file))
    else:
        device.storage.texts["pairs:" + name] = json.dumps(entry, separators=(",", ":"))
    study = opened(device, "deck=counting")
    assert (standing(study), study.lessons[0].work_done().missed) == ((7, 0, 12), [5, 6, 8, 9])
    assert not [key for key in device.storage.texts if key.startswith("pairs:games:")]


def test_an_old_tab_adds_to_a_course_but_never_undoes_an_answer():
    device, name = Device(), f"learn::{identity.short_code('counting', 5)}:"
    device.put(name, COURSE)
    opened(device, "deck=counting")
    answer(study_of(device.world()), 1, lambda _: True)
    device.put(name, COURSE | {"marks": "aaaaabba...."})
    assert standing(opened(device, "deck=counting")) == (7, 0, 12)


def test_courses_and_results_go_to_every_deck_with_their_code_and_others_are_kept():
    device, message = Device(), f"[Ana #{CODE}-aa-l12-0-2-000]"
    for key, name in (("1", "7A"), ("2", "7B")):
        device.put(f"deck:{key}", WORDS | {"name": name, "time": 1}, version=2)
    device.put(f"learn::{CODE}:all-all", COURSE)
    device.put(f"homework:{CODE}", [message])
    device.put("homework:vvvvv", [message, message.replace("Ana", "Bo")])
    world = device.world()
    convert_storage(world)
    Library(world).save(WORDS | {"items": [["en0", "zéro"], *ITEMS[1:]]}, "2")
    assert [standing(opened(device, f"deck={key}"))[0] for key in "12"] == [6, 5]
    assert [catalogue.pupils_of(world, key) for key in "12"] == [1, 1]
    assert catalogue.earlier_results(world) == [("vvvvv", 2)]
