"""A pupil's message survives the way to the teacher, and a class's results only grow."""

import csv
import io
import random
import textwrap
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pairs_core.decks import own as owns
from pairs_core.decks.identity import NUMBERS, short_code
from pairs_core.decks.library import Library
from pairs_core.decks.lists.writing import as_csv
from pairs_core.decks.pictures import names
from pairs_core.errors import InvalidOption
from pairs_core.learn import results, subjects
from pairs_core.learn.homework import FACE_UP
from pairs_core.learn.inbox import Inbox
from pairs_core.learn.results import Results
from pairs_core.learn.way import Way
from pairs_core.shelf import catalogue, marking
from pairs_core.shelf.choices import SHARING
from pairs_core.shelf.marking import Homework
from tests.support.classes import work
from tests.support.shelves import link_to
from tests.support.worlds import Device, Refusing
from tools import picture_names

ANA = work("abcde", "Ana Li", 12, 20, [0, 7, 19]).text
OLD = "French: 20 of 20 known. Missed: 3. [Ana Li #abcde-aa-l20-0-140g-qkg]"


def read(text):
    return Inbox(text.splitlines())


def facts(done):
    return vars(done) | {"way": done.way.values}


def test_the_messages_of_every_release_are_read_for_ever():
    ours = "[Zoé #6lrlp-79-k1ljceeq-0-8-0-7-16-18-10-21-ag6r]"
    old, new = read(OLD + ours).works
    assert (old.name, old.matched, old.known, old.missed) == ("Ana Li", 20, 0, [0, 7, 19])
    assert (new.name, new.known, new.total, new.otherwise) == ("Zoé", 0, 8, 7)
    assert (new.right, new.answers, new.way.is_typed, new.missed) == (16, 18, True, [1, 5])


numbers = st.sets(st.integers(0, 19) | st.integers(0, NUMBERS - 1)).map(sorted)
ways = st.sampled_from([{}, {"ask": "2"}, {"answer": "type", "only": "2.7.12"}]).map(Way)


@given(st.text(min_size=1), numbers, ways, st.integers(20, 80))
def test_any_message_goes_round_however_it_is_wrapped(name, missed, way, width):
    done = work("abcde", name, 5, 9, missed, way=way, matched=1, otherwise=2)
    assert [facts(each) for each in read("Hi! " + done.text).works] == [facts(done)] * bool(
        done.name
    )
    wrapped = "\r\n> ".join(textwrap.wrap(f"On Monday, somebody wrote: {done.text} Bye", width))
    assert [each.missed for each in read(wrapped).works] == [missed] * bool(done.name)


@pytest.mark.parametrize(
    "clutter",
    [
        "[29/12/2026, 18:02] Mum #1: {} 👍",
        '29/12/2026,"ana@school.example","{}",yes',
        "17\t{}\t",
        "\u202b*{}*\u202c",
        "[Week #1] :[ {}",
    ],
)
def test_clutter_around_a_message_is_ignored(clutter):
    found = read(clutter.format(ANA))
    assert ([each.name for each in found.works], found.damaged) == (["Ana Li"], [])


@pytest.mark.parametrize("typed", ["Zoë O'Neil", "Zoe\u0308 O’Neil"])
@pytest.mark.parametrize("quote", "'’")
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_a_message_of_any_release_survives_curly_quotes_and_decomposed_accents(typed, quote, form):
    code = "abcde-aa-l2-0-0"
    texts = work("abcde", typed).text + f"[{typed} #{code}-{short_code(typed + code, 3)}]"
    altered = unicodedata.normalize(form, texts).replace("’", "'").replace("'", quote)
    assert [each.name for each in read(altered).works] == [f"Zoë O{quote}Neil"] * 2


def test_a_damaged_message_is_told_from_chat():
    damaged = [ANA[:-4], ANA[:11], ANA[3:], ANA.replace("Ana", "Eve"), ANA.replace("-12-", "-20-")]
    chat = ["thanks", "We are #1", "#homework-done [sic]"]
    for line in damaged + chat:
        found = read(f"{ANA}\n{line}\n\n{ANA}")
        assert len(found.works) == 2
        assert (found.damaged, found.chat) == (([line], []) if line in damaged else ([], [line]))


@pytest.fixture
def teacher():
    device = Device()
    device.key = Library(device.world()).save(
        {"name": "French", "items": [[f"en{n}", f"fr{n}"] for n in range(4)]}
    )
    device.homework = lambda: Homework(device.world(), subjects.name_for(device.key))
    device.code = device.homework().code
    return device


def table(teacher):
    homework = teacher.homework()
    return marking.deck_table(
        homework, marking.pupils_in([homework], lambda names: range(len(names)))
    )


def test_the_latest_message_counts_and_finished_stays_finished_in_any_order(teacher):
    code = teacher.code
    works = [work(code, "Ana", 1, 4, time=1), work(code, "ANA", 4, 4, time=2)]
    works += [work(code, "Ana", 3, 4, [2], time=3), work(code, "Bo", 3, 4, [2, 3], time=9)]
    works += [work(code, "Cy", kind=FACE_UP, pairs=2, turns=2)]
    works += [work(code, "Bo", time=10, kind=FACE_UP, pairs=2, turns=3)]
    for seed in range(5):
        for pupil in teacher.homework().results.rows:
            teacher.homework().results.remove(pupil)
        for each in random.Random(seed).sample(works * 2, 12):
            teacher.homework().results.add([each])
        assert table(teacher)[1:] == [
            ["Ana", "✓", "3", "4", "6", "7", "en2", ""],
            ["Bo", "", "3", "4", "6", "8", "en2, en3", "One game: 2 pairs, 3 turns, Face up"],
            ["Cy", "", "", "", "", "", "", "One game: 2 pairs, 2 turns, Face up"],
            [],
            ["Side 1", "Side 2", "Pupils who missed it"],
            ["en2", "fr2", "2"],
            ["en3", "fr3", "1"],
        ]
    assert teacher.homework().standing() == "Handed in: 3. Pupils who finished: 1."


