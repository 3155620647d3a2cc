"""Grids of 18 and 26 pairs, where a pair has one rank and one colour, and stars."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pairs_core.cards import DECK
from pairs_core.errors import InvalidOption
from pairs_core.pairs import Pairs, deal, records, results
from pairs_core.pairs.bots import choose_flip
from pairs_core.pairs.decks import DEALING
from pairs_core.pairs.guide import pointed_out
from pairs_core.pairs.places import cells_of
from pairs_core.pairs.review import expected_turns, par, review, stars
from pairs_core.play.results import TICK
from pairs_core.rng import Rng
from tests.support.worlds import Device, clear, miss, pairs, pairs_of, tap

BIG = st.sampled_from((18, 26))
OTHER_SUIT = {"H": "D", "D": "H", "C": "S", "S": "C"}


def outcome_of(session):
    return results.outcome(session.world, session.table, session.names)


@given(BIG, st.integers(0, 9999))
def test_each_card_matches_only_the_other_of_its_rank_and_colour(size, seed):
    cards = deal(size, seed)
    assert len(set(cards) & set(DECK)) == len(cards) == 2 * size
    for other in range(1, len(cards)):
        game = Pairs(cards)
        game.flip(0)
        is_partner = cards[other] == cards[0][0] + OTHER_SUIT[cards[0][1]]
        assert game.flip(other).kind == ("match" if is_partner else "miss")


def test_a_big_grid_in_which_a_card_has_no_partner_is_refused():
    with pytest.raises(InvalidOption, match="rank and colour"):
        Pairs(list(DECK[2:]))


@given(BIG, st.integers(0, 9999))
def test_hard_alone_plays_to_par_and_the_guide_points_only_at_pairs(size, seed):
    game = Pairs(deal(size, seed))
    while not game.over:
        pointed = pointed_out(game.view()) + ([] if game.up is None else [game.up])
        assert len({game.kinds[position] for position in pointed}) <= 1
        game.flip(choose_flip("hard", game.view(), Rng(seed + game.turns)))
    assert (game.turns, stars(game)) == (par(game), 3)
    assert not any(turn.extra for turn in review(game))


@pytest.mark.parametrize("levels", [("hard", "hard"), ("easy", "normal", "hard")])
def test_computers_finish_the_full_pack(levels):
    game = Pairs(deal(26, 1), len(levels))
    while not game.over:
        game.flip(choose_flip(levels[game.turn], game.view(), Rng(game.turns)))
    assert sum(game.scores) == 26


def test_expected_turns():
    assert (round(expected_turns(18), 2), round(expected_turns(26), 2)) == (28.53, 41.44)


def test_the_full_pack_may_leave_out_only_its_corners():
    assert set(range(56)) - set(cells_of(52, 7)) == {0, 6, 49, 55}
    assert cells_of(52, 13) == list(range(52))


def test_the_full_pack_is_saved_counted_and_linked():
    device = Device()
    session = device.open()
    session.new_game({"pairs": 26})
    cards, session.table.columns = session.table.cards, 7
    tap(session, cards.index("7H"), cards.index("7S"))
    session = device.reload(session)
    assert (session.table.columns, session.table.missed_by_colour) == (7, True)
    session.table.hurry()
    clear(session, misses=20)
    assert session.best(26) == 47
    assert len(device.open().store.read(records.of_grid("cards", 26)[1])["recent"]) == 1
    assert Device(2).open(pairs, "#" + session.fragment).table.cards == cards


@pytest.mark.parametrize(("deck", "size"), [("mixed", 26), ("animals", 18), ("counting", 12)])
def test_a_deck_deals_the_largest_grid_that_it_can_fill(deck, size):
    session = Device().open()
    session.new_game({"pairs": 26, "deck": deck})
    faces, cards = DEALING.faces_of(session.table), session.table.cards
    shown = [{faces[cards[position]].shown for position in pair} for pair in pairs_of(session)]
    assert [len(each) for each in shown] == [1] * size
    assert len(set().union(*shown)) == size
    linked = Device().open(pairs, f"#pairs=26&seed=1&deck={deck}")
    assert ("too few cards" in linked.problem) == (size < 26)


@pytest.mark.parametrize(
    ("size", "over_par", "earned"),
    [(6, 0, 3), (6, 1, 3), (6, 2, 2), (6, 4, 2), (6, 5, 1), (12, 2, 3), (12, 3, 2), (12, 8, 1)],
)
def test_stars(size, over_par, earned):
    session = Device().open()
    session.new_game({"pairs": size})
    for _ in range(over_par + 1):  # the first miss is part of par
        miss(session)
    clear(session)
    game, outcome = session.table.game, outcome_of(session)
    assert (par(game), game.turns) == (size + 1, size + 1 + over_par)
    assert (outcome.stars, outcome.is_flawless) == (earned, not over_par)
    assert "★" * earned + "☆" * (3 - earned) + "\n" in results.summary(session.table, "")


def test_a_game_with_no_par_has_a_tick():
    session = Device().open(pairs, "#pairs=6&seed=1&play=open")
    clear(session)
    assert outcome_of(session).stars == TICK


@pytest.mark.parametrize(
    ("size", "deck", "misses", "offered"),
    [
        (12, "cards", 3, 18),
        (12, "cards", 4, None),
        (8, "cards", 0, None),
        (18, "mixed", 0, 26),
        (18, "animals", 0, None),
        (26, "cards", 0, None),
    ],
)
def test_three_stars_from_the_long_grid_on_offer_the_next_size(size, deck, misses, offered):
    session = Device().open()
    session.new_game({"pairs": size, "deck": deck})
    clear(session, misses)
    offer = outcome_of(session).offer
    assert (offer and offer[2]) == offered
