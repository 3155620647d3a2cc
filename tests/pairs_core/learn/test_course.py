"""Learn asks everything, brings back what was wrong, ends, and revises on later days."""

import json
import random

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from pairs_core.decks import own as owns
from pairs_core.decks.library import Library
from pairs_core.learn import learners
from pairs_core.learn.course import CHECK, COURSES, MATCH, MEET, MISSED, NEARLY, RIGHT
from pairs_core.learn.study import DONE
from pairs_core.learn.way import SIZES
from pairs_core.people.household import Household
from pairs_core.saves.store import Backend
from tests.support.backup import make_backup, restore_backup
from tests.support.learning import always, answer, standing, study_of, to_a_question
from tests.support.worlds import Device

A_DAY = 86400


def words(count):
    return [[f"word {n}", f"mot {n}"] for n in range(count)]


def set_work(device, items, fields=""):
    key = Library(device.world()).save({"name": "French", "items": items})
    return f"deck={key}&play=learn{fields}"


lists = st.lists(
    st.tuples(st.integers(0, 25), st.integers(15, 40)), min_size=2, max_size=25, unique=True
).map(lambda pairs: [[str(a), str(b)] for a, b in pairs])
ways = st.sampled_from(["", "&ask=2", "&answer=type", "&ask=2&answer=type"])


@given(lists, st.sampled_from(SIZES), ways, st.integers(0, 99))
def test_every_item_is_asked_every_wrong_one_returns_and_it_ends(items, size, way, seed):
    assume(owns.as_deck("", {"name": "", "items": items}).most_pairs > 1)
    device, rng, wrong = Device(seed), random.Random(seed), []
    study = study_of(device.world(), set_work(device, items, f"&pairs={size}{way}"))
    work = study.lessons[0].quiz.work

    def errs(study):
        wrong.append(rng.random() < 0.5)
        return wrong[-1]

    asked = answer(study, 40, errs)
    asked += answer(study, 2 * len(items))  # whoever stops erring needs two answers for each
    assert study.step == DONE
    assert set(asked) == set(work)
    assert standing(study) == (len(work),) * 3
    for at, number in enumerate(asked[: len(wrong)]):
        assert not wrong[at] or asked[at + 1 :].count(number) >= 2
    done = study.lessons[0].work_done()
    assert (done.answers, done.right) == (len(asked), len(asked) - sum(wrong))
    assert done.missed == sorted({n for n, was_wrong in zip(asked, wrong) if was_wrong})


def test_a_round_meets_matches_and_checks_and_brings_in_the_wrong_ones_first():
    device = Device()
    study = study_of(device.world(), set_work(device, words(20), "&pairs=4"))
    course, steps = study.lessons[0].course, []
    for _ in range(3):
        steps.append(study.step)
        study.move_on()
    first = course.brought
    assert (steps, sorted(course.asks)) == ([MEET, MATCH, CHECK], sorted(first))
    [wrong] = answer(study, 1, always)
    assert (study.verdict, study.number) == (MISSED, wrong)
    answer(study, 3)
    assert (study.step, course.brought[0], len(course.brought)) == (MEET, wrong, 4)
    assert sorted(course.asks) == sorted({*course.brought, *first})
    answer(study, 7)
    assert standing(study) == (3, 3, 20)


def test_matching_counts_for_nothing_and_cards_that_look_alike_are_as_good():
    device = Device()
    study = study_of(device.world(), set_work(device, [["1+1", "2"], ["2+0", "2"], ["3", "three"]]))
    study.move_on()
    game, before = study.matching, dict(device.storage.texts)
    shown = [face.shown for face in game.faces]
    one, two, three, word = (shown.index(each) for each in ("1+1", "2+0", "3", "three"))
    twos = [place for place in range(6) if shown[place] == "2"]
    taps = [three, one, word, one, twos[1], twos[1], two, twos[0], three, word]
    assert [game.tap(place) for place in taps] == ["", "", "miss", "", "match", ""] + [
        "",
        "match",
    ] * 2
    assert (game.over, device.storage.texts) == (True, before)


def test_a_reload_changes_no_question_and_undoes_no_answer():
    device, rng = Device(), random.Random(1)
    link = set_work(device, words(9))

    def shown(study):
        choices = [face.shown for face in study.choices()] if study.step == CHECK else []
        return study.step, study.number, study.verdict, choices, standing(study)

    study = study_of(device.world(), link)
    while study.step != DONE:
        if study.step == CHECK and not study.verdict:
            answer(study, 1, lambda _: rng.random() < 0.3)
        else:
            study.move_on()
        before, study = shown(study), study_of(device.world(), link)
        assert shown(study) == before


