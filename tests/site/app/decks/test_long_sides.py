"""A side can have 150 characters, and can still be read."""

import pytest
from playwright.sync_api import expect

from tests.support import making_decks as d
from tests.support import players as p

WORDS = "green plants use sunlight to make their food from carbon dioxide and water " * 2


def play_long_sides(visit, **options):
    page = visit("decks.html", **options)
    sides = [f"{n} {WORDS}"[:149] + "." for n in range(12)]
    d.type_words(page, "\n".join(f"{a}\t{b}" for a, b in zip(sides, sides[6:])))
    d.save(page)
    d.start(page)
    p.wait_for(page, "!('waiting' in grid.dataset)")
    return page, sides


@pytest.mark.parametrize("size", [(375, 667), pytest.param((740, 360), marks=pytest.mark.long)])
def test_a_phone_repeats_the_cards_that_are_up_under_the_grid(visit, size):
    page, sides = play_long_sides(visit, viewport={"width": size[0], "height": size[1]})
    cards, lines = page.locator("[data-card]"), page.locator("#close-up p")
    expect(lines).to_have_count(0)
    cards.first.click()
    expect(lines).to_have_text(d.labels(page))
    expect(lines).to_have_css("font-size", "13px")
    last, line = cards.last.bounding_box(), lines.bounding_box()
    assert lines.inner_text() in sides
    assert last["y"] + last["height"] <= line["y"] <= size[1] - line["height"]
    assert all(card["inside"] for card in page.evaluate(d.LETTERING, "#grid"))


def test_a_large_screen_needs_no_repeat(visit):
    page, _sides = play_long_sides(visit, viewport={"width": 1280, "height": 800})
    page.locator("[data-card]").first.click()
    (card,) = page.evaluate(d.LETTERING, "#grid")
    assert (card["inside"], card["size"] >= 12) == (True, True)
    expect(page.locator("#close-up")).to_be_hidden()
