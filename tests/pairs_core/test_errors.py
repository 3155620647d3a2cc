"""Whatever is wrong with an argument, the error is a kind of ValueError that names it."""

import pytest

from pairs_core.errors import IllegalMove, InvalidOption
from pairs_core.gofish import GoFish, shuffled_deck
from pairs_core.gofish.bots import choose_ask, hint, odds
from pairs_core.pairs import Pairs, deal
from pairs_core.pairs.bots import choose_flip
from pairs_core.pairs.review import expected_turns, par, review, slips
from pairs_core.rng import Rng

GRID, POND = Pairs(deal(6, 1)), GoFish(shuffled_deck(1))
CALLS = [
    (choose_flip, ["hard", GRID.view(), Rng(1)]),
    (choose_ask, ["easy", POND.view(0), Rng(1)]),
    (choose_ask, ["hard", POND.view(0), Rng(1)]),
    (hint, [POND.view(0), Rng(1)]),
    (odds, [POND.view(0), 1, "3"]),
    *((function, [GRID]) for function in (par, review, slips)),
    (deal, [6, 1]),
    (shuffled_deck, [1, 7]),
    (expected_turns, [6]),
    (Pairs, [GRID.cards, 1]),
    (GoFish, [POND.deck, 2, 7, 2, False, "asked", 1, "first"]),
    (POND.ask, [1, "3"]),
    (POND.view, [0]),
    (GRID.flip, [0]),
    (GRID.is_face_down, [0]),
    (Rng(1).below, [3]),
    (Rng(1).choice, ["ab"]),
    (Rng(1).shuffled, ["ab"]),
]


@pytest.mark.parametrize(("function", "arguments"), CALLS, ids=lambda v: getattr(v, "__name__", ""))
def test_a_wrong_kind_of_argument(function, arguments):
    for place, right in enumerate(arguments):
        for wrong in (GRID, POND, GRID.view(), POND.view(0), -1, 2.5):
            if type(wrong) is not type(right) or wrong == -1:
                with pytest.raises((InvalidOption, IllegalMove)):
                    function(*arguments[:place], wrong, *arguments[place + 1 :])


def test_the_error_says_what_was_wanted():
    with pytest.raises(
        InvalidOption, match=r"view must be a pairs_core.pairs.rules.View, not Pairs"
    ):
        choose_flip("easy", GRID, Rng(1))
    with pytest.raises(IllegalMove, match="no card at position 99"):
        GRID.is_face_down(99)
