"""No rhythm of taps or keys by the last player shows the next hand."""

import pytest
from playwright.sync_api import expect

from tests.support import players as p
from tests.support.marks import long

BUTTON = "#show-hand"
GAPS = [150] * 5 + [400, 650, 750, 1200, 3000, 150, 150, 9000]


@pytest.fixture
def viewport():
    return p.PHONE


@pytest.fixture
def last_look(visit, viewport):
    """The first of two people has asked in vain. Also gives the place where the button was."""
    link = "go-fish.html#seats=person-person&seed=5"
    page = visit(link, has_touch=True, viewport=viewport, held_clock=True)
    page.clock.run_for(100)
    usual_place = p.middle_of(page.locator(BUTTON))
    page.press(BUTTON, "Enter")
    while "last look" not in page.inner_text("#prompt"):
        page.locator("[data-rank]").first.press("Enter")
        p.settle(page)
    return page, usual_place


def assert_hidden(page):
    expect(page.locator("#pass-to")).to_have_text("Pass to Player 2")
    assert page.locator("[data-rank]").count() == 0


@pytest.mark.parametrize(
    "gaps", [GAPS, GAPS[::-1][:4], [2100, 800, 800]], ids=["quick", "slow", "late"]
)
@pytest.mark.parametrize("how", ["touch", long("mouse")])
def test_taps_where_the_button_would_be(last_look, how, gaps):
    page, place = last_look
    for gap in gaps:
        (page.touchscreen.tap if how == "touch" else page.mouse.click)(*place)
        page.clock.run_for(gap)
        assert_hidden(page)
    expect(page.locator(BUTTON)).to_be_in_viewport(ratio=1)
    page.tap(BUTTON)
    expect(page.locator(".mine .name")).to_have_text("Player 2")


@pytest.mark.parametrize("viewport", [{"width": 568, "height": 320}], ids=["on its side"])
def test_the_button_keeps_away_without_leaving_a_short_screen(last_look):
    page, place = last_look
    for gap in GAPS:
        page.touchscreen.tap(*place)
        page.clock.run_for(gap)
        assert_hidden(page)
    expect(page.locator(BUTTON)).to_be_in_viewport(ratio=1)
    assert p.fits_the_screen(page)


def test_a_tap_just_after_the_hand_went_by_itself(last_look):
    page, place = last_look
    page.clock.run_for(2300)
    for _ in range(3):
        page.touchscreen.tap(*place)
        page.clock.run_for(900)
    assert_hidden(page)


@pytest.mark.parametrize("key", ["Enter", long("Space")])
def test_keys_need_a_tab_first(last_look, key):
    page, _ = last_look
    for gap in GAPS:
        page.keyboard.press(key)
        page.clock.run_for(gap)
        assert_hidden(page)
    expect(page.locator("#pass-to")).to_be_focused()
    assert "press Tab" in p.announced(page)[-1]
    page.keyboard.press("Tab")
    page.keyboard.press(key)
    expect(page.locator("[data-rank]").first).to_be_focused()


@pytest.mark.long
def test_no_tap_on_the_pond_can_reach_the_button(visit):
    page = visit("go-fish.html#seats=person-person&seed=5")
    for width, height in [(320, 568), (375, 667), (844, 390), (820, 1180), (1366, 768)]:
        page.set_viewport_size({"width": width, "height": height})
        p.reload(page)
        button = page.locator(BUTTON).bounding_box()
        page.press(BUTTON, "Enter")
        pond = page.locator("#pond").bounding_box()
        is_below = button["y"] >= pond["y"] + pond["height"]
        assert is_below or button["x"] >= pond["x"] + pond["width"], width