def test_what_is_known_is_due_after_1_3_7_16_35_and_90_days_and_a_wrong_answer_starts_again():
    device = Device()
    link = set_work(device, words(2))
    answer(study_of(device.world(), link))
    for days in (1, 3, 7, 16, 35, 90, 90):
        assert study_of(device.world(), link).days_until_due() == days
        device.time += (days - 1) * A_DAY
        assert study_of(device.world(), link).step == DONE
        device.time += A_DAY
        assert len(answer(study_of(device.world(), link))) == 2
    study = study_of(device.world(), link)
    study.check_again(only_the_missed=False)
    answer(study, 1, always)
    assert standing(study) == (1, 1, 2)
    assert len(answer(study)) == 3
    assert sorted(m.due - device.now().day for m in study.lesson.course.marks.values()) == [1, 90]


def test_revising_goes_through_every_deck_oldest_first_and_teaches_what_was_forgotten():
    device = Device()
    links = ["deck=times&play=learn&only=7", set_work(device, words(3), "&answer=type")]
    links += ["deck=times&play=learn&only=8", "deck=words&words=fr&sides=sound-picture&play=learn"]
    for link, count in zip(links, (99, 99, 99, 18), strict=True):
        answer(study_of(device.world(), link), count)
        device.time += A_DAY
    study, seen = study_of(device.world()), []

    def errs(study):
        seen.append((study.question[0].shown[-1], study.is_typed, study.question[0].kind))
        return len(seen) == 1

    assert study.due() == 11 + 3 + 11 + 6
    asked = answer(study, errs=errs)
    assert [each[0] for each in seen[:11] + seen[14:25]] == ["7"] * 11 + ["8"] * 11
    assert (
        [each[1] for each in seen].count(True) == 3 == [each[1] for each in seen[11:14]].count(True)
    )
    assert {each[2] for each in seen[25:31]} == {"sound"}
    assert (asked[31:], study.due()) == (asked[:1] * 2, 0)


@pytest.mark.parametrize("other", ["&answer=type", "&ask=2"])
def test_another_way_keeps_progress_but_is_not_handed_in_as_done(other):
    device = Device()
    link = set_work(device, words(4))
    answer(study_of(device.world(), link))
    study = study_of(device.world(), link + other)
    assert (standing(study), study.known_otherwise(), study.how_far()) == ((4, 0, 4), 4, (0, 1))
    answer(study, 4)
    assert standing(study) == (4, 0, 4)
    answer(study, 4)
    assert (standing(study), study.step) == ((4, 4, 4), DONE)


def test_typing_counts_as_picking_too_and_the_shelfs_address_keeps_the_way():
    device = Device()
    link = set_work(device, words(4))
    answer(study_of(device.world(), link + "&answer=type"))
    assert study_of(device.world(), link.replace("&play=learn", "")).lessons[0].way.is_typed
    study = study_of(device.world(), link)
    assert (study.lessons[0].way.is_typed, standing(study)) == (False, (4, 4, 4))


def test_an_answer_with_wrong_accents_is_typed_again_and_counts_neither_way():
    device = Device()
    link = set_work(device, [["school", "école"], ["summer", "été"]], "&answer=type")
    study = study_of(device.world(), link)
    to_a_question(study)
    right = study.question[1].shown
    assert study.write(right.replace("é", "e")) == NEARLY
    study = study_of(device.world(), link)
    assert (study.verdict, study.write("nonsense"), study.write(right)) == (NEARLY, NEARLY, "")
    assert study.write(study.question[1].shown) == RIGHT
    assert (study.lessons[0].work_done().answers, len(answer(study))) == (1, 3)


def test_two_tabs_lose_no_answer_even_if_each_writes_before_it_sees_the_other():
    device = Device()
    link = set_work(device, words(8))
    answer(study_of(device.world(), link), 1)
    other = Device(2, Backend())
    other.storage.texts = dict(device.storage.texts)
    worlds = device.world(), other.world()
    ours, theirs = (study_of(world, link) for world in worlds)
    [missed, *_] = answer(ours, 1, always) + answer(ours, 1)
    answer(theirs, 3)
    [record] = worlds[0].store.members(COURSES)
    device.storage.texts[record.key] = other.storage.texts[record.key]
    worlds[0].store.changed_elsewhere(record.key)
    done = study_of(device.world(), link).lessons[0].work_done()
    assert (done.answers, done.right, done.missed) == (6, 5, [missed])


