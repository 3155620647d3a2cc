"""Review, links, sharing, the daily deal, progress, and Pairs for several, in Chromium."""

from datetime import datetime

import pytest
from playwright.sync_api import expect

from pairs_core.pairs import deal
from pairs_core.text import RANK_NAMES, SUIT_NAMES, card_name
from tests.support import players as p
from tests.support.players import STILL

SHARING = """navigator.share = async ({text, url}) => window.shared = `${text}\\n${url}`;
navigator.clipboard.writeText = async (text) => window.copied = text;"""


def test_the_first_screen_has_only_the_game(visit):
    page = visit()
    controls = page.locator("main :is(button, input):not([data-card]):visible")
    named = controls.evaluate_all("(all) => all.map((e) => e.dataset.do ?? e.name)")
    assert named == ["new", *["grid"] * 3, "set-up", "play-daily", *["try-deck"] * 3]
    assert page.locator("main dd:visible").count() == 3


def test_the_result_has_stars_and_the_review_shows_only_the_lost_turns(visit):
    page = visit("#pairs=6&seed=1", stored=STILL)
    (a, a2), (b, _) = p.pair_positions(deal(6, 1))[:2]
    for misses in ((a, b), (a2, b), (a, b)):
        p.tap(page, *misses)
        p.go_on(page)
    p.clear_grid(page)
    p.reload(page)
    assert page.locator("#cheer b").all_inner_texts() == ["9", "7"]
    expect(page.get_by_role("img", name="2 stars out of 3")).to_be_visible()
    p.button(page, "Review").click()
    expect(page.locator("#lost-line")).to_have_text("Turn 2: you had seen the partner on turn 1.")
    places = page.locator("[data-past]")
    roles = places.evaluate_all("(all) => all.map((place) => place.dataset.past)")
    assert [roles.index(role) for role in ("1", "2", "better")] == [a2, b, a]
    assert places.first.bounding_box()["width"] > 70
    page.keyboard.press("ArrowRight")
    expect(page.locator("#lost-count")).to_have_text("2 / 2")
    page.evaluate("history.back()")
    expect(page.locator("#review")).to_be_hidden()
    expect(p.button(page, "Review")).to_be_focused()


def test_the_clock_stops_for_a_sheet_and_survives_a_reload(visit):
    page = visit(stored=STILL | {"chosen:pairs": {"clock": True}}, held_clock=True)
    page.clock.run_for(5000)
    p.miss(page)
    page.clock.run_for(3100)
    p.button(page, "Menu").click()
    page.clock.run_for(5000)
    page.keyboard.press("Escape")
    page.clock.set_system_time(datetime.fromisoformat("2001-01-01T00:00Z"))
    page.clock.run_for(1300)
    expect(page.locator("#time")).to_have_text("0:04")
    page.clock.resume()
    p.reload(page)
    assert 4 <= int(page.text_content("#time")[2:]) < 30
    p.go_on(page)
    p.clear_grid(page)
    expect(page.locator("#result-line")).to_contain_text("Your best time!")


def test_a_link_deals_its_cards_keeps_my_game_and_sets_no_best(visit, site):
    page = visit(stored=STILL)
    p.miss(page)
    mine = page.evaluate(p.CARDS)
    p.go(page, site.url + "?utm_source=x#Seed=4294967295&pairs=8.")
    expect(page.locator("#status")).to_have_text("Shared deal.")
    p.clear_grid(page)
    labels = [label.split(",")[0] for _, label in page.evaluate(p.CARDS)]
    assert labels == [card_name(card) for card in deal(8, 2**32 - 1)]
    p.replay(page)
    expect(page.locator("#status")).to_have_text("Replay.")
    p.clear_grid(page)
    assert [label.split(",")[0] for _, label in page.evaluate(p.CARDS)] == labels
    assert p.numbers(page) == ("8", "0", "–")
    p.button(page, "Back to your game").click()
    assert (page.evaluate(p.CARDS), page.evaluate("location.hash")) == (mine, "")


@pytest.mark.parametrize("path", ["#pairs=9&seed=1", "go-fish.html#players=2&seed=x"])
def test_a_broken_link_says_so(visit, path):
    page = visit(path)
    expect(page.locator("#notice")).to_contain_text("That link is broken")
    assert "Shared deal" not in page.inner_text("main")
    p.button(page, "Dismiss").click()
    expect(page.locator("#notice")).to_be_hidden()


