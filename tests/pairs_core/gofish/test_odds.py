"""The odds of an ask: their words and numbers match what happens."""

import math

import pytest

from pairs_core.errors import IllegalMove
from pairs_core.gofish import GoFish, shuffled_deck
from pairs_core.gofish.bots import odds
from tests.support.decks import stacked
from tests.support.marks import long
from tools.bench.hints import by_kind, forecasts, rate

TENTHS = {"certain": {10}, "likely": {5, 6, 7, 8, 9}, "long shot": {0, 1, 2, 3, 4}}
# How far a rate may be from its tenths, besides two standard errors of sampling.
TOLERANCE = 0.06


@pytest.fixture(scope="module", params=["hard", long("random")])
def made(request):
    """Hard's asks are the hints. Random ones show that any other ask is rated truly too."""
    games = 2 if request.param == "hard" else 8  # few random asks at a table of six are likely
    return list(forecasts(games, request.param))


def test_a_word_and_its_tenths_agree(made):
    assert {(f.word, f.tenths) for f in made} == {(w, t) for w in TENTHS for t in TENTHS[w]}


def test_the_words_are_true_in_every_kind_of_game(made):
    for kind, group in by_kind(made).items():
        certain, likely, long_shot = (rate([f for f in group if f.word == w]) for w in TENTHS)
        assert certain == 1 > likely >= 0.5 > long_shot, kind


def test_the_tenths_are_calibrated(made):
    for tenths in range(10):
        group, chance = [f for f in made if f.tenths == tenths], tenths / 10
        error = math.sqrt(chance * (1 - chance) / len(group))
        assert abs(rate(group) - chance) <= TOLERANCE + 2 * error, tenths


def test_a_card_that_was_asked_for_is_certain_and_one_just_refused_is_not():
    game = GoFish(stacked("7A234", "5689T", "7A56J", pond="KQ"), 3)
    game.ask(1, "7")
    game.ask(0, "5")
    assert odds(game.view(2), 0, "7") == odds(game.view(2), 1, "5") == ("certain", 10)
    assert odds(game.view(2), 0, "5") == ("long shot", 0)


@pytest.mark.parametrize(
    ("seat", "target", "rank"),
    [(0, 0, "3"), (0, 2, "3"), (0, True, "3"), (0, 1, "2"), (0, 1, 3), (1, 0, "J"), (None, 1, "3")],
)
def test_only_a_legal_ask_has_odds(seat, target, rank):
    with pytest.raises(IllegalMove):
        odds(GoFish(shuffled_deck(1)).view(seat), target, rank)
