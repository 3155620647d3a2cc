"""The browser's Back closes the top sheet, and leaves the page only when none is open."""

import pytest
from playwright.sync_api import expect

from tests.support import players as p
from tests.support.players import GAME_PAGES, STILL


def back(page):
    page.evaluate("history.back()")


@pytest.mark.parametrize("path", GAME_PAGES)
def test_back_closes_one_sheet_at_a_time_and_keeps_the_game(visit, site, path):
    page = visit("help.html", stored=STILL)
    p.go(page, site.url + path)
    p.make_a_move(page)
    before = p.on_the_table(page)
    p.open_set_up(page)
    page.locator("[data-do=change-avatar]").first.click()
    for left_open in (1, 0):
        back(page)
        expect(page.locator("dialog[open]")).to_have_count(left_open)
    assert p.on_the_table(page) == before
    back(page)
    page.wait_for_url("**/help.html", wait_until="commit")


def test_sheets_that_were_closed_in_other_ways_cost_no_extra_back(visit, site):
    page = visit("help.html")
    p.go(page, site.url)
    for _ in range(3):
        p.from_menu(page, "Settings")
        page.keyboard.press("Escape")
    back(page)
    page.wait_for_url("**/help.html", wait_until="commit")


def test_back_does_not_bring_back_a_link_that_was_left(visit):
    page = visit("#pairs=8&seed=1", stored=STILL)
    p.open_set_up(page)
    p.deal(page)
    dealt = p.pairs_on(page)
    p.button(page, "Menu").click()
    back(page)
    expect(page.locator("#menu")).to_be_hidden()
    assert (p.pairs_on(page), page.evaluate("location.hash")) == (dealt, "")


def test_back_closes_the_list_of_languages_in_help(visit):
    page = visit("help.html")
    page.click("[data-do=languages]")
    back(page)
    expect(page.locator("#chooser")).to_be_hidden()
    assert page.url.endswith("help.html")
