"""Par, expected turns and the marks of a review."""

import itertools
import math
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pairs_core.pairs import SIZES, Pairs, deal
from pairs_core.pairs.bots import choose_flip
from pairs_core.pairs.review import expected_turns, expected_turns_ratio, par, review, slips
from pairs_core.rng import Rng
from pairs_core.text.pairs import Naming
from pairs_core.text.pairs_results import cards_of_turn, lost_turn


def played(ranks, moves):
    game = Pairs([rank + "HS"[ranks[:n].count(rank)] for n, rank in enumerate(ranks)])
    for position in moves:
        game.flip(position)
    return game


def perfect_memory(cards, order):
    """A game by the player that par describes, meeting new cards in this order."""
    game, new, seen = Pairs(cards), list(order), []

    def turn_new():
        seen.append(new.pop(0))
        return seen[-1]

    def partner(place):
        return next((n for n in seen if n != place and cards[n][0] == cards[place][0]), None)

    while not game.over:
        known = [n for n in seen if game.is_face_down(n) and partner(n) is not None]
        first = known[0] if known else turn_new()
        game.flip(first)
        game.flip(turn_new() if partner(first) is None else partner(first))
    return game


@pytest.mark.parametrize(
    ("pairs", "ratio"),
    [(1, (1, 1)), (2, (8, 3)), (3, (13, 3)), (6, (31748, 3465)), (8, (558242, 45045))],
)
def test_expected_turns_are_exact(pairs, ratio):
    assert expected_turns_ratio(pairs) == ratio


def test_expected_turns_agree_with_velleman_and_warrington():
    assert round(expected_turns(12), 3) == 18.850
    for n in (6, 8, 12, 60):
        assert abs(expected_turns(n) - ((3 - 2 * math.log(2)) * n + 7 / 8 - 2 * math.log(2))) < 0.01


def test_the_mean_par_over_every_deal_is_the_expected_turns():
    deals = set(itertools.permutations("AA223344"))
    pars = [par(perfect_memory(played(ranks, []).cards, range(8))) for ranks in deals]
    assert Fraction(sum(pars), len(pars)) == Fraction(*expected_turns_ratio(4))


@given(st.sampled_from(SIZES), st.integers(0, 9999))
def test_par_is_what_a_perfect_memory_takes_in_the_players_order(pairs, seed):
    game, rng = Pairs(deal(pairs, seed)), Rng(seed)
    while not game.over:
        game.flip(rng.choice(game.view().face_down))
    ideal = perfect_memory(game.cards, dict.fromkeys(game.moves))
    assert par(game) == ideal.turns == par(ideal)
    assert {turn.mark for turn in review(ideal)} <= {"remembered", "lucky", "discovery"}


def fewest_turns(ranks, at=0):
    """With hindsight, but meeting the cards in this order."""
    if at == len(ranks):
        return len(ranks) // 2
    options = [1 + fewest_turns(ranks, end) for end in (at + 1, at + 2) if end <= len(ranks)]
    if ranks[at] in ranks[:at]:
        options.append(fewest_turns(ranks, at + 1))
    elif ranks[at] == ranks[at + 1]:
        options.append(fewest_turns(ranks, at + 2))
    return min(options)


def test_no_play_that_meets_cards_in_the_same_order_beats_par():
    for ranks in set(itertools.permutations("A223344")):
        game = perfect_memory(played(("A", *ranks), []).cards, range(8))
        assert par(game) == fewest_turns(("A", *ranks))


def test_par_of_an_unfinished_game_would_be_a_spoiler():
    with pytest.raises(ValueError, match="over"):
        par(played("AA22", [0, 1]))


def test_each_kind_of_turn_is_marked():
    game = played("A2A23344", [0, 1, 0, 1, 2, 1, 2, 0, 4, 5, 3, 1, 6, 7])
    marks = ["discovery", "repeat", "slip", "remembered", "lucky", "remembered", "remembered"]
    assert [turn.mark for turn in review(game)] == marks
    assert (review(game)[2].partner, slips(game)) == (0, 1)


@given(st.sampled_from(SIZES), st.integers(0, 9999), st.sampled_from(["easy", "normal", "random"]))
def test_every_turn_over_par_is_a_slip_or_a_repeat(pairs, seed, level):
    game, rng = Pairs(deal(pairs, seed)), Rng(seed)
    while not game.over:
        view = game.view()
        game.flip(
            rng.choice(view.face_down) if level == "random" else choose_flip(level, view, rng)
        )
    extra = [turn.mark for turn in review(game) if turn.extra]
    assert len(extra) == game.turns - par(game)
    assert set(extra) <= {"slip", "repeat"}


def test_a_lost_turn_has_one_line_and_a_better_card():
    game = played("A2A2", [0, 1, 0, 1, 2, 1, 2, 0, 3, 1])
    turns = review(game)
    assert [
        (lost_turn(n + 1, turn), turn.better) for n, turn in enumerate(turns) if turn.extra
    ] == [
        ("Turn 2: a new card would have shown more.", 2),
        ("Turn 3: you had seen the partner on turn 2.", 0),
    ]
    assert cards_of_turn(turns[2], game.cards, Naming({}, 4)).endswith(
        "Better: ace of hearts, row 1, column 1."
    )
