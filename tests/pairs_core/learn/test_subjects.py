"""Progress and results follow a deck through its edits, and belong to no other deck."""

import json

from pairs_core.decks import identity, site_decks
from pairs_core.decks.library import Library
from pairs_core.learn import course as courses
from pairs_core.learn import subjects
from pairs_core.learn.homework import HANDED_IN, Results, Work
from pairs_core.migrations import convert_storage
from pairs_core.pairs import learning
from pairs_core.shelf import catalogue
from pairs_core.shelf.deleting import Bin
from tests.pairs_core.learn.test_rounds import play_round, progress
from tests.support.backup import make_backup, restore_backup
from tests.support.links import carrying
from tests.support.shelves import deck_file, link_to
from tests.support.worlds import Device, Refusing, pairs

ITEMS = [[f"en{n}", f"fr{n}"] for n in range(12)]
WORDS = {"name": "French", "items": ITEMS}
CODE = identity.by_contents(WORDS)["uid"][:5]
OLD_COURSE = {"began": 1, "round": 1, "missed": [6], "marks": "aaaaab1.....", "practice": ""}


def learn_all(tab):
    for _ in range(9):
        if not tab.table.over:
            play_round(tab)
        if courses.is_finished(learning.course_of(tab.table)):
            return
        tab.again({})
    raise AssertionError("the course never ended")


def marks(tab):
    return tab.table.round["marks"]


def hand_in(world, key, *names):
    subject = subjects.Subject(world, catalogue.deck_for(world, key))
    messages = [Work(name, True, 12, 0, [1], "aa").written(subject.code) for name in names]
    world.store.write(HANDED_IN.member(subject.name), messages)


def test_after_an_edit_only_what_has_changed_is_checked_again():
    teacher, pupil = Device().world(), Device(2)
    key = Library(teacher).save(WORDS)
    learn_all(pupil.open(pairs, link_to(teacher, key, play="learn", pairs="2")))
    edited = [["new", "neuf"], *ITEMS[:0:-1][:8], ["en2", "2"], ["1", "fr1"], ["EN0", "FR0"]]
    Library(teacher).save(WORDS | {"items": edited}, key)
    tab = pupil.open(pairs, link_to(teacher, key))
    assert marks(tab) == ".aaaaaaaa00."
    play_round(tab)
    assert progress(pupil.open(pairs, link_to(teacher, key))) == (10, 12)


def test_a_round_that_ends_after_an_edit_still_counts():
    device = Device()
    key = Library(device.world()).save(WORDS)
    stale = device.open(pairs, f"deck={key}&play=learn&pairs=6")
    Library(device.world()).save(WORDS | {"items": ITEMS[::-1]}, key)
    play_round(device.open(pairs, f"deck={key}&play=learn&pairs=2"))
    learnt = stale.table.round["items"]
    play_round(stale)
    now = marks(device.open(pairs, f"deck={key}&play=learn"))
    assert [11 - place for place in range(11, -1, -1) if now[place] == "a"] == learnt


def test_a_duplicate_has_a_course_and_results_of_its_own():
    device = Device()
    world = device.world()
    key = Library(world).save(WORDS)
    learn_all(device.open(pairs, f"deck={key}&play=learn"))
    hand_in(world, key, "Ana")
    copy = Library(world).save(Library(world).find(key))
    assert progress(device.open(pairs, f"deck={copy}&play=learn")) == (0, 12)
    assert [subjects.pupils_of(world, each) for each in (key, copy)] == [1, 0]


