"""Whole games with nothing but one switch, or two."""

import random
from itertools import chain

import pytest
from playwright.sync_api import expect

from tests.site.app.shell.telling.test_speech import LISTENING
from tests.support import players as p
from tests.support.marks import long
from tests.support.players import STILL

LIT = "[...document.querySelectorAll('[data-card]')].findIndex((c) => 'scanned' in c.dataset)"


class Player:
    """`move` gets the highlight one step on, and `choose` presses the switch that chooses."""

    def __init__(self, visit, switches, path="", fragment=""):
        self.page = visit(f"{path}?switches={switches}{fragment}", stored=STILL, held_clock=True)
        self.switches, self.ways = switches, 0

    def move(self):
        self.page.clock.run_for(2000)
        if self.switches == 2:
            self.page.keyboard.press("Space")

    def choose(self):
        self.page.clock.run_for(450)
        self.ways += 1
        way = "Enter" if self.switches == 2 else ("Enter", "Space", "tap")[self.ways % 3]
        self.page.mouse.click(190, 400) if way == "tap" else self.page.keyboard.press(way)

    def play_again(self):
        expect(self.page.locator("[data-result]")).to_be_visible()
        self.choose()  # one press too many must not dismiss the win
        self.move()
        expect(p.button(self.page, "Play again")).to_be_focused()
        self.choose()
        expect(self.page.locator("[data-result]")).to_be_hidden()


@pytest.mark.parametrize("switches", [1, 2])
@pytest.mark.parametrize("play", ["hidden", "open"])
def test_a_whole_game_of_pairs(visit, switches, play):
    player = Player(visit, switches, fragment=f"#pairs=4&seed=1&play={play}")
    page, pairs = player.page, p.pairs_on(player.page)
    for step, goal in enumerate([pairs[0][0], pairs[1][0], *chain(*pairs[::-1])]):
        if step == 2 and play == "hidden":
            player.choose()  # ends the pause
        for _ in range(9):
            if (lit := page.evaluate(LIT)) == goal:
                break
            assert lit < 0 or p.states(page)[lit] in ("down", "open")
            player.move()
        expect(page.locator("[data-card]").nth(goal)).to_be_focused()
        player.choose()
    assert p.numbers(page)[:2] == ("5", "0")
    player.play_again()


@pytest.mark.parametrize("switches", [1, 2])
@pytest.mark.parametrize("seats", [long("person-easy"), "person-easy-person"])
def test_a_whole_game_of_go_fish(visit, switches, seats):
    player = Player(visit, switches, "go-fish.html", f"#seats={seats}&ranks=7&seed=3")
    page, rng = player.page, random.Random(1)
    for _ in range(600):
        if page.is_visible("[data-result]"):
            break
        if not page.locator("[data-waiting], [data-target][data-scanned]").count():
            for _ in range(rng.choice((1, 1, 2))):
                player.move()
        player.choose()
    player.play_again()


def test_the_address_turns_switch_access_on_for_later_visits_too(visit):
    page = visit("?switches=2", stored=STILL)
    p.reload(page)
    page.keyboard.press("Space")
    assert ("switches" in page.url, page.evaluate(LIT)) == (False, 0)


def test_the_highlight_is_bold_and_wraps_round(visit):
    player = Player(visit, 2, fragment="#pairs=2&seed=1")
    page, visited = player.page, []
    for _ in range(6):
        player.move()
        visited.append(page.evaluate(LIT))
    assert (visited, p.states(page)) == ([0, 1, 2, 3, 0, 1], ["down"] * 4)
    width = page.locator("[data-scanned]").evaluate("(e) => getComputedStyle(e).outlineWidth")
    assert float(width.removesuffix("px")) >= 7


@pytest.mark.parametrize("how", ["held", "bouncing"])
def test_a_held_or_bouncing_switch_counts_once(visit, how):
    page = Player(visit, 2).page

    def press(key):
        page.clock.run_for(1000)
        page.keyboard.down(key)
        for _ in range(20):
            page.clock.run_for(30)
            if how == "bouncing":
                page.keyboard.up(key)
            page.keyboard.down(key)
        page.keyboard.up(key)

    for key in ("Space", "Enter", "Space"):
        press(key)
    assert page.evaluate(LIT) == 1
    press("Enter")
    assert p.states(page).count("down") == 10


