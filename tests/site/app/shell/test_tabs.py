"""Several tabs, and the Back button."""

import pytest
from playwright.sync_api import expect

from tests.support import players as p
from tests.support.marks import long
from tests.support.players import GAME_PAGES, STILL


def everything(page):
    return page.evaluate("JSON.stringify([localStorage, sessionStorage])")


def come_back(page):
    if not p.come_back(page):
        pytest.skip("the browser dropped the page from its back-forward cache, as it may")


def erase(page):
    p.from_menu(page, "Back up")
    p.button(page, "Erase everything").click()
    p.button(page, "Yes, erase").click()


@pytest.mark.long
@pytest.mark.parametrize("way", ["link", "Back"])
def test_a_tab_that_comes_back_finds_its_game_further_on(visit, site, way):
    one = visit(stored=STILL)
    p.make_a_move(one)
    p.leave(one, site.url + "go-fish.html")
    two = p.second_tab(one, site.url)
    for _ in range(4):
        p.make_a_move(two)
    p.from_menu(two, "Daily deal")
    p.button(two, "Short").click()
    p.go(one, site.url) if way == "link" else come_back(one)
    p.wait_for(one, "turns.textContent == 5")


@pytest.mark.long
@pytest.mark.parametrize("path", GAME_PAGES)
def test_new_game_in_a_second_tab_does_not_lose_the_first_tabs_game(visit, site, path):
    one = visit(path, stored=STILL)
    p.make_a_move(one)
    two, game = p.second_tab(one, site.url + path), p.on_the_table(one)
    p.button(two, "New game").click()
    p.wait_for(one, "Object.keys(localStorage).some((key) => key.includes(':open:'))")
    later = one.context.new_page()
    one.close()
    two.close()
    p.go(later, site.url + path)
    assert p.on_the_table(later) == game


@pytest.mark.long
def test_every_closed_tabs_game_can_be_reached_and_no_finished_one(visit, site):
    first = visit(stored=STILL)
    tabs = [first] + [p.second_tab(first, site.url) for _ in range(3)]
    for turns, tab in enumerate(tabs, 1):
        for _ in range(turns):
            p.make_a_move(tab)
    p.clear_grid(tabs[3])
    page = first.context.new_page()
    for tab in tabs:
        tab.close()
    p.go(page, site.url)
    seen = []
    for _ in range(4):
        p.from_menu(page, "Back to your game")
        seen.append(p.numbers(page)[0])
    assert seen == ["1", "2", "3", "1"]
    p.from_menu(page, "Unfinished games")
    listed = page.locator("#game-list button")
    expect(listed).to_have_text(["6 pairs: 3 turns, 6 left", "6 pairs: 2 turns, 6 left"])
    listed.last.click()
    assert p.numbers(page)[0] == "2"


@pytest.mark.parametrize("way", ["open", long("reload"), "Back"])
def test_erase_holds_for_another_tab(visit, site, way):
    one = visit("go-fish.html", stored=STILL)
    p.seat(one, "Mia", "Easy")
    p.deal(one)
    p.make_a_move(one)
    if way != "open":
        p.leave(one, site.url + "help.html")
    erase(p.second_tab(one, site.url))
    if way != "open":
        come_back(one) if way == "Back" else p.go(one, site.url + "go-fish.html")
    p.wait_for(one, "document.querySelector('.mine .name').textContent == 'You'")
    one.evaluate("document.querySelector('[data-rank]').click()")
    assert "Mia" not in everything(one) + one.evaluate("document.querySelector('main').innerText")
