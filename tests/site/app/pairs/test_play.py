"""Pairs for one, in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from pairs_core.pairs import deal
from pairs_core.text import card_name
from tests.support import players as p
from tests.support.marks import long
from tests.support.players import DESKTOP, PHONE, STILL

FOCUSED_CARD = "[...document.querySelectorAll('[data-card]')].indexOf(document.activeElement)"


def choose_grid(page, pairs):
    page.get_by_role("radio", name=f"{pairs} pairs").check()


@pytest.mark.parametrize("pairs", [6, long(8), long(12)])
def test_a_whole_game_by_touch(visit, pairs):
    page = visit(has_touch=True, is_mobile=True, reduced_motion="no-preference", stored=STILL)
    choose_grid(page, pairs)
    assert p.numbers(page) == ("0", str(pairs), "–")
    p.play_pairs(page, touch=True)
    turns, left, best = p.numbers(page)
    assert (left, best) == ("0", turns)
    expect(page.locator("[data-result]")).to_contain_text(f"{turns} turns")
    expect(page.locator("[data-result]")).to_contain_text("new best")
    assert p.states(page) == ["matched"] * 2 * pairs
    page.wait_for_timeout(400)  # any sooner, and it could be half of a double tap
    p.button(page, "Play again").tap()
    assert p.numbers(page) == ("0", str(pairs), turns)
    expect(page.locator("[data-result]")).to_be_hidden()


def test_a_whole_game_by_keyboard_never_loses_focus(visit):
    page = visit(stored=STILL)
    for _ in range(10):
        page.keyboard.press("Tab")
    assert page.evaluate(FOCUSED_CARD) == 0
    for goal in p.remembering_player(lambda: page.evaluate(p.CARDS)):
        while (at := page.evaluate(FOCUSED_CARD)) != goal:
            assert at >= 0
            across = "ArrowRight" if goal > at else "ArrowLeft"
            down = "ArrowDown" if goal > at else "ArrowUp"
            page.keyboard.press(across if at // 4 == goal // 4 else down)
        page.keyboard.press("Space")
    expect(page.locator("[data-result]")).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert p.states(page) == ["down"] * 12
    assert page.evaluate(FOCUSED_CARD) >= 0


def test_arrows_stop_at_the_edges_and_do_not_skip_matched_cards(visit):
    page = visit()
    first = p.pairs_on(page)[0]
    p.tap(page, *reversed(first))
    visited = []
    for key in ["Left", "Up", "Right", "Left"] + ["Right"] * 4 + ["Down"] * 3:
        page.keyboard.press("Arrow" + key)
        visited.append(page.evaluate(FOCUSED_CARD))
    assert visited == [0, 0, 1, 0, 1, 2, 3, 3, 7, 11, 11]
    assert page.locator("[data-card][tabindex='0']").count() == 1


def test_input_in_the_pause_turns_the_cards_back_and_nothing_else(visit):
    page = visit(stored=STILL)
    for turns, how in enumerate(["third card", "felt", "Enter", "Space", "Enter off the grid"], 1):
        p.miss(page)
        assert p.states(page).count("up") == 2, how
        if how == "third card":
            p.tap(page, 0)
        elif how == "felt":
            page.mouse.click(5, 170)
        else:
            if "off" in how:
                page.evaluate("document.activeElement.blur()")
            page.keyboard.press(how.split()[0])
        assert p.states(page) == ["down"] * 12, how
        assert p.numbers(page)[:2] == (str(turns), "6"), how


def test_the_pause_ends_by_itself_and_a_stale_timer_does_nothing(visit):
    page = visit(held_clock=True)
    p.miss(page)
    page.clock.run_for(1100)
    assert p.states(page).count("up") == 2
    p.tap(page, 0)
    p.miss(page)
    page.clock.run_for(1100)
    assert p.states(page).count("up") == 2
    page.clock.run_for(150)
    assert p.states(page) == ["down"] * 12


def test_tapping_one_card_twice_leaves_it_up(visit):
    page = visit()
    p.tap(page, 3, 3)
    assert p.states(page).count("up") == 1
    assert p.numbers(page)[0] == "0"


def test_a_held_key_counts_once(visit):
    page = visit(stored=STILL)
    pairs = p.pairs_on(page)
    for key in ("Enter", "Space"):
        p.tap(page, pairs[0][0])
        page.locator("[data-card]").nth(pairs[1][0]).focus()
        for _ in range(4):
            page.keyboard.down(key)
        page.keyboard.up(key)
        assert p.states(page).count("up") == 2, key
        p.go_on(page)


def test_new_game_and_the_grid_choice_do_their_job_in_the_pause(visit):
    page = visit(stored=STILL)
    p.tap(page, *p.pairs_on(page)[0])
    p.miss(page)
    p.button(page, "New game").click()
    assert (p.numbers(page)[:2], p.states(page)) == (("0", "6"), ["down"] * 12)
    p.miss(page)
    choose_grid(page, 8)
    assert (p.numbers(page)[:2], p.states(page)) == (("0", "8"), ["down"] * 16)


def test_a_face_down_card_gives_nothing_away(visit):
    page = visit(stored=STILL)

    def markup():
        return re.sub(r' tabindex="-?\d"', "", page.inner_html("#grid"))

    fresh = markup()
    p.miss(page)
    seen = [label.split(",")[0] for state, label in page.evaluate(p.CARDS) if state == "up"]
    p.tap(page, 0)
    assert markup() == fresh
    assert not any(name in page.content().lower() for name in seen)
    p.clear_grid(page)
    p.button(page, "New game").click()
    assert markup() == fresh


@pytest.mark.parametrize("viewport", [PHONE, long(DESKTOP)])
def test_all_backs_look_the_same(visit, viewport):
    page = visit(viewport=viewport)
    assert len({card.screenshot() for card in page.locator("[data-card]").all()}) == 1


@pytest.mark.parametrize(("viewport", "least"), [(PHONE, 44), long(DESKTOP, 70)])
def test_every_grid_fits_the_screen_with_its_controls_above(visit, viewport, least):
    page = visit(viewport=viewport)
    for pairs in (8, 12, 6):
        choose_grid(page, pairs)
        for side in (least, 24):  # the result takes some of the finished cards' room
            boxes = [card.bounding_box() for card in page.locator("[data-card]").all()]
            assert min(min(box["width"], box["height"]) for box in boxes) >= side
            assert len({box["x"] for box in boxes}) == 4
            assert p.button(page, "New game").bounding_box()["y"] + 44 <= boxes[0]["y"]
            assert p.fits_the_screen(page)
            p.clear_grid(page)
            p.wait_for(
                page, "!document.querySelector('main').getAnimations({subtree: true}).length"
            )


@pytest.mark.parametrize(("width", "height"), [(320, 568), long(360, 640)])
def test_the_long_grid_and_undo_fit_a_small_phone(visit, width, height):
    page = visit(viewport={"width": width, "height": height}, stored=STILL)
    p.make_a_move(page)
    choose_grid(page, 12)
    expect(p.button(page, "Undo")).to_be_in_viewport(ratio=1)
    assert p.fits_the_screen(page)


def test_a_double_tap_on_the_last_card_does_not_dismiss_the_result(visit):
    page = visit("#pairs=12&seed=1")
    pairs = p.pairs_on(page)
    last = next(pair for pair in pairs if 20 in pair)
    for pair in [pair for pair in pairs if pair != last] + [[sum(last) - 20]]:
        p.tap(page, *pair)
    box = page.locator("[data-card]").nth(20).bounding_box()
    point = box["x"] + 20, box["y"] + box["height"] - 8
    page.mouse.dblclick(*point)
    button_at = "([x, y]) => document.elementFromPoint(x, y).closest('button').textContent"
    assert page.evaluate(button_at, point) == "Play again"
    assert p.numbers(page)[:2] == ("12", "0")


def test_a_short_screen_scrolls(visit):
    page = visit("#pairs=12&seed=1", viewport={"width": 375, "height": 400})
    assert page.evaluate("document.documentElement.scrollHeight") > 400
    p.clear_grid(page)
    expect(page.locator("[data-result]")).to_be_in_viewport()


def test_best_is_kept_for_each_size_and_only_beaten_by_fewer_turns(visit):
    page = visit(stored=STILL)
    results = []
    for misses in (2, 3, 2, 0):
        p.clear_grid(page, misses)
        results.append((p.numbers(page)[2], page.text_content("#result-title")))
        p.button(page, "New game").click()
    assert results == [
        ("8", "A new best!"),
        ("8", "Well played!"),
        ("8", "Excellent!"),
        ("6", "A perfect score, and a new best!"),
    ]
    choose_grid(page, 8)
    assert p.numbers(page)[2] == "–"
    choose_grid(page, 6)
    p.reload(page)
    assert p.numbers(page)[2] == "6"


def test_every_flip_is_announced_once_and_in_order(visit):
    page = visit("#pairs=6&seed=1", stored=STILL)
    cards = deal(6, 1)
    (a, b), (c, _), (d, _) = p.pair_positions(cards)[:3]
    p.tap(page, a, b, c, d)
    names = [card_name(cards[position]) for position in (a, b, c, d)]
    endings = [".", ". A match! 5 pairs left.", ".", ". No match."]
    assert p.announced(page) == [name + ending for name, ending in zip(names, endings)]
    assert page.evaluate(p.CARDS)[a][1] == f"{names[0].lower()}, matched, row 1, column 1"
