"""The cards use the screen, and the first screen offers a little more."""

from datetime import datetime

import pytest
from playwright.sync_api import expect

from pairs_core.pairs import deal
from tests.support import players as p
from tests.support.players import STILL

BOXES = (
    "[...document.querySelectorAll('[data-card]')].map((e) => e.getBoundingClientRect().toJSON())"
)
# Each screen, with the least share of it that picture cards must cover on any grid.
SCREENS = {
    (320, 568): 0.45,
    (375, 667): 0.45,
    (640, 400): 0.35,
    (844, 390): 0.35,
    (820, 1180): 0.45,
    (1366, 768): 0.45,
    (1920, 1080): 0.45,
}


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    # The page hears of the change only with its next frame.
    p.wait_for(page, f"innerWidth === {width} && innerHeight === {height}")
    page.evaluate("new Promise(requestAnimationFrame)")
    p.after_frame(page)


def neighbours(page):
    """Every two cards that touch, by their positions in the deal."""
    boxes = page.evaluate(BOXES)
    xs, ys = (sorted({round(box[side]) for box in boxes}) for side in "xy")
    cells = [(xs.index(round(box["x"])), ys.index(round(box["y"]))) for box in boxes]
    return {
        (one, other)
        for one, (x, y) in enumerate(cells)
        for other, cell in enumerate(cells)
        if cell in ((x + 1, y), (x, y + 1))
    }


def columns(page):
    return len({box["x"] for box in page.evaluate(BOXES)})


def test_picture_cards_fill_every_screen_without_scrolling(visit):
    page, seed = visit(stored=STILL), 0
    for (width, height), least in SCREENS.items():
        resize(page, width, height)
        for pairs in (2, 4, 6, 8, 12):
            seed += 1
            page.evaluate(
                "(link) => location.hash = link", f"pairs={pairs}&seed={seed}&deck=animals"
            )
            expect(page.locator("[data-card]")).to_have_count(2 * pairs)
            area = sum(box["width"] * box["height"] for box in page.evaluate(BOXES))
            assert area / width / height >= least, (width, pairs)
            assert p.fits_the_screen(page), (width, pairs)


def test_turning_the_screen_turns_the_grid_and_keeps_every_neighbour(visit):
    page = visit("#pairs=12&seed=1&deck=food", stored=STILL)
    upright = neighbours(page)
    p.make_a_move(page)
    assert columns(page) == 4
    resize(page, 667, 375)
    for _ in ("turned", "and reloaded"):
        page.mouse.move(0, 0)
        assert (columns(page), neighbours(page), p.fits_the_screen(page)) == (6, upright, True)
        page.locator("[data-card]").first.press("ArrowDown")
        expect(page.locator("[data-card]").nth(1)).to_be_focused()
        expect(page.locator(":focus")).to_have_accessible_name("face down, row 2, column 1")
        p.reload(page)


def test_the_smallest_grid_still_fills_a_phone_that_has_been_turned(visit):
    page = visit("#pairs=2&seed=1&deck=animals")
    resize(page, 844, 390)
    area = sum(box["width"] * box["height"] for box in page.evaluate(BOXES))
    assert area / 844 / 390 >= SCREENS[844, 390]


def test_playing_cards_lie_in_four_columns_unless_a_sideways_phone_or_the_player_wants_more(visit):
    page = visit(stored=STILL, viewport={"width": 844, "height": 390})
    p.make_a_move(page)
    page.get_by_role("radio", name="12 pairs").check()
    assert (columns(page), p.fits_the_screen(page)) == (6, True)
    resize(page, 844, 500)
    assert (columns(page), p.fits_the_screen(page)) == (4, True)
    expect(page.locator("[data-more]")).to_have_count(0)
    resize(page, 844, 280)
    expect(page.locator("[data-more]")).to_have_count(1)
    for part in (p.button(page, "Undo"), page.locator("#status")):
        expect(part).to_be_in_viewport(ratio=1)
    resize(page, 844, 500)
    p.open_set_up(page)
    p.choose_rule(page, "To fill the screen")
    p.deal(page)
    assert (columns(page) > 4, p.fits_the_screen(page)) == (True, True)


