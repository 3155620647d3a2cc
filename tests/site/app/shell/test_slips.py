"""One slip never costs a game."""

import pytest
from playwright.sync_api import expect

from tests.support import players as p
from tests.support.marks import long
from tests.support.players import GAME_PAGES, STILL

TOUCH = {"has_touch": True, "is_mobile": True}
SETTINGS = "Object.keys(localStorage).filter((key) => key.includes('settings'))"
# A point in the box where the open sheet has a choice that would change something.
OVER_A_CHOICE = """(box) => {
  for (let y = box.y + 4; y < box.y + box.height - 4; y += 2) {
    for (let x = box.x + box.width - 9; x > box.x + 9; x -= 10) {
      const under = [y - 4, y + 4].map((each) => document.elementFromPoint(x, each));
      if (under.every((each) => each.matches('input:not(:checked)'))) return [x, y];
    }
  }
}"""


def new_game(page):
    p.button(page, "New game").click()


def arrow_along_the_sizes(page):
    page.get_by_role("radio", name="6 pairs").focus()
    for _ in range(2):
        page.keyboard.press("ArrowRight")
    expect(page.get_by_role("radio", name="12 pairs")).to_be_focused()


def deal_to_two_people(page):
    p.seat(page, "Mia", "Sam")
    p.deal(page)


@pytest.mark.parametrize(
    ("path", "slip"),
    [("", arrow_along_the_sizes)]
    + [(path, new_game) for path in GAME_PAGES]
    + [long(path, deal_to_two_people) for path in GAME_PAGES],
)
def test_undo_brings_the_game_back_after_a_reload_too(visit, path, slip):
    page = visit(path, stored=STILL)
    expect(p.button(page, "Undo")).to_be_hidden()
    p.make_a_move(page)
    before = p.on_the_table(page)
    slip(page)
    assert p.on_the_table(page) != before
    expect(p.button(page, "Undo")).to_be_in_viewport()
    p.reload(page)
    p.button(page, "Undo").click()
    assert p.on_the_table(page) == before
    expect(p.button(page, "Undo")).to_be_hidden()
    assert page.evaluate("document.activeElement.matches('[data-card], [data-rank]')")


@pytest.mark.parametrize("path", GAME_PAGES)
def test_after_deal_the_focus_is_on_the_cards(visit, path):
    page = visit(path, stored=STILL)
    p.open_set_up(page)
    p.deal(page)
    assert page.evaluate("document.activeElement.matches('[data-card], [data-rank]')")


@pytest.mark.parametrize("options", [{}, TOUCH], ids=["mouse", "touch"])
def test_drumming_on_settings_in_the_menu_changes_no_setting(visit, options):
    page = visit(**options)
    hands = page.context.new_cdp_session(page)
    p.button(page, "Menu").press("Enter")
    box = p.button(page, "Settings").bounding_box()
    p.button(page, "Settings").press("Enter")
    x, y = page.evaluate(OVER_A_CHOICE, box)
    page.keyboard.press("Escape")
    p.button(page, "Menu").press("Enter")
    p.drum(hands, x, y, 3, touch=bool(options))
    expect(page.locator("#settings")).to_be_visible()
    assert page.evaluate(SETTINGS) == []
    page.wait_for_timeout(900)
    p.drum(hands, x, y, 1, touch=bool(options))
    p.wait_for(page, SETTINGS + ".length")


def test_a_double_tap_on_the_menu_button_leaves_the_menu_open(visit):
    page = visit()
    page.mouse.dblclick(*p.middle_of(p.button(page, "Menu")))
    expect(page.locator("#menu")).to_be_visible()


@pytest.mark.parametrize("where", ["reload", "new tab", "no hint"])
def test_a_tap_while_a_game_is_being_found_costs_nothing(visit, site, where):
    page = visit(stored=STILL)
    p.tap(page, 0)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    site.faults["micropython"] = "hold"
    if where != "reload":
        page = page.context.new_page()
    page.goto(site.url, wait_until="commit")
    expect(page.locator("#status")).to_have_text("Finding your game…")
    if where == "no hint":  # Python must ignore the taps even if the page took them
        page.evaluate("delete document.documentElement.dataset.resuming")
    p.tap(page, 5, 6)
    site.release.set()
    p.wait_until_ready(page)
    assert (p.states(page), p.numbers(page)[0]) == (["up"] + ["down"] * 11, "0")


@pytest.mark.parametrize("path", GAME_PAGES)
def test_a_huge_link_is_refused_and_an_ordinary_game_dealt(visit, path):
    page = visit(path + "#seed=1&" + "x" * 1_500_000)
    expect(page.locator("#notice")).to_contain_text("longer than 100,000 characters")
    assert page.evaluate("location.hash") == ""
    assert page.locator("[data-card], [data-rank]").count()


@pytest.mark.parametrize("options", [{}, TOUCH], ids=["mouse", "touch"])
def test_a_double_tap_on_the_second_card_of_a_miss_is_one_tap(visit, options):
    page = visit(stored=STILL, **options)
    hands, pairs = page.context.new_cdp_session(page), p.pairs_on(page)
    p.tap(page, pairs[0][0], touch=bool(options))
    x, y = p.middle_of(page.locator("[data-card]").nth(pairs[1][0]))
    p.drum(hands, x, y, 2, touch=bool(options))
    p.after_frame(page)
    assert p.states(page).count("up") == 2
    page.wait_for_timeout(900)
    p.drum(hands, x, y, 1, touch=bool(options))
    expect(page.locator("[data-card=up]")).to_have_count(0)