def test_a_helper_sets_the_pace_and_can_still_use_the_menu(visit):
    page = Player(visit, 1).page
    assert "switches" not in page.url
    p.from_menu(page, "Settings")
    page.get_by_role("group", name="Seconds").get_by_role("radio", name="5").check()
    page.keyboard.press("Escape")
    p.wait_for(page, "!document.querySelector('dialog[open]')")
    page.wait_for_timeout(100)  # for the sheet's "close" event
    visited = []
    for wait in (4900, 200, 4800, 200):
        page.clock.run_for(wait)
        visited.append(page.evaluate(LIT))
    assert visited == [-1, visited[1], visited[1], visited[1] + 1]
    p.from_menu(page, "Settings")
    page.get_by_role("group", name="Switch access").get_by_role("radio", name="Off").check()
    page.keyboard.press("Escape")
    p.tap(page, 5)
    assert (page.evaluate(LIT), p.states(page)[5]) == (-1, "up")


def test_presses_that_come_too_soon_do_not_hold_the_highlight_back(visit):
    player = Player(visit, 1)
    for _ in range(8):
        player.page.clock.run_for(1050)
        player.choose()
    assert p.numbers(player.page)[0] != "0"


def test_nothing_is_highlighted_in_a_computers_turn(visit):
    setup = {"lineup:pairs": {"seats": [["person", ""], ["easy", ""]]}, "deals:pairs": 1}
    page = visit("?switches=2", stored=STILL | setup)
    page.keyboard.press("Space")
    assert page.evaluate(LIT) == -1


def test_a_switch_never_presses_the_padlock(visit):
    page = Player(visit, 2).page
    p.from_menu(page, "Lock for a child")
    page.keyboard.press("Space")
    page.click("#padlock")
    page.keyboard.down("Enter")
    page.clock.run_for(4000)
    assert (p.states(page).count("up"), page.is_visible("#padlock")) == (1, True)


def test_one_switch_reaches_share_a_tap_means_its_button_and_a_mouse_unlocks(visit):
    player = Player(visit, 1, fragment="#pairs=2&seed=1")
    page = player.page
    page.evaluate("navigator.share = async () => void shares++, window.shares = 0")
    for goal in chain(*p.pairs_on(page)):
        while page.evaluate(LIT) != goal:
            player.move()
        player.choose()
    player.move()
    expect(p.button(page, "Play again")).to_be_focused()
    p.button(page, "Share").click()
    for _ in range(page.locator("#result button:visible").count()):
        if not page.locator("[data-do=share][data-scanned]").count():
            player.move()
    player.choose()
    assert (page.evaluate("shares"), page.is_visible("#result")) == (2, True)
    p.from_menu(page, "Lock for a child")
    page.mouse.move(*p.middle_of(page.locator("#padlock")))
    page.mouse.down()
    page.clock.run_for(3100)
    expect(page.locator("#menu-button")).to_be_visible()


def test_a_switch_opens_the_review_and_finds_its_way_out(visit):
    page = visit("#pairs=6&seed=1", stored=p.still(switches="2"), held_clock=True)
    p.clear_grid(page, misses=3)
    for goal, is_open in (("[data-do=review]", True), ("#review [data-do=close]", False)):
        for _ in range(6):
            if not page.locator(f"{goal}[data-scanned]").count():
                page.clock.run_for(500)
                page.keyboard.press("Space")
        page.keyboard.press("Enter")
        expect(page.locator("#review")).to_be_visible(visible=is_open)
    expect(page.locator("#result")).to_be_visible()


def test_scanning_says_each_choice_waits_for_it_and_keeps_the_screen_awake(visit):
    stand_ins = """
      Object.defineProperty(speechSynthesis, 'speaking', {get: () => window.isSpeaking});
      speechSynthesis.speak = ({text, rate}) =>
        text && spoken.push([text, rate]) && (isSpeaking = true);
      navigator.wakeLock.request = async () => void (window.isAwake = true);"""
    settings = p.still(switches="1", speech="on", speed="slow")
    page = visit(script=LISTENING + stand_ins, stored=settings, held_clock=True)
    page.evaluate("isSpeaking = false")
    page.clock.run_for(2600)
    lit, label = page.evaluate(LIT), page.get_attribute("[data-scanned]", "aria-label")
    assert page.evaluate("[spoken.at(-1), isAwake]") == [[label, 0.75], True]
    page.clock.run_for(6000)
    page.evaluate("isSpeaking = false")
    for wait, moved in ((1900, 0), (400, 1)):
        page.clock.run_for(wait)
        assert page.evaluate(LIT) == lit + moved
