"""The generator and the deals: fair, and the same for ever."""

import json
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pairs_core.cards import DECK
from pairs_core.days import daily_seed
from pairs_core.errors import InvalidOption
from pairs_core.gofish import shuffled_deck
from pairs_core.pairs import SIZES, deal
from pairs_core.rng import MAX_SEED, Rng
from tests.support.files import GOLDEN

DEALS = json.loads((GOLDEN / "deals.json").read_text())
BIG_DEALS = json.loads((GOLDEN / "big-deals.json").read_text())


def assert_uniform(counts, kinds):
    """Chi-squared within four standard deviations of its mean."""
    assert len(counts) == kinds
    expected = sum(counts.values()) / kinds
    chi_squared = sum((count - expected) ** 2 / expected for count in counts.values())
    assert chi_squared < kinds - 1 + 4 * (2 * (kinds - 1)) ** 0.5


def test_a_seed_deals_the_same_cards_for_ever():
    for pairs, seed, cards in DEALS["pairs"] + BIG_DEALS:
        assert deal(pairs, seed) == cards.split()
    for seed, cards in DEALS["decks"]:
        assert shuffled_deck(seed) == cards.split()
    for day, pairs, seed in DEALS["daily"]:
        assert daily_seed(day, pairs) == seed


def test_every_order_is_as_likely_over_consecutive_seeds():
    assert_uniform(Counter("".join(Rng(seed).shuffled("abcde")) for seed in range(24_000)), 120)


def test_cards_and_places_are_uniform():
    deals = [deal(6, seed) for seed in range(5000)]
    assert_uniform(Counter(cards[0] for cards in deals), 52)
    assert_uniform(Counter(cards[-1] for cards in deals), 52)
    assert_uniform(Counter([c[0] for c in cards].index(cards[0][0], 1) for cards in deals), 11)


def test_the_pairs_and_places_of_a_big_grid_are_uniform():
    assert_uniform(Counter(deal(18, seed)[0] for seed in range(2000)), 52)


def test_a_bound_that_does_not_divide_the_range_has_no_bias():
    rng = Rng(1)
    assert_uniform(Counter(rng.below(3 << 30) >> 30 for _ in range(6000)), 3)


@given(st.sampled_from(SIZES), st.integers(0, MAX_SEED))
def test_every_rank_is_dealt_twice_in_different_suits(pairs, seed):
    cards = deal(pairs, seed)
    assert len(set(cards) & set(DECK)) == len(cards) == 2 * pairs
    assert set(Counter(card[0] for card in cards).values()) == {2}


@pytest.mark.parametrize(
    ("pairs", "seed"), [(7, 1), ("6", 1), (6.0, 1), (6, -1), (6, 2**32), (6, True), (6, None)]
)
def test_other_sizes_and_seeds_are_refused(pairs, seed):
    with pytest.raises(InvalidOption):
        deal(pairs, seed)
