"""Progress and results follow a deck through its edits, and belong to no other deck."""

import json

from pairs_core.decks import identity, site_decks
from pairs_core.decks.library import Library
from pairs_core.learn import subjects
from pairs_core.learn.inbox import Inbox
from pairs_core.learn.results import Results
from pairs_core.shelf import catalogue
from pairs_core.shelf.deleting import Bin
from tests.support.backup import make_backup, restore_backup
from tests.support.classes import work
from tests.support.learning import answer, standing, study_of
from tests.support.shelves import deck_file, link_to
from tests.support.worlds import Device, Refusing

ITEMS = [[f"en{n}", f"fr{n}"] for n in range(12)]
WORDS = {"name": "French", "items": ITEMS}


def unknown(study):
    lesson = study.lessons[0]
    known = [number for number, mark in lesson.course.marks.items() if mark.is_known]
    return [lesson.quiz.items[n][0].shown for n in lesson.subject.numbers if n not in known]


def hand_in(world, key, *names):
    subject = subjects.Subject(world, catalogue.deck_for(world, key))
    Results(world.store, subject.name).add([work(subject.code, name) for name in names])


def test_after_an_edit_only_what_has_changed_is_checked_again():
    teacher, pupil = Device().world(), Device(2)
    key = Library(teacher).save(WORDS)
    answer(study_of(pupil.world(), link_to(teacher, key, play="learn")))
    edited = [["new", "neuf"], *ITEMS[:0:-1][:8], ["en2", "2"], ["1", "fr1"], ["EN0", "FR0"]]
    Library(teacher).save(WORDS | {"items": edited}, key)
    study = study_of(pupil.world(), link_to(teacher, key))
    assert unknown(study) == ["new", "en2", "1", "EN0"]
    assert len(answer(study)) == 8
    assert standing(study_of(pupil.world(), link_to(teacher, key))) == (12, 12, 12)


def test_answers_in_a_tab_from_before_an_edit_count_for_the_items_that_are_the_same():
    device = Device()
    key = Library(device.world()).save(WORDS)
    stale = study_of(device.world(), f"deck={key}&play=learn")
    Library(device.world()).save(WORDS | {"items": [*ITEMS[:0:-1], ["en0", "zéro"]]}, key)
    answer(stale)
    assert unknown(study_of(device.world(), f"deck={key}&play=learn")) == ["en0"]


def test_a_duplicate_has_a_course_and_results_of_its_own():
    world = Device().world()
    key = Library(world).save(WORDS)
    answer(study_of(world, f"deck={key}&play=learn"))
    hand_in(world, key, "Ana")
    copy = Library(world).save(Library(world).find(key))
    assert standing(study_of(world, f"deck={copy}&play=learn")) == (0, 0, 12)
    assert [catalogue.pupils_of(world, each) for each in (key, copy)] == [1, 0]


def test_results_follow_their_deck_out_of_a_backup_and_never_go_in_its_file():
    teacher, laptop = Device(1).world(), Device(2)
    key = Library(teacher).save(WORDS)
    hand_in(teacher, key, "Ana", "Bo")
    assert "Ana" not in deck_file(teacher, key)
    restore_backup(laptop.world(), deck_file(teacher, key).replace(f"decks:{key}", "decks:5"))
    restore_backup(laptop.world(), make_backup(teacher.store))
    assert (catalogue.pupils_of(laptop.world(), "5"), Library(laptop.world()).is_mine("5")) == (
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
        assert [catalogue.pupils_of(one, key) for key in keys] == [1, 1, kept, 1]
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
    answer(study_of(device.world(), "deck=Week 1&play=learn"))
    publish([["en0", "zéro"], *ITEMS[:1:-1]])
    study = study_of(device.world(), "deck=week 1&play=learn")
    assert unknown(study) == ["en0"]
    link = link_to(device.world(), "week 1", play="learn")
    assert link == "deck=week%201&pairs=6&play=learn&sides=all-all"

    subject = study.lessons[0].subject
    message = work(subject.code, "Ana", missed=sorted(subject.numbers)).text
    assert Inbox([message]).works[0].missed == sorted(subject.numbers)