def test_work_done_another_way_and_an_earlier_releases_are_marked(teacher):
    link_to(teacher.world(), teacher.key, play="learn", answer="type")
    code, typed = teacher.code, Way({"answer": "type"})
    old = f"{code}-aa-l4-0-0"
    works = [work(code, "Ana", way=typed), work(code, "Bo", 4, 4, way=Way({"ask": "2"}))]
    teacher.homework().results.add(works + read(f"[Cy #{old}-{short_code('Cy' + old, 3)}]").works)
    assert [(row[1], row[-1]) for row in table(teacher)[1:]] == [
        ("✓", "Pairs in the deck now: 4"),
        ("✓", "Done another way: Picking, The question shows: Side 2"),
        ("", "Matched but not checked: 4"),
    ]
    assert teacher.homework().standing().endswith("finished: 2. Of those, in another way: 1.")


def test_one_name_from_several_devices_is_a_row_each_until_they_are_joined_in_every_deck(teacher):
    world = teacher.world()
    sums = subjects.Subject(world, catalogue.deck_for(world, "sums")).name
    teacher.homework().results.add([work(teacher.code, "Sam", device=n) for n in (1, 2)])
    Results(world.store, sums).add([work(sums, "sam", 1, device=3)])

    def term():
        homeworks = [teacher.homework(), Homework(teacher.world(), sums)]
        pupils = marking.pupils_in(homeworks, lambda names: range(len(names)))
        rows = marking.term_table(homeworks, pupils)[1:]
        return [pupil for pupil, _ in pupils], sorted([bool(a), bool(b)] for _, a, b in rows)

    (a, b, c), apart = term()
    assert apart == [[False, True], [True, False], [True, False]]
    results.join(world.store, a, b)
    results.join(world.store, b, c)
    assert term() == ([c], [[True, True]])
    results.separate(world.store, c)
    assert term()[1] == apart


def test_a_paste_that_storage_cannot_keep_is_refused_and_changes_nothing(teacher):
    teacher.homework().results.add([work(teacher.code, "Ana")])
    with pytest.raises(InvalidOption, match="nothing was added"):
        teacher.homework().results.add([work(teacher.code, f"Pupil {n}") for n in range(4000)])
    teacher.storage.set = Refusing().set
    homework = teacher.homework()
    with pytest.raises(InvalidOption, match="nothing was added"):
        homework.results.add([work(teacher.code, "Bo")])
    assert len(table(teacher)) == 2


@pytest.mark.parametrize("key", ["words", "times", "counting", "letters"])
def test_a_deck_can_be_made_of_what_was_missed_in_a_built_in_one(request, key):
    names.install(picture_names.listing().decode())
    request.addfinalizer(lambda: names.install(""))
    world = Device().world()
    subject = subjects.Subject(world, catalogue.deck_for(world, key))
    for missed in ([3], list(range(len(subject.numbers)))):
        Results(world.store, subject.name).add([work(subject.code, "Ana", missed=missed)])
        made = owns.as_deck("", owns.tidied(Homework(world, subject.name).missed_deck()))
        assert (len(made.items), made.is_two_sided) == (max(len(missed), 2), True)
        assert made.items[0][0].words.split() == subject.deck.items[missed[0]][0].words.split()


def test_a_formula_stays_text_in_csv():
    text = as_csv([["=1+1", "+a", "-b", "@c", 'd;"e"']], ";")
    assert list(csv.reader(io.StringIO(text), delimiter=";")) == [
        ["'=1+1", "'+a", "'-b", "'@c", 'd;"e"']
    ]


def test_another_times_table_is_not_the_one_that_was_set_and_has_its_own_column():
    world = Device().world()
    code = subjects.Subject(world, catalogue.deck_for(world, "times")).code
    sevens, eights = Way({"only": "7"}), Way({"only": "8"})
    Results(world.store, code).add(
        [
            work(code, "Ann", 11, 11, way=sevens),
            work(code, "Sam", 11, 11, way=sevens, time=9),
            work(code, "Sam", 2, 11, way=eights, time=5),
        ]
    )
    assert "Pupils who finished: 2." in Homework(world, code).standing()
    world.store.write(SHARING.member("times"), {"only": "8"})
    homework = Homework(world, code)
    assert homework.standing() == "Handed in: 2. Pupils who finished: 0."
    ann, sam = [row for _, row in sorted(homework.results.rows.items())]
    assert (homework.result(sam), homework.notes(sam)) == ("2 of 11 known", [])
    assert homework.notes(ann) == ["Done another way: Only these numbers: 7"]
    columns = marking.columns_for(world, code)
    assert marking.term_table(columns, marking.pupils_in(columns, lambda n: range(len(n)))) == [
        ["Name", "Times tables: 7", "Times tables: 8"],
        ["Ann", "✓ Finished: 11 of 11 known", ""],
        ["Sam", "✓ Finished: 11 of 11 known", "2 of 11 known"],
    ]