def test_old_courses_and_results_go_to_every_deck_with_their_code_and_others_are_kept():
    device, message = Device(), Work("Ana", True, 12, 0, [1], "aa").written(CODE)
    for key, name in (("1", "7A"), ("2", "7B")):
        device.put(f"deck:{key}", WORDS | {"name": name, "time": 1}, version=2)
    device.put(f"learn::{CODE}:all-all", OLD_COURSE)
    device.put(f"homework:{CODE}", [message])
    device.put("homework:vvvvv", [message, message.replace("Ana", "Bo")])
    world = device.world()
    convert_storage(world)
    Library(world).save(WORDS | {"items": [["en0", "zéro"], *ITEMS[1:]]}, "2")
    found = [marks(device.open(pairs, f"deck={key}&play=learn")) for key in "12"]
    assert found == ["aaaaab1.....", "0aaaab1....."]
    assert [subjects.pupils_of(world, key) for key in "12"] == [1, 1]
    assert catalogue.earlier_results(world) == [("vvvvv", 2)]


def test_an_old_course_waits_for_its_decks_link():
    device = Device()
    device.put(f"learn::{CODE}:all-all", OLD_COURSE)
    tab = device.open(pairs, f"deck=own&play=learn&{carrying(WORDS)}")
    assert marks(tab) == OLD_COURSE["marks"]


def test_results_follow_their_deck_out_of_a_backup_and_never_go_in_its_file():
    teacher, laptop = Device(1).world(), Device(2)
    key = Library(teacher).save(WORDS)
    hand_in(teacher, key, "Ana", "Bo")
    assert "Ana" not in deck_file(teacher, key)
    restore_backup(laptop.world(), deck_file(teacher, key).replace(f"decks:{key}", "decks:5"))
    restore_backup(laptop.world(), make_backup(teacher.store))
    assert (subjects.pupils_of(laptop.world(), "5"), Library(laptop.world()).is_mine("5")) == (
        2,
        True,
    )


def test_each_tab_undoes_its_own_selection_and_results_go_once_undo_has_lapsed():
    device = Device()
    one, other = device.world(), device.world()
    keys = [Library(one).save(WORDS) for _ in range(4)]
    for key in keys:
        hand_in(one, key, "Ana")
    Bin(one).delete(keys[:2])
    Bin(other).delete(keys[2:3])
    assert Bin(device.world()).undoable() == keys[2:3]
    Bin(one).undo()
    assert (sorted(Library(one).stored_keys()), Bin(one).undoable()) == (
        sorted([*keys[:2], keys[3]]),
        [],
    )
    assert catalogue.earlier_results(one) == []
    for hours, kept in ((23, 1), (2, 0)):
        device.time += hours * 3600
        Bin(one).empty_the_lapsed()
        assert [subjects.pupils_of(one, key) for key in keys] == [1, 1, kept, 1]
    assert keys[2] not in "".join(device.storage.texts)


def test_with_storage_full_a_deletion_can_still_be_undone():
    device = Device()
    world = device.world()
    key, keep = Library(world).save(WORDS), device.storage.set
    device.storage.set = Refusing().set
    Bin(world).delete([key])
    assert Library(world).decks() == []
    device.storage.set = keep
    Bin(world).undo()
    assert Library(world).find(key)["items"] == ITEMS


def test_replacing_a_sites_deck_keeps_the_progress_of_items_whose_text_is_the_same(request):
    def publish(items):
        site_decks.install(
            "week 1\t" + json.dumps(identity.by_name(WORDS | {"items": items}, "week 1"))
        )

    request.addfinalizer(lambda: site_decks.install(""))
    device = Device()
    publish(ITEMS)
    learn_all(device.open(pairs, "deck=Week 1&play=learn"))
    publish([["en0", "zéro"], *ITEMS[:1:-1]])
    tab = device.open(pairs, "deck=week 1&play=learn")
    assert marks(tab) == "." + "a" * 10
    assert link_to(tab.world, "week 1") == "deck=week%201&pairs=6&play=learn&sides=all-all"

    subject = subjects.Subject(tab.world, catalogue.deck_for(tab.world, "week 1"))
    message = Work("Ana", True, 11, 0, sorted(subject.numbers), "aa").written(subject.code)
    assert Results(message, subject.code, subject.unused).pupils[0].missed == sorted(
        subject.numbers
    )