def test_a_tab_that_is_behind_cannot_make_an_item_known_in_one_round():
    device = Device()
    link = set_work(device, words(8))
    tabs = [study_of(device.world(), link)]
    to_a_question(tabs[0])
    tabs.append(study_of(device.world(), link))
    assert answer(tabs[0], 1) == answer(tabs[1], 1)
    assert (standing(tabs[1]), tabs[1].lessons[0].work_done().answers) == ((0, 0, 8), 2)


def test_each_person_has_their_own_course_and_a_guests_is_taken_only_once():
    device = Device()
    world, link = device.world(), set_work(device, words(4))
    answer(study_of(world, link))
    ana, bo = (Household(world).find(Household(world).add(name)) for name in ("Ana", "Bo"))
    assert standing(study_of(world, link, ana)) == (0, 0, 4)
    [course] = learners.courses_of(world, None)
    for person in (ana, bo):
        learners.take_from_the_guest(world, person, *course)
    assert [standing(study_of(world, link, each))[0] for each in (ana, bo, None)] == [4, 0, 0]


def test_a_backup_adds_one_persons_work_on_two_devices_together_once():
    link, devices = "deck=sums&play=learn&only=3", [Device(1), Device(2)]
    for device in devices:
        world = device.world()
        answer(study_of(world, link, Household(world).find(Household(world).add("Ana"))), 5)
    world = devices[0].world()
    for _ in range(2):
        restore_backup(world, make_backup(devices[1].world().store))
        study = study_of(world, link, Household(world).people[0])
        assert study.lessons[0].work_done().answers == 10
    answer(study)
    assert standing(study) == (10, 10, 10)


@pytest.mark.parametrize("damage", [7, "x", [], [None] * 9, {"1": 1}])
@pytest.mark.parametrize("field", ["answers", "changed", "round", "correction", "way", "marks"])
def test_a_damaged_part_of_a_course_loses_only_that_part(field, damage):
    device = Device()
    link = set_work(device, words(4))
    answer(study_of(device.world(), link))
    [key] = [key for key in device.storage.texts if key.startswith(COURSES.key)]
    value = json.loads(device.storage.texts[key])["value"]
    value[field] = value["marks"] | {"0": damage} if field == "marks" else damage
    device.put(key[6:], value)
    study = study_of(device.world(), link)
    assert standing(study)[0] == (3 if field == "marks" else 4)
    answer(study)


def test_a_seed_gives_everyone_the_same_first_round():
    def first_round(device, link):
        return [shown.shown for shown, _ in study_of(device.world(), link).pairs]

    link = "pairs=4&deck=dividing&play=learn"
    assert first_round(Device(1), link + "&seed=5") == first_round(Device(2), link + "&seed=5")
    assert first_round(Device(1), link) != first_round(Device(2), link)


def test_a_guests_right_answers_take_nothing_from_whoever_they_are_given_to():
    device = Device()
    link, world = set_work(device, words(8)), device.world()
    zoe = learners.person_with(world.store, Household(world).add("Zoé"))
    answer(study_of(world, link, zoe))
    device.time += A_DAY
    guests = study_of(device.world(), link)
    answer(guests, 1, always)
    answer(guests, 5)
    lesson = guests.lessons[0]
    learners.take_from_the_guest(device.world(), zoe, lesson.subject.name, lesson.sides)
    study = study_of(device.world(), link, zoe)
    assert (standing(study), study.due()) == ((7, 7, 8), 7)


def test_a_times_table_is_handed_in_without_the_answers_and_misses_of_another():
    world = Device().world()
    answer(study_of(world, "deck=times&play=learn&only=3"), 4, always)
    sevens = study_of(world, "deck=times&play=learn&only=7")
    answer(sevens)
    done = sevens.lessons[0].work_done()
    assert (done.known, done.right, done.answers, done.missed) == (11, 22, 22, [])
    done = study_of(world, "deck=times&play=learn").lessons[0].work_done()
    assert (done.right, done.answers, len(done.missed)) == (22, 26, 4)
