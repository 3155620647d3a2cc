"""Keeping games: only forward, never over one another, and within bounds."""

import pytest

from pairs_core.saves import keeper
from pairs_core.saves.copies import DONE, DROPPED, MAX_FORGOTTEN, OPEN, Copies
from pairs_core.saves.store import Backend, Store
from tests.support.worlds import Refusing

COPIES = Copies("cards")


def game(key, moves, **more):
    usual = {"seed": key, "origin": "ordinary", "cards": ["AH"], "over": False, "options": {}}
    return usual | {"key": key, "moves": list(range(moves))} | more


def tab_on(storage):
    return keeper.Keeper(COPIES, Store(storage), Store(Backend()), lambda: 1000)


def adopt(tab, saved):
    tab.adopt({"time": 1, "game": saved}, OPEN)


def keys(tab, pile):
    return [entry["game"]["key"] for entry in tab.pile(pile)]


@pytest.fixture
def storage():
    return Backend()


def test_each_tab_has_its_own_game_and_a_new_tab_gets_the_last(storage):
    one, two = tab_on(storage), tab_on(storage)
    one.save(game(1, 2))
    two.save(game(2, 3))
    assert (one.on_this_tab(), two.on_this_tab()) == (game(1, 2), game(2, 3))
    new = tab_on(storage)
    assert (new.on_this_tab(), new.on_last_tab(), keys(new, OPEN)) == (None, game(2, 3), [2, 1])


@pytest.mark.parametrize("stale", [game(1, 2), game(1, 0)])
@pytest.mark.parametrize("how", ["save", "file", "adopt"])
def test_a_game_never_goes_backwards(storage, how, stale):
    one, two = tab_on(storage), tab_on(storage)
    one.save(game(1, 5))
    {"save": two.save, "file": lambda g: two.file(g, DROPPED), "adopt": lambda g: adopt(two, g)}[
        how
    ](stale)
    assert one.find(1)[1] == one.on_last_tab() == two.latest(stale) == game(1, 5)


def test_of_two_tabs_that_move_at_once_the_first_stands(storage):
    one, two = tab_on(storage), tab_on(storage)
    one.save(game(1, 2))
    two.save(game(1, 0) | {"moves": [0, 7, 8]})
    assert two.on_this_tab() == game(1, 2)


def test_a_game_is_in_one_pile_and_done_is_final(storage):
    tab = tab_on(storage)
    for pile in (OPEN, DROPPED, OPEN, DONE):
        tab.file(game(1, 2), pile)
        assert [p for p in (OPEN, DROPPED, DONE) if keys(tab, p)] == [pile]
    tab.save(game(1, 4))
    adopt(tab, game(1, 6))
    assert (tab.find(1), keys(tab, OPEN)) == ((DONE, game(1, 2)), [])


def test_an_untouched_game_goes_in_no_pile(storage):
    tab = tab_on(storage)
    tab.save(game(1, 0))
    assert (tab.on_this_tab(), tab.find(1)) == (game(1, 0), ("", None))


def test_the_oldest_of_one_origin_makes_way_and_its_deal_is_remembered(storage):
    tab = tab_on(storage)
    tab.file(game(0, 1), OPEN)
    for key in range(1, MAX_FORGOTTEN + 21):
        tab.file(game(key, 1, origin="link"), OPEN)
    assert keys(tab, OPEN) == [*range(MAX_FORGOTTEN + 20, MAX_FORGOTTEN + 10, -1), 0]
    assert [tab.was_played(game(999, 0, seed=seed)) for seed in (10, 11, 0)] == [False, True, True]
    assert not tab.was_played(game(999, 0, seed=11, cards=["AH", "AS"]))
    assert not tab.was_played(game(0, 1))
    adopt(tab, game(11, 1, origin="link"))
    assert tab.find(11)[1] is None


def test_full_storage_keeps_the_last_stored_copy(storage):
    tab = tab_on(storage)
    tab.save(game(1, 2))
    storage.set = Refusing().set
    tab.save(game(1, 3))
    tab.file(game(1, 3), DROPPED)
    assert (tab.find(1)[1], tab_on(storage).find(1)[1]) == (game(1, 3), game(1, 2))
