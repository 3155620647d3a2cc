"""A locked page leaves a child only the table and Play again."""

import json
import random

import pytest
from playwright.sync_api import expect

from tests.support import players as p
from tests.support.players import GAME_PAGES, STILL

LOCKED = p.still(lock="on")
FAMILY = {
    "people": [{"name": name, "colour": 0, "welcomed": True} for name in ("Mia", "Sam")],
    "deck:1": {"name": "Us", "time": 1, "items": [["a"], ["b"]]},
}
OF_THE_GAME = ("current:", "games:", "best:", "results:", "slips:", "wins:")
ALSO_OF_THE_GAME = ("device", "taught:", "forgotten:", "deals:", "tonight")
KEYS = ["Tab", "Shift+Tab", "Enter", "Space", "Escape", "ArrowLeft", "ArrowDown", "7", "a"]


def all_but_the_game(page):
    stored = page.evaluate("Object.entries(localStorage)")
    kept = {k: v for k, v in stored if not k[6:].startswith(OF_THE_GAME + ALSO_OF_THE_GAME)}
    return kept, page.url, page.locator("dialog[open]").count()


def is_locked(page):
    return not page.is_visible("#menu-button")


@pytest.mark.parametrize("path", GAME_PAGES)
def test_the_lock_leaves_only_the_table_in_every_tab_and_after_a_reload(visit, path):
    page = visit(path, stored=STILL)
    p.make_a_move(page)
    p.button(page, "New game").click()
    other = p.second_tab(page, page.url)
    p.open_set_up(other)
    p.from_menu(page, "Lock for a child")
    expect(other.locator("#set-up")).to_be_hidden()
    p.reload(page)
    controls = page.locator(":is(a, button, input):visible:not([data-card], [data-rank], .seat)")
    ids = controls.evaluate_all("(all) => all.map((e) => e.id)")
    assert set(ids) - {"hint"} == {"padlock", "lock-code"}
    page.locator("#new-game").dispatch_event("click")
    page.locator("#menu-button").dispatch_event("click")
    assert (page.is_visible("#menu"), p.fits_the_screen(page)) == (False, True)


@pytest.mark.parametrize("way", ["mouse", "key"])
def test_only_holding_for_three_seconds_unlocks(visit, way):
    page = visit(stored=LOCKED, held_clock=True)
    page.mouse.move(*p.middle_of(page.locator("#padlock")))
    page.focus("#padlock")
    hand, what = (page.mouse, ()) if way == "mouse" else (page.keyboard, ("Enter",))
    for _ in range(2):
        hand.down(*what)
        page.clock.run_for(2900)
        hand.up(*what)
        page.clock.run_for(200)
        assert is_locked(page)
        expect(page.locator("#lock-note")).to_contain_text("hold the padlock for three seconds")
    hand.down(*what)
    page.clock.run_for(3050)
    hand.up(*what)
    assert (is_locked(page), page.locator("dialog[open]").count()) == (False, 0)
    assert "lock" not in p.stored(page, "chosen:settings")


def test_a_screen_reader_is_given_a_code_to_type(visit):
    page = visit("go-fish.html", stored=LOCKED)
    page.get_by_role("textbox", name="To unlock, type 7294").focus()
    page.keyboard.type("1729")
    assert is_locked(page)
    page.keyboard.type("4")
    expect(p.button(page, "Menu")).to_be_focused()


@pytest.mark.long
@pytest.mark.parametrize("path", GAME_PAGES)
def test_two_thousand_random_inputs_change_nothing_but_the_game(visit, path):
    little = {
        "lineup:pairs": {"seats": [["person", "Mia"]]},
        "lineup:gofish": {"seats": [["person", "Mia"], ["easy", ""]]},
        "chosen:pairs": {"pairs": 2},
        "chosen:gofish": {"ranks": 7, "hand_size": 5},
    }
    page, rng = visit(path, stored=LOCKED | FAMILY | little, has_touch=True), random.Random(1)
    before, seats = all_but_the_game(page), p.stored(page, "lineup:gofish")["seats"]
    for _ in range(100):
        for _ in range(20):
            if rng.random() < 0.3:
                page.keyboard.press(rng.choice(KEYS))
            else:
                page.touchscreen.tap(rng.random() * 374, rng.random() * 666)
        page.evaluate("document.getElementById('summary')?.removeAttribute('data-just-won')")
    assert (all_but_the_game(page), is_locked(page)) == (before, True)
    assert p.stored(page, "lineup:gofish")["seats"] == seats
    assert json.dumps(page.evaluate("Object.keys(localStorage)")).count(":done:") > 1


def test_the_finger_that_unlocks_does_not_open_the_menu(visit):
    page = visit(stored=LOCKED, has_touch=True, held_clock=True)
    hands, (x, y) = page.context.new_cdp_session(page), p.middle_of(page.locator("#padlock"))
    for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
        hands.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        page.wait_for_timeout(100)
        page.clock.run_for(3100)
    assert (is_locked(page), page.is_visible("#menu")) == (False, False)


def test_help_has_no_way_to_another_language_while_locked(visit):
    expect(visit("help.html", stored=LOCKED).locator("#language-button")).to_be_hidden()


def test_a_tap_cannot_skip_the_first_moment_of_a_win(visit):
    page = visit("#pairs=2&seed=1", stored=LOCKED, held_clock=True)
    p.clear_grid(page)
    for wait, is_over in ((1400, True), (400, False)):
        page.clock.run_for(wait)
        page.mouse.click(*p.middle_of(p.button(page, "Play again")))
        assert page.is_visible("#result") == is_over


def test_only_a_locked_table_stays_put_for_a_pinch_and_for_back(visit, site):
    page = visit("help.html", stored=STILL, has_touch=True, is_mobile=True)
    p.go(page, site.url)
    hands = page.context.new_cdp_session(page)

    def zoom_after_a_pinch():
        for kind, apart in [("touchStart", 20), *[("touchMove", n) for n in range(30, 120, 20)]]:
            points = [{"x": 187 + side * apart, "y": 300, "id": side + 1} for side in (-1, 1)]
            hands.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        hands.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        p.after_frame(page)
        return page.evaluate("visualViewport.scale")

    p.from_menu(page, "Lock for a child")
    assert zoom_after_a_pinch() == 1
    page.evaluate("window.pops = 0, addEventListener('popstate', () => pops++)")
    for backs in (1, 2, 3):
        page.evaluate("history.back()")
        p.wait_for(page, f"pops === {2 * backs}")
    page.focus("#lock-code")
    page.keyboard.type("7294")
    assert zoom_after_a_pinch() > 1
    page.evaluate("history.back()")
    page.wait_for_url("**/help.html", wait_until="commit")