def test_the_full_pack_fits_a_phone_and_tells_red_from_black(visit):
    page, cards = visit("#pairs=26&seed=1", stored=p.still(colours="four")), deal(26, 1)
    assert min(min(box["width"], box["height"]) for box in page.evaluate(BOXES)) >= 44
    assert (columns(page), p.fits_the_screen(page)) == (7, True)
    expect(page.locator("#status")).to_have_text("Colours must match too.")
    page.locator("[data-card]").first.focus()
    for key, place in (("Left", "1, column 2"), ("Down", "2, column 2"), ("Left", "2, column 1")):
        page.keyboard.press("Arrow" + key)
        expect(page.locator(":focus")).to_have_accessible_name("face down, row " + place)
    p.tap(page, cards.index("7D"), cards.index("7C"))
    expect(page.locator("#status")).to_contain_text("Red and black do not match.")
    inks = "(all) => all.map((face) => getComputedStyle(face).color).sort()"
    assert page.locator("[data-card=up] svg").evaluate_all(inks) == [
        "rgb(196, 38, 46)",
        "rgb(27, 34, 48)",
    ]


def test_names_and_scores_grow_with_the_screen(visit):
    page = visit(stored={"lineup:pairs": {"seats": [["person", "Mia"], ["person", "Sam"]]}})
    sizes = """[...document.querySelectorAll('#scores :is(.name, .score)')]
      .map((e) => parseFloat(getComputedStyle(e).fontSize))"""
    small = page.evaluate(sizes)
    resize(page, 1920, 1080)
    assert min(large / before for large, before in zip(page.evaluate(sizes), small)) > 1.4


def test_with_large_text_the_cards_still_begin_on_the_first_screen(visit):
    page = visit()
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert page.evaluate(BOXES)[0]["bottom"] < p.PHONE["height"]


def test_only_a_first_visit_offers_three_picture_decks(visit):
    page = visit()
    drawn = "(all) => all.map((use) => use.getBBox().width > 0)"
    assert page.locator("#offer use").evaluate_all(drawn) == [True] * 3
    p.button(page, "Animals").click()
    expect(page.locator("#status")).to_have_text("Deck: Animals.")
    expect(p.button(page, "Set-up")).to_have_accessible_name("Set-up Animals")
    expect(page.locator("#deck-sign .picture").first).to_be_visible()
    for _ in ("chosen", "and reloaded"):
        expect(page.locator("#offer")).to_be_hidden()
        p.reload(page)


def test_the_offer_goes_with_the_first_card_and_moves_no_other(visit):
    page = visit()
    before = page.evaluate(BOXES)
    p.tap(page, 0)
    expect(page.locator("#offer")).to_be_hidden()
    assert page.evaluate(BOXES)[1:] == before[1:]


def test_todays_deal_is_one_tap_away_until_it_is_played(visit):
    page = visit(stored=STILL)
    page.click("#today")
    expect(page.locator("#status")).to_contain_text("Daily deal")
    p.clear_grid(page)
    p.button(page, "Play again").click()
    expect(page.locator("#today")).to_be_hidden()


@pytest.mark.parametrize("noticed_by", ["the clock", "a tap"])
def test_an_untouched_daily_deal_left_overnight_becomes_todays(visit, noticed_by):
    page = visit(stored=STILL, timezone_id="UTC")
    page.clock.install(time=datetime.fromisoformat("2040-03-10T23:00Z"))
    p.reload(page)
    page.click("#today")
    expect(page.locator("#status")).to_have_text("Daily deal, 10 Mar 2040.")
    page.clock.set_system_time(datetime.fromisoformat("2040-03-11T07:00Z"))
    page.clock.run_for(20_000) if noticed_by == "the clock" else p.tap(page, 0)
    expect(page.locator("#status")).to_have_text("Daily deal, 11 Mar 2040.")
