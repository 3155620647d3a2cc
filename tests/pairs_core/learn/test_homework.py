"""A pupil's message survives the way to the teacher, or is shown as unread."""

import csv
import io
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pairs_core.decks.identity import NUMBERS
from pairs_core.decks.lists.writing import as_csv
from pairs_core.learn.homework import Results, Work
from tools.interpreters import run_on_micropython

ANA = Work("Ana Li", True, 20, 0, [0, 7, 19], "aa").written("abcde")


def read(text):
    return Results(text, "abcde", 20)


def test_the_message_of_this_release_is_read_for_ever():
    text = "French: 20 of 20 known. Missed: 3. [Ana Li #abcde-aa-l20-0-140g-qkg]"
    assert [(w.name, w.is_learnt, w.missed) for w in read(text).pupils] == [
        ("Ana Li", True, [0, 7, 19])
    ]
    script = f"""from pairs_core.learn.homework import Results
print(Results({text!r}, 'abcde', 20).most_missed())"""
    assert run_on_micropython([script]).strip() == "[(0, 1), (7, 1), (19, 1)]"


@given(
    st.text(min_size=1), st.sets(st.integers(0, 19) | st.integers(0, NUMBERS - 1)), st.booleans()
)
def test_any_name_and_misses_go_round(name, missed, is_learnt):
    work = Work(name, is_learnt, 6, 9, sorted(missed), "aa")
    found = Results("Hi! " + work.written("abcde"), "abcde", NUMBERS)
    assert [vars(each) for each in found.pupils] == [vars(work)] * bool(work.name)


@pytest.mark.parametrize(
    "clutter",
    [
        "[29/12/2026, 18:02] Mum #1: {} 👍",
        '29/12/2026,"ana@school.example","{}",yes',
        "17\t{}\t",
        "\u202b*{}*\u202c",
        "> {}",
    ],
)
def test_clutter_around_a_message_is_ignored(clutter):
    assert [work.name for work in read(clutter.format(ANA)).pupils] == ["Ana Li"]


def test_a_message_that_mail_has_wrapped_is_read():
    assert [work.name for work in read(ANA.replace(" ", "\r\n> ", 1)).pupils] == ["Ana Li"]


def test_repeats_other_decks_and_damage_are_counted_in_any_order():
    again = Work("ANA LI", True, 20, 0, [7], "aa").written("abcde")
    namesake = Work("Ana Li", False, 6, 8, [7], "bb").written("abcde")
    other = Work("Bo", True, 9, 0, [], "cc").written("fffff")
    unread = ["thanks", ANA[:-4], ANA.replace("Ana", "Eve"), ANA.replace("l20", "l21")]
    for seed in range(5):
        lines = [ANA, ANA, again, namesake, other, "", *unread]
        random.Random(seed).shuffle(lines)
        found = read("\n".join(lines))
        assert [work.name for work in found.pupils] == ["ANA LI", "Ana Li"]
        assert (found.repeats, found.for_other_decks, found.most_missed()) == (2, [other], [(7, 2)])
        assert sorted(found.unread) == sorted(unread)


def test_a_formula_stays_text_in_csv():
    text = as_csv([["=1+1", "+a", "-b", "@c", 'd;"e"']], ";")
    assert list(csv.reader(io.StringIO(text), delimiter=";")) == [
        ["'=1+1", "'+a", "'-b", "'@c", 'd;"e"']
    ]
