"""The rules of Pairs, and its table."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pairs_core.errors import IllegalMove, InvalidOption
from pairs_core.pairs import SIZES, Pairs, deal
from pairs_core.pairs.table import PairsTable, table_from_data
from pairs_core.seats import KINDS, Seat
from pairs_core.table import Sitting

CARDS = [rank + suit for rank in "A23456" for suit in "HS"]  # each pair side by side


def table_for(*kinds, cards=CARDS):
    return PairsTable(Sitting(1, 1, [Seat(kind) for kind in kinds or ["person"]]), cards)


def states(table):
    return [state for state, _, _ in table.faces()]


def test_a_turn_is_counted_on_the_second_card_and_the_last_pair_costs_one():
    game = Pairs(CARDS)
    for position in range(12):
        game.flip(position)
        assert (game.turns, game.left) == ((position + 1) // 2, 6 - (position + 1) // 2)
    assert game.over


def test_rank_alone_decides_a_match():
    game = Pairs(["AH", "2H", "AS", "2D"])
    assert [game.flip(n).kind for n in (0, 1, 0, 2)] == ["first", "miss", "first", "match"]


@pytest.mark.parametrize("position", [0, 1, 2, 12, -1, "3", 3.0, True, None])
def test_an_illegal_flip_changes_nothing(position):
    game = Pairs(CARDS)
    for legal in (0, 1, 2):
        game.flip(legal)
    with pytest.raises(IllegalMove):
        game.flip(position)
    assert (game.moves, game.up, game.left) == ([0, 1, 2], 2, 5)


@pytest.mark.parametrize(
    "cards",
    [[], ["AH"], ["AH", "AH"], ["AH", "2H"], ["AH", "AS", "AD", "AC"], ["1H", "1S"], "AHAS"],
)
def test_an_impossible_grid_is_refused(cards):
    with pytest.raises(InvalidOption):
        Pairs(cards)


def test_a_match_earns_another_turn_and_most_pairs_wins():
    game = Pairs(CARDS, players=3)
    turns = [game.flip(position).seat for position in (0, 1, 2, 4, 2, 4, 2, 3, 4, 5, 6, 8)]
    assert turns[::2] == [0, 0, 1, 2, 2, 2]
    for position in (6, 7, 8, 10, 8, 9, 10, 11):
        game.flip(position)
    assert (game.scores, game.winners) == ([2, 2, 2], [0, 1, 2])


def test_a_miss_stays_up_until_woken_and_a_stale_wake_up_does_nothing():
    table = table_for()
    for position in (0, 2):
        table.tap(position)
    stale = table.ticket
    assert (table.waiting, states(table).count("up")) == ("pause", 2)
    table.tap(4)
    assert (table.waiting, states(table)) == (None, ["down"] * 12)
    for position in (0, 2):
        table.tap(position)
    table.wake(stale)
    assert table.paused
    table.wake(table.ticket)
    assert states(table) == ["down"] * 12


def test_a_tap_in_a_computers_turn_only_hurries_it():
    table, twin = table_for("hard", "person"), table_for("hard", "person")
    table.tap(5)
    twin.hurry()
    assert table.moves == twin.moves


@given(
    st.sampled_from(SIZES),
    st.integers(0, 99),
    st.lists(st.integers(-1, 23), min_size=20, max_size=300),
)
def test_any_taps_agree_with_a_plain_model_of_the_rules(pairs, seed, taps):
    cards = deal(pairs, seed)
    table, up, matched, turns = table_for(cards=cards), [], set(), 0
    for tap in taps:
        position = tap % len(cards)
        table.hurry() if tap < 0 else table.tap(position)
        if len(up) == 2:
            up = []
        elif tap >= 0 and position not in matched and position not in up:
            up.append(position)
            turns += len(up) == 2
            if len(up) == 2 and cards[up[0]][0] == cards[up[1]][0]:
                matched, up = matched | set(up), []
        assert [face[:2] for face in table.faces()] == [
            ("matched", card) if n in matched else ("up", card) if n in up else ("down", "")
            for n, card in enumerate(cards)
        ]
        assert (table.game.turns, table.game.left) == (turns, pairs - len(matched) // 2)


@given(
    st.lists(st.sampled_from(KINDS), min_size=2, max_size=4),
    st.lists(st.integers(0, 11), max_size=60),
)
def test_a_resumed_table_goes_on_exactly_as_it_would_have(kinds, taps):
    table, resumed = table_for(*kinds), table_for(*kinds)
    for position in taps:
        table.tap(position)
        resumed.tap(position)
        resumed = table_from_data(resumed.to_data())
        assert (resumed.faces(), resumed.waiting) == (table.faces(), table.waiting)


def test_a_table_returns_what_happened():
    table = table_for()
    told = [[event.kind for event in table.tap(position)] for position in (0, 0, 2, 4, 0, 1)]
    assert told == [["first"], [], ["miss"], ["turned-back"], ["first"], ["match"]]
    assert table.hurry() == table.wake(table.ticket) == []
    assert [event.kind for event in [table.tap(n) for n in range(2, 12)][-1]] == ["match", "over"]
