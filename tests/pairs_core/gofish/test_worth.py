"""What Hard makes of the house rules."""

import copy
from collections import Counter
from functools import partial

import pytest

from pairs_core.gofish.bots import choose_ask, odds
from pairs_core.rng import Rng
from tools.bench.gofish import asks_in, deal, play
from tools.bench.strength import share_of_wins


def sure_result(game, ask):
    """What a certain ask would end the game with, if anything."""
    if odds(game.view(game.turn), *ask)[0] != "certain":
        return None
    after = copy.deepcopy(game)
    after.ask(*ask)
    if not after.over:
        return None
    return (
        "win" if after.winners == [game.turn] else "tie" if game.turn in after.winners else "loss"
    )


def test_hard_ends_the_game_when_that_wins_and_not_when_it_loses():
    seen = Counter()
    for seed in range(300):
        game = deal(seed, 3, 2, ranks=7, ends="first")
        for _ in asks_in(game, ["easy"] * 3, seed):
            results = {ask: sure_result(game, ask) for ask in game.legal_asks()}
            if len(set(results.values())) > 1:
                seen.update(set(results.values()))
                chosen = results[choose_ask("hard", game.view(game.turn), Rng(seed))]
                assert chosen != "loss"
                assert (chosen == "win") == ("win" in results.values())
    assert min(seen["win"], seen["loss"]) >= 10


def test_hard_asks_the_leader_less_when_a_miss_would_give_them_the_turn():
    leader_asked = Counter()
    for seed in range(20):
        game = deal(seed, 4, 2, turn_to="asked")
        for _ in asks_in(game, ["normal"] * 4, seed):
            view = game.view(game.turn)
            best = max(score for seat, score in enumerate(view.scores) if seat != view.seat)
            for rule in ("next", "asked"):
                view.turn_to = rule
                target, _ = choose_ask("hard", view, Rng(seed))
                leader_asked[rule] += view.scores[target] == best
    assert leader_asked["asked"] < 0.9 * leader_asked["next"]


@pytest.mark.long
@pytest.mark.parametrize(
    ("rules", "games"),
    [
        ({"ranks": 7}, 300),
        ({"turn_to": "asked"}, 120),
        ({"refill": 1}, 120),
        ({"ends": "first"}, 300),
    ],
    ids=str,
)
def test_hard_beats_three_normals_under_each_rule(rules, games):
    share = share_of_wins(partial(play, 2, **rules), "hard", ["normal"] * 3, games)
    assert share.mean - share.margin > 1 / 4
