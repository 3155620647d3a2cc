"""The computer players of Pairs."""

import itertools

import pytest

from pairs_core.pairs import Pairs, deal, strategy
from pairs_core.pairs.bots import choose_flip
from pairs_core.pairs.strategy import best_move, expected_lead
from pairs_core.rng import Rng, derive_seed
from pairs_core.seats import LEVELS


def play(levels, pairs, seed):
    game = Pairs(deal(pairs, seed), len(levels))
    while not game.over:
        assert game.turns < 1000, "the game has stalled"
        game.flip(choose_flip(levels[game.turn], game.view(), Rng(derive_seed(seed, game.turns))))
    return game


@pytest.mark.parametrize(
    ("pairs", "lead"), [(1, 1), (2, -2 / 3), (3, -1 / 5), (6, 2 / 1155), (8, -2512 / 75075)]
)
def test_the_openers_lead_is_zwick_and_patersons(pairs, lead):
    assert expected_lead(pairs) == pytest.approx(lead, abs=1e-15)


@pytest.mark.parametrize("again", [True, False])
def test_rounding_never_decides_between_two_moves(again):
    best_move(26, 0, again=again)
    for n, leads in list(enumerate(strategy._leads[again]))[1:]:
        for k in range(n + 1):
            for one, other in itertools.combinations(strategy._move_values(n, k, again, leads), 2):
                assert not 1e-14 < abs(one - other) < 1e-5


def test_the_lead_with_twelve_pairs():
    assert round(expected_lead(12), 5) == -0.01953


def test_the_best_move_is_sometimes_one_new_card_or_none():
    positions = [(n, k) for n in range(1, 13) for k in range(n)]
    assert {best_move(n, k) for n, k in positions} == {0, 1, 2}
    assert {best_move(n, k, may_pass=False) for n, k in positions} == {1, 2}


def test_hard_follows_the_strategy_but_never_passes_after_a_pass():
    passes = 0
    for seed in range(60):
        game, seen, passed = play(["hard", "hard"], 8, seed), set(), False
        replay = Pairs(game.cards, 2)
        for first, second in zip(game.moves[::2], game.moves[1::2]):
            known = [game.cards[n][0] for n in seen if replay.is_face_down(n)]
            move = best_move(replay.left, len(set(known)), may_pass=not passed)
            replay.flip(first)
            missed = replay.flip(second).kind == "miss"
            if missed:
                assert len(known) == len(set(known)), "it left a known pair"
                assert len({first, second} - seen) == move
            passed = missed and move == 0
            passes += passed
            seen |= {first, second}
    assert passes > 0


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_table_of_computers_finishes(players):
    for seed, levels in enumerate(itertools.product(LEVELS, repeat=players)):
        assert sum(play(levels, 12, seed).scores) == 12


@pytest.mark.parametrize("level", LEVELS)
def test_moving_unseen_cards_does_not_change_the_choice(level):
    for seed in range(30):
        moves = play([level, level], 8, seed).moves[: seed % 9]
        cards = deal(8, seed)
        unseen = [place for place in range(16) if place not in moves]
        moved = dict(zip(unseen, reversed(unseen)))
        games = [Pairs(cards, 2), Pairs([cards[moved.get(n, n)] for n in range(16)], 2)]
        for game, position in itertools.product(games, moves):
            game.flip(position)
        assert len({choose_flip(level, game.view(), Rng(seed)) for game in games}) == 1


@pytest.mark.parametrize("levels", [("normal", "easy"), ("hard", "normal")])
def test_each_level_finds_more_pairs_than_the_one_below(levels):
    opening = sum(play(levels, 12, seed).scores[0] for seed in range(50))
    second = sum(play(levels[::-1], 12, seed).scores[1] for seed in range(50))
    assert opening + second > 100 * 6
