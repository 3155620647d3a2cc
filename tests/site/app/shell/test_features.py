"""A feature is imported on its first use, and whatever wants it too soon waits for it."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import players as p
from tests.support.players import STILL

# Notes each module that MicroPython reads from its disk from now on.
WATCH_IMPORTS = """() => {
  window.imported = [];
  const {open} = Module.FS;
  Module.FS.open = (path, flags, ...more) => {
    if (flags % 4 === 0) imported.push(`${path}`);
    return open.call(Module.FS, path, flags, ...more);
  };
}"""


def before_the_features(visit, site, path="", stored=None):
    site.faults["late-"] = "hold"
    page = visit(path, ready=False, stored=STILL | (stored or {}))
    p.wait_until_ready(page, late=False)
    return page


def imported(page):
    return " ".join(page.evaluate("imported.splice(0)"))


def test_a_feature_is_imported_when_it_is_first_used_and_no_other_with_it(visit, site):
    page = before_the_features(visit, site)
    page.evaluate(WATCH_IMPORTS)
    site.release.set()
    p.wait_until_ready(page)
    p.make_a_move(page)
    assert imported(page) == ""
    for use, wanted, unwanted in (
        (lambda: p.from_menu(page, "Settings"), "sheets/settings", "decks/"),
        (lambda: p.open_set_up(page), "decks/gallery", "decks/hand_in"),
    ):
        page.keyboard.press("Escape")
        use()
        modules = imported(page)
        assert (wanted in modules, unwanted in modules) == (True, False), modules


@pytest.mark.parametrize("path", p.GAME_PAGES)
def test_a_decks_link_plays_without_the_features_and_fetches_beside_the_interpreter(
    visit, site, built, path
):
    [features] = [name for name in built if re.fullmatch(r"late-\w+\.tar\.gz", name)]
    site.faults[features] = site.faults["micropython"] = "hold"
    page = visit(path + "#deck=animals", ready=False, stored=STILL)
    fetched = "performance.getEntriesByType('resource').map(({name}) => name).join()"
    p.wait_for(page, f"['late-decks', 'built-in'].every((name) => {fetched}.includes(name))")
    del site.faults["micropython"]
    p.wait_until_ready(page, late=False)
    if not path:
        p.tap(page, 0)
    expect(page.locator("main :is(#grid, #hand) .picture").first).to_be_attached()


def test_a_deal_waits_for_its_deck_and_says_so(visit, site):
    page = before_the_features(visit, site)
    p.button(page, "Food").click()
    expect(page.locator("#notice")).to_contain_text("Nothing is lost")
    site.release.set()
    expect(page.locator("#status")).to_have_text("Deck: Food.")
    expect(page.locator("#notice")).to_be_hidden()


@pytest.mark.parametrize("path", ["?deck#pairs=6&seed=1&from=deck-review", "#mydeck"])
def test_an_address_that_only_mentions_a_feature_does_not_wait_for_it(visit, site, path):
    page = before_the_features(visit, site, path)
    p.tap(page, 0)
    assert p.states(page)[0] == "up"


def test_dates_and_lists_are_in_the_language_however_late_its_file_comes(visit, site):
    site.faults["languages-"] = "hold"
    page = visit("?lang=uk", ready=False)
    p.wait_for(page, "'host' in window && Boolean(window.host)")
    assert page.get_attribute("html", "lang") == "en"
    site.release.set()
    p.wait_until_ready(page)
    page.click("#menu-button")
    page.click("[data-do=daily]")
    today = page.evaluate(
        "new Date().toLocaleDateString('uk', {day: 'numeric', month: 'short', year: 'numeric'})"
    )
    expect(page.locator("#daily-date")).to_have_text(today)
    page.keyboard.press("Escape")
    p.open_set_up(page)
    page.click("[data-do=add-seat][value=easy]")
    expect(page.locator("#players-said")).to_contain_text(" і ")


def test_an_input_that_needs_a_feature_waits_whole_and_runs_once(visit, site):
    page = before_the_features(
        visit, site, stored={"lineup:pairs": {"seats": [["person", ""]] * 2}}
    )
    dealt = p.stored(page, "deals:pairs")
    page.evaluate("location.hash = 'deck=food'")
    expect(page.locator("#notice")).to_contain_text("Nothing is lost")
    assert p.stored(page, "deals:pairs") == dealt
    site.release.set()
    expect(page.locator("#deck-name")).to_have_text("Food")
    assert p.stored(page, "deals:pairs") == dealt + 1
