"""The end of a game, in both games."""

import pytest
from playwright.sync_api import expect

from tests.support import players as p
from tests.support.decks import stacked
from tests.support.go_fish import at_table
from tests.support.players import STILL


def win_go_fish_early(visit, **options):
    deck = stacked("22334", "4689J")
    page = at_table(visit, ["person", "easy"], deck, rules={"ends": "first"}, **options)
    page.click("[data-rank='4']")
    p.settle(page)
    return page


def win_pairs(visit, **options):
    page = visit("#pairs=2&seed=1&deck=animals", stored=STILL, **options)
    p.clear_grid(page, misses=1)
    return page


def test_a_small_game_ends_with_a_face_one_line_and_a_big_play_again(visit):
    page = win_pairs(visit)
    assert page.locator("#summary > :is(h2, p):visible, .figure").all_inner_texts() == [
        "All pairs found!"
    ]
    assert page.locator(".winner").bounding_box()["width"] > 100
    widths = [
        button.bounding_box()["width"] for button in page.locator("#summary button:visible").all()
    ]
    assert widths[0] > sum(widths[1:])
    expect(page.locator("#summary button").first).to_have_text("Play again")


def test_a_game_that_ends_early_says_why(visit):
    page = win_go_fish_early(visit)
    expect(page.locator("#result-line")).to_have_text(
        "You have no cards left, so the game is over."
    )
    assert "no cards left" in p.announced(page)[-1]


@pytest.mark.parametrize("win", [win_pairs, win_go_fish_early])
def test_confetti_crosses_the_screen_behind_the_words(visit, win):
    page = win(visit, reduced_motion="no-preference")
    page.wait_for_selector(".confetti", state="attached")
    places = page.locator(".confetti").evaluate_all(
        "(all) => all.map((e) => parseFloat(getComputedStyle(e).left) / innerWidth)"
    )
    assert {int(place * 8) for place in places} == set(range(8))
    layer = "(e) => Number(getComputedStyle(e).zIndex)"
    for words in ("header", ".bar", "#result"):
        assert page.locator(words).evaluate(layer) > page.locator("#air").evaluate(layer)
