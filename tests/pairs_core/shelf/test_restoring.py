"""A backup brings back each of its decks with all that belongs to it, and nothing deleted."""

import json

from pairs_core.backup.restoring import Restore
from pairs_core.decks import arrivals
from pairs_core.decks.library import Library
from pairs_core.pairs import records
from pairs_core.pairs.saves import SAVES
from pairs_core.saves.copies import PILES
from pairs_core.shelf import catalogue
from pairs_core.shelf.deleting import Bin
from pairs_core.shelf.sharing import Sharing
from tests.pairs_core.learn.test_subjects import WORDS, hand_in
from tests.support.backup import make_backup, restore_backup
from tests.support.learning import answer, standing, study_of
from tests.support.shelves import deck_file, link_to, on_the_shelf
from tests.support.worlds import Device, Refusing, clear, miss, pairs


def without(count):
    return WORDS | {"items": WORDS["items"][count:]}


def test_bests_games_and_choices_follow_a_deck_that_gets_another_key():
    home, laptop = Device(1), Device(2).world()
    key = Library(home.world()).save(WORDS)
    tab = home.open(pairs, f"deck={key}&pairs=6")
    clear(tab)
    miss(home.open(pairs, f"deck={key}&play=open"))
    answer(study_of(tab.world, f"deck={key}&play=learn"))
    tab.store.write(records.time_record(key, 6, "ana"), 30)
    tab.store.write(SAVES.own_deck, key)
    link = link_to(tab.world, key, pairs="4")
    other = Library(laptop).save(without(1), key)
    [here] = restore_backup(laptop, make_backup(tab.store)).decks
    assert other == key != here
    assert [records.best_of(laptop.store, each, 6, [""]) for each in (here, other)] == [6, None]
    assert records.best_time_of(laptop.store, here, 6, ["ana"]) == 30
    assert (laptop.store.read(SAVES.own_deck), Sharing(laptop, here).link("")) == (here, "#" + link)
    games = SAVES.keeper(laptop).games(*PILES)
    assert [game["own_deck"]["id"] for game in games] == [here, here]
    assert [standing(study_of(laptop, f"deck={each}"))[0] for each in (here, other)] == [12, 0]


def test_a_deleted_deck_that_is_restored_keeps_its_results_once_undo_has_lapsed():
    device = Device()
    world = device.world()
    key = Library(world).save(WORDS)
    hand_in(world, key, "Ana")
    saved = sorted(json.loads(make_backup(world.store))["records"].items())
    Bin(world).delete([key])
    restore = Restore()
    as_in_a_page = [(*each, "pairs:" + each[0] in device.storage.texts) for each in saved]
    list(restore.read(len(saved), lambda place, _: as_in_a_page[place]))
    assert max(restore.merge(world)) <= 1
    device.time += 2 * 86400
    Bin(world).empty_the_lapsed()
    assert [catalogue.pupils_of(world, each) for each in restore.decks] == [1]


def test_a_backup_has_no_results_of_a_deleted_deck():
    world = Device().world()
    keys = [Library(world).save(WORDS) for _ in range(2)]
    for key, name in zip(keys, ("Ana", "Bob"), strict=True):
        hand_in(world, key, name)
    Bin(world).delete(keys[:1])
    assert [name in make_backup(world.store) for name in ("[Ana", "[Bob")] == [False, True]
    Bin(world).undo()
    assert "[Ana" in make_backup(world.store)


def test_two_versions_that_were_both_kept_are_both_restored_and_only_once():
    home, school, new = (Device(seed).world() for seed in (1, 2, 3))
    key = Library(home).save(WORDS)
    restore_backup(school, make_backup(home.store))
    Library(school).save(without(1), key)
    [arrived] = restore_backup(home, deck_file(school, key), only_decks=True).decks
    Library(home).save(without(2), key)
    assert arrivals.rival_of(Library(home), arrived) == ""  # it is no longer the newer
    Library(home).save(without(3), key)
    for _ in range(2):
        restore_backup(new, make_backup(home.store))
        assert on_the_shelf(new) == [("French", 3, True), ("French", 2, False)]


def test_a_restore_names_each_deck_that_it_passes_over():
    world = Device().world()
    key = Library(world).save(WORDS)
    older = make_backup(world.store)
    Library(world).save(without(1), key)
    assert restore_backup(world, older).outdated == ["French"]


def test_undo_does_not_overwrite_a_newer_deck_that_has_taken_the_key():
    device, teacher = Device(), Device(2).world()
    key = Library(teacher).save(WORDS)
    one, keep = device.world(), device.storage.set
    restore_backup(one, deck_file(teacher, key))
    device.storage.set = Refusing().set
    Bin(one).delete([key])
    device.storage.set = keep
    Library(teacher).save(without(1), key)
    restore_backup(device.world(), deck_file(teacher, key))
    Bin(one).undo()
    assert (on_the_shelf(one), Bin(one).undoable()) == ([("French", 2, False)], [])
