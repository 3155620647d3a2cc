"""One slip never costs a game."""

import pytest
from playwright.sync_api import expect

from tests.support import players as p
from tests.support.players import GAME_PAGES, STILL

TOUCH = {"has_touch": True, "is_mobile": True}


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
    + [(path, slip) for path in GAME_PAGES for slip in (new_game, deal_to_two_people)],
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
    p.from_menu(page, "Players")
    p.deal(page)
    assert page.evaluate("document.activeElement.matches('[data-card], [data-rank]')")


@pytest.mark.parametrize("options", [{}, TOUCH], ids=["mouse", "touch"])
def test_drumming_on_a_menu_item_presses_nothing_in_its_sheet(visit, options):
    page = visit(**options)
    hands = page.context.new_cdp_session(page)
    covered = set()
    for number, item in enumerate(("Settings", "Players", "Back up", "Daily deal")):
        p.button(page, "Menu").press("Enter")
        box = page.locator("#menu").get_by_role("button", name=item).bounding_box()
        x, y = box["x"] + 50 + 60 * number, box["y"] + 20
        before = page.evaluate("JSON.stringify(localStorage)")
        p.drum(hands, x, y, 3, touch=bool(options))
        covered.add(page.evaluate("([x, y]) => document.elementFromPoint(x, y).tagName", [x, y]))
        assert page.locator("dialog[open]").count() == 1
        assert item.split()[0] in page.inner_text("dialog[open] h2")
        assert page.evaluate("JSON.stringify(localStorage)") == before
        page.keyboard.press("Escape")
    assert {"INPUT", "BUTTON"} <= covered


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
    if where == "no hint":  # Python has the last word, whatever was painted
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
