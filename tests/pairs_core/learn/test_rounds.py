"""Learn goes through a whole deck, brings misses back, and ends."""

import random

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from pairs_core.decks import own as owns
from pairs_core.decks.library import Library
from pairs_core.learn import course as courses
from pairs_core.learn.rounds import hardest_first
from pairs_core.pairs import learning
from pairs_core.pairs.decks import DEALING
from pairs_core.pairs.options import GRID
from pairs_core.seats import Seat
from tests.support.worlds import Device

WORDS = [[f"word {n}", f"mot {n}"] for n in range(20)]


def learner(items, pairs=6, device=None, play="learn"):
    tab = (device or Device()).open()
    key = Library(tab.world).save({"name": "French", "items": items})
    tab.new_game(DEALING.choose(tab.world, key) | {"play": play, "pairs": pairs})
    return tab


def play_round(tab, misses=0, stop_after=99):
    """Returns the items that were paired wrongly."""
    table, cards = tab.table, tab.table.game.cards
    order = sorted(range(len(cards)), key=lambda at: "A23456789TJQK".index(cards[at][0]))
    wrong = [(order[2 * n], order[2 * n + 2]) for n in range(misses)]
    for turn in (wrong + list(zip(order[::2], order[1::2])))[:stop_after]:
        for position in turn:
            table.tap(position)
    tab.save()
    tab.settle()
    return table.round["items"][: misses + 1] if misses and table.round else []


def progress(tab):
    return courses.progress(learning.course_of(tab.table))


lists = st.lists(
    st.tuples(st.integers(0, 25), st.integers(26, 50)), min_size=2, max_size=25, unique=True
).map(lambda pairs: [[str(a), str(b)] for a, b in pairs])


@given(lists, st.sampled_from(GRID.values), st.integers(0, 99))
def test_every_item_is_dealt_every_miss_returns_and_it_ends(items, size, seed):
    assume(owns.as_deck("", {"name": "", "items": items}).most_pairs > 1)
    tab, rng, dealt, missed = learner(items, size), random.Random(seed), set(), []
    for number in range(5 + len(items)):
        now = tab.table.round["items"]
        faces = [face.key for face in DEALING.faces_of(tab.table).values()]
        assert len(faces) == len(set(faces)) == 2 * len(now) <= 2 * size
        assert set(missed) <= set(now)
        dealt.update(now)
        missed = play_round(tab, rng.randrange(len(now)) if number < 4 else 0)
        if courses.is_finished(learning.course_of(tab.table)):
            break
        tab.again({"deck": "own"})
    assert progress(tab) == (len(items), len(items))
    # An item that shares a face with every other cannot be on any grid.
    alone = {n for n, a in enumerate(items) if all(set(a) & set(b) for b in items)}
    assert dealt | alone == set(range(len(items)))


def test_a_wrong_pairing_counts_against_both_and_what_is_known_stays_known():
    tab = learner(WORDS[:8])
    hard = play_round(tab, misses=1)
    assert progress(tab) == (4, 8)
    tab.again({})
    play_round(tab, misses=5)
    assert progress(tab) == (4, 8)
    assert set(hard) <= set(hardest_first(learning.course_of(tab.table)["marks"])[:2])


def test_each_person_carries_on_where_they_stopped_even_in_the_middle_of_a_round():
    device = Device()
    tab = learner(WORDS, device=device)
    play_round(tab)
    tab.again({})
    play_round(tab, stop_after=2)
    tab.again({}, [Seat("person", "Ana")])
    assert progress(tab) == (0, 20)
    play_round(tab)
    assert progress(device.open()) == (6, 20)
    tab.again({}, [Seat()])
    assert progress(tab) == (8, 20)


def test_a_finished_course_is_practised_or_started_again():
    tab = learner(WORDS[:6])
    hard = play_round(tab, misses=1)
    tab.again({})
    play_round(tab)
    finished = learning.course_of(tab.table)
    learning.practise(tab.world, tab.table, only_the_hard=True)
    tab.again({})
    assert (tab.table.round["items"], progress(tab)) == (hard, (0, 2))
    play_round(tab)
    assert learning.course_of(tab.table)["marks"] == finished["marks"]
    learning.practise(tab.world, tab.table, only_the_hard=False)
    tab.again({})
    assert (tab.table.game.pairs, progress(tab)) == (6, (0, 6))
    assert learning.course_of(tab.table)["marks"] == finished["marks"]


def test_a_round_that_was_left_in_another_tab_never_undoes_a_finished_course():
    device = Device()
    first = learner(WORDS[:8], device=device)
    second = device.open()
    for _ in range(2):
        second.again({})
        play_round(second)
    play_round(first)
    first.again({})
    assert (first.table.over, progress(first)) == (True, (8, 8))


@pytest.mark.parametrize("deck", ["cards", "animals"])
def test_a_deck_with_one_face_is_played_face_up_instead(deck):
    tab = Device().open()
    tab.new_game({"deck": deck, "play": "learn"})
    assert (tab.table.options["play"], tab.table.round) == ("open", {})


def test_ordinary_games_favour_items_not_lately_seen_and_a_link_deals_the_same():
    tab, seen = learner(WORDS, play="hidden"), set()
    for _ in range(4):
        seen.update(item[0] for item in tab.table.own_deck["items"])
        linked = Device().open(fragment=tab.fragment).table
        assert linked.game.cards == tab.table.game.cards
        assert linked.own_deck["items"] == tab.table.own_deck["items"]
        play_round(tab)
        tab.again({})
    assert len(seen) >= 19  # chance alone would give 15
