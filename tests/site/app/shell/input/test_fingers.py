"""Small fingers, with real touches."""

import pytest
from playwright.sync_api import expect

from tests.support import players as p
from tests.support.marks import long
from tests.support.players import GAME_PAGES, STILL

THUMB = {"x": 3, "y": 420, "id": 9}


@pytest.fixture
def phone(visit):
    def open_page(path="", **options):
        page = visit(path, stored=STILL, has_touch=True, is_mobile=True, **options)
        p.settle(page)  # or the cards could move between aiming and touching
        return page, page.context.new_cdp_session(page)

    return open_page


def touch(hands, kind, *points):
    hands.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})


def stroke(hands, start, across, down, resting=()):
    """One finger comes down, slides and lifts, while any others stay where they are."""
    points = [
        {"x": start[0] + across * step / 6, "y": start[1] + down * step / 6, "id": 1}
        for step in range(7)
    ]
    touch(hands, "touchStart", *resting, points[0])
    for point in points[1:] if across or down else []:
        touch(hands, "touchMove", *resting, point)
    touch(hands, "touchEnd", *([points[-1]] if resting else []))


def card_on(page):
    return page.locator("[data-card], [data-rank]").nth(1)


def moves(page):
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done, 30)))")
    return len(p.stored(page, "current:gofish" if "fish" in page.url else "current:pairs")["moves"])


@pytest.mark.parametrize("path", GAME_PAGES)
@pytest.mark.parametrize("slide", [(24, 0), long((0, -24)), (10, 0)], ids=str)
def test_a_finger_that_slides_inside_a_card_taps_it_once(phone, path, slide):
    page, hands = phone(path)
    x, y = p.middle_of(card_on(page))
    stroke(hands, (x - slide[0] / 2, y - slide[1] / 2), *slide)
    assert moves(page) == 1
    assert page.locator("[data-nudged]").count() == 0, "it was taken for two taps"


@pytest.mark.parametrize("path", GAME_PAGES)
def test_a_tap_counts_while_a_thumb_rests_and_the_thumb_does_not(phone, path):
    page, hands = phone(path)
    thumb = dict(zip("xy", p.middle_of(page.locator("[data-card], [data-rank]").last)), id=9)
    for resting in (THUMB, thumb):
        touch(hands, "touchStart", resting)
        stroke(hands, p.middle_of(card_on(page)), 0, 0, [resting])
        assert moves(page) == 1
        touch(hands, "touchEnd")
        assert moves(page) == 1
        p.button(page, "New game").press("Enter")
        if path:
            p.button(page, "New game").press("Enter")  # a person opens every other game
            p.settle(page)


def test_sliding_off_a_card_cancels(phone):
    page, hands = phone()
    box = card_on(page).bounding_box()
    stroke(hands, p.middle_of(card_on(page)), 70, 0)
    stroke(hands, (box["x"] + 4, box["y"] + 30), -12, 0)
    assert moves(page) == 0


def test_scrolling_and_pinching_work_and_turn_nothing(phone):
    page, hands = phone("#pairs=12&seed=1", viewport={"width": 375, "height": 330})
    stroke(hands, p.middle_of(page.locator("[data-card]").nth(9)), 0, -110)
    p.wait_for(page, "scrollY > 50")
    touch(hands, "touchStart", {"x": 170, "y": 200, "id": 1}, {"x": 210, "y": 200, "id": 2})
    for gap in range(30, 130, 10):
        fingers = {"x": 190 - gap, "y": 200, "id": 1}, {"x": 190 + gap, "y": 200, "id": 2}
        touch(hands, "touchMove", *fingers)
    touch(hands, "touchEnd")
    p.wait_for(page, "visualViewport.scale > 1.3")
    assert moves(page) == 0


def test_no_tap_on_the_table_goes_unanswered(visit, site):
    page = visit(stored=STILL, held_clock=True)

    def answer_to(*point):
        page.clock.run_for(1000)
        assert page.locator("[data-nudged]").count() == 0
        page.mouse.click(*point)
        return page.locator("[data-nudged]")

    p.tap(page, 1)
    expect(answer_to(*p.middle_of(card_on(page)))).to_have_attribute("data-card", "up")
    expect(answer_to(5, 170)).to_have_id("grid")
    p.go(page, site.url + "go-fish.html#players=3&seed=1")
    p.settle(page)
    expect(answer_to(*p.middle_of(page.locator("#pond")))).to_have_id("hand")
    expect(answer_to(*p.middle_of(page.locator("[data-target]").first))).to_have_id("hand")
    expect(page.locator("#prompt")).to_have_text("Tap one of your cards first, then who to ask.")
    assert p.announced(page)[-1] == page.text_content("#prompt")
    card_on(page).click()
    expect(answer_to(*p.middle_of(page.locator("#pond")))).to_have_id("opponents")
