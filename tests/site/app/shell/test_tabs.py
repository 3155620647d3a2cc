"""Several tabs, the Back button, and a tab that still runs the first release."""

import json

import pytest
from playwright.sync_api import expect

from tests.support import players as p
from tests.support.marks import long
from tests.support.players import GAME_PAGES, STILL
from tests.support.releases import first_release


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


@pytest.mark.long
def test_a_tab_of_the_first_release_and_a_new_one_lose_nothing_of_each_others(visit, site, built):
    site.files = first_release()
    old = visit(stored=STILL, ready=False)
    p.wait_until_ready(old, late=False)
    p.make_a_move(old)
    site.files = built
    new = p.second_tab(old, site.url + "?new")
    assert p.on_the_table(new) == p.on_the_table(old)
    p.make_a_move(new)
    expect(old.locator("#turns")).to_have_text("2")

    p.seat(new, "Mia", "Sam")
    p.deal(new)
    p.clear_grid(new)
    p.from_menu(new, "Settings")
    new.get_by_role("group", name="Big cards").get_by_role("radio", name="On").check()
    new.keyboard.press("Escape")
    p.button(new, "Play again").click()
    p.tap(new, 0)
    saved = p.stored(new, "game:pairs") | {"key": 5, "options": {"from_a_later_release": 1}}
    new.evaluate(
        "(text) => localStorage['pairs:open:pairs:5'] = text",
        json.dumps({"version": 1, "value": {"time": 1, "game": saved}}),
    )
    ours = {
        "people",
        "wins:pairs:Mia",
        "choice:settings:big",
        "open:pairs:5",
        f"open:pairs:{p.stored(new, 'game:pairs')['key']}",
    }

    def new_data():
        values = {name: p.stored(new, name) for name in ours}
        return {name: value["game"] if "open" in name else value for name, value in values.items()}

    before = new_data()
    assert all(before.values())

    p.from_menu(old, "Settings")
    old.get_by_role("radio", name="Dark").check()
    old.keyboard.press("Escape")
    p.tap(old, 0)  # it is still showing the other tab's miss
    p.clear_grid(old)
    p.button(old, "Play again").click()
    expect(old.locator("#scores")).to_contain_text("Mia")
    expect(new.locator("html")).to_have_attribute("data-theme", "dark")
    p.reload(new)
    assert new_data() == before
    assert p.states(new).count("up") == 1
    p.from_menu(new, "Progress")
    expect(new.locator("#progress")).to_contain_text("1 game, best 8")
    expect(new.get_by_role("link", name="6 pairs: 8 turns")).to_be_visible()
    new.keyboard.press("Escape")
    erase(new)
    assert "Mia" not in everything(new)