def test_each_way_of_sharing_gives_a_working_link_and_no_spoiler(visit, site):
    page = visit(script=SHARING)
    p.button(page, "New game").click()  # or the friend's first deal would be the same anyway
    pairs = p.pairs_on(page)
    p.clear_grid(page)
    p.button(page, "Share").click()
    sent = page.evaluate("shared")

    page.evaluate("delete navigator.share, delete Navigator.prototype.share")
    p.button(page, "Share").press("Enter")
    expect(page.locator("#notice")).to_contain_text("Copied")
    assert page.evaluate("copied") == sent

    page.evaluate("delete Navigator.prototype.clipboard")
    p.button(page, "Share").press("Enter")
    expect(page.locator("#notice")).to_contain_text("Copy")
    expect(page.locator("#notice")).to_contain_text(sent)

    assert "6 turns" in sent
    assert not set(sent.lower().split()) & {*RANK_NAMES.values(), *SUIT_NAMES.values()}
    friend = visit(sent.split()[-1].removeprefix(site.url))
    assert p.pairs_on(friend) == pairs
    expect(friend.locator("#status")).to_have_text("Shared deal.")


def test_a_go_fish_deal_is_shared_with_its_options(visit, site):
    script = "navigator.share = async ({url}) => window.sent = url"
    page = visit("go-fish.html", script=script, stored={"chosen:gofish": {"set_size": 4}})
    for _ in range(2):  # away from the deal that the friend would get anyway
        p.button(page, "New game").click()
    p.from_menu(page, "Share this deal")
    friend = visit(page.evaluate("window.sent").removeprefix(site.url))
    mine, theirs = (p.stored(each, "current:gofish") for each in (page, friend))
    assert (theirs["cards"], theirs["options"]["set_size"]) == (mine["cards"], 4)
    expect(friend.locator(".mine")).to_contain_text("Shared deal")


def test_the_daily_deal_follows_the_local_date_and_builds_a_streak(visit):
    def open_daily(page, moment):
        page.clock.set_fixed_time(datetime.fromisoformat(moment))
        p.from_menu(page, "Daily deal")
        p.button(page, "Short").click()
        return p.pairs_on(page)

    west = visit(timezone_id="America/New_York", stored=STILL)
    east = visit(timezone_id="Pacific/Auckland")
    cards = open_daily(west, "2040-03-10T23:50-05:00")
    assert cards == open_daily(east, "2040-03-10T00:10+13:00")
    expect(west.locator("#status")).to_have_text("Daily deal, 10 Mar 2040.")
    p.clear_grid(west, misses=1)
    assert cards != open_daily(west, "2040-03-11T23:50-04:00")  # the clocks went forward
    p.miss(west)
    p.reload(west)
    assert p.announced(west) == ["Back to your game: 1 turn, 6 pairs left."]
    p.from_menu(west, "Daily deal")
    p.button(west, "Short Carry on").click()
    p.tap(west, 0)
    p.clear_grid(west)
    expect(west.locator("#result-line")).to_contain_text("Streak: 2 days.")
    assert (p.numbers(west), west.text_content("#best-label")) == (("7", "0", "2"), "Streak")
    p.from_menu(west, "Daily deal")
    expect(p.button(west, "Short")).to_contain_text("Done in 7 turns")
    p.button(west, "11 Mar 2040, 3 stars out of 3").press("ArrowUp")
    west.keyboard.press("Enter")
    p.button(west, "Short Play").click()
    expect(west.locator("#status")).to_contain_text("Daily deal, 4 Mar 2040.")
    p.clear_grid(west)
    p.button(west, "Calendar").click()
    expect(p.button(west, "4 Mar 2040, 3 stars out of 3, played late")).to_be_visible()
    expect(west.locator("#daily-streak")).to_contain_text("Daily streak: 2 days.")


def test_progress_has_games_best_average_and_a_chart_in_words(visit):
    page = visit(stored=STILL)
    for misses in (1, 2):
        p.clear_grid(page, misses)
        p.button(page, "Play again").click()
    p.from_menu(page, "Progress")
    expect(page.locator("#progress-pairs")).to_contain_text("2 games, best 7, average 7.5")
    expect(page.get_by_role("img", name="on par; 1 over par")).to_be_visible()


def test_people_and_computers_play_pairs_together(visit):
    page = visit(stored=STILL, held_clock=True)
    p.seat(page, "<b>Al</b>", "Guest", "Hard")
    p.deal(page)
    current = page.locator("#scores [aria-current]")
    pairs = p.pairs_on(page)
    p.tap(page, *pairs[0])
    expect(current).to_have_text("<b>Al</b>1")
    for player in ("Player 2", "Puffin"):
        p.miss(page)
        page.clock.run_for(1000)
        p.tap(page, 0)
        expect(current).to_contain_text(player)
    p.tap(page, 0)
    before = page.evaluate(p.CARDS)
    p.reload(page)
    assert page.evaluate(p.CARDS) == before
    assert "matched by <b>Al</b>" in before[pairs[0][0]][1]
    while not page.is_visible("[data-result]"):
        page.clock.run_for(1000)
        p.tap(page, p.states(page).index("down") if "down" in p.states(page) else 0)
    assert sum(map(int, page.locator("#scores b").all_text_contents())) == 6
    expect(page.locator("#result-title")).to_contain_text("win")
    assert p.stored(page, "best:6") is None
