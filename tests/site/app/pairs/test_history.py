"""Records that are true, and looking back at a game."""

from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.support import players as p
from tests.support.players import STILL

SHARING = "navigator.share = async ({text, url}) => window.sent = {text, url}"


def open_daily(page, name="Short"):
    p.from_menu(page, "Daily deal")
    p.button(page, name).click()


def shared(page):
    p.button(page, "Share").click()
    return page.evaluate("sent")


@pytest.mark.long
def test_my_own_link_is_practice(visit):
    page = visit(stored=STILL, script=SHARING)
    p.clear_grid(page, misses=3)
    link = shared(page)["url"]
    for _ in range(2):
        tab = p.second_tab(page, link)
        p.clear_grid(tab)
        expect(tab.locator("#result-line")).to_contain_text("only practice")
        assert "(6 pairs, practice): 6 turns" in shared(tab)["text"]
    p.from_menu(page, "Progress")
    expect(page.locator("#progress")).to_contain_text("1 game, best 9, average 9.0")


@pytest.mark.long
def test_a_daily_deal_that_is_done_opens_on_its_result(visit):
    page = visit(stored=STILL, script=SHARING)
    open_daily(page)
    p.clear_grid(page, misses=4)
    p.replay(page)
    p.clear_grid(page)
    expect(page.locator("#result-line")).to_contain_text("only practice")
    p.button(page, "Play again").click()
    p.miss(page)
    open_daily(page, "Done in 10 turns")
    assert "daily deal for" in shared(page)["text"]
    assert "): 10 turns" in shared(page)["text"]
    p.button(page, "Review").click()
    expect(page.locator("#lost-count")).to_have_text("1 / 3")
    page.keyboard.press("Escape")
    p.button(page, "Back to your game").click()
    assert p.numbers(page)[:2] == ("1", "6")


@pytest.mark.long
def test_the_daily_sheet_follows_the_date_even_back_to_1970(visit):
    page = visit(timezone_id="America/New_York", stored=STILL)
    page.clock.set_fixed_time(datetime.fromisoformat("2027-01-05T23:59-05:00"))
    p.from_menu(page, "Daily deal")
    expect(page.locator("#daily-date")).to_have_text("5 Jan 2027")
    for moment, date in [
        ("2027-01-06T07:00-05:00", "6 Jan 2027"),
        ("1970-01-01T00:05Z", "1 Jan 1970"),
    ]:
        page.clock.set_fixed_time(datetime.fromisoformat(moment))
        expect(page.locator("#daily-date")).to_have_text(date)
    p.button(page, "Short").click()
    p.miss(page)
    p.reload(page)
    expect(page.locator("#status")).to_contain_text("Daily deal, 1 Jan 1970.")
    assert p.numbers(page)[0] == "1"


@pytest.mark.long
def test_a_recent_game_opens_in_review_from_either_page(visit, site):
    page = visit(stored=STILL)
    for misses in (3, 2):
        p.clear_grid(page, misses)
        p.button(page, "Play again").click()
    p.miss(page)
    for path, turns in (("", 8), ("go-fish.html", 9)):
        p.go(page, site.url + path)
        p.from_menu(page, "Progress")
        page.get_by_role("link", name=f"6 pairs: {turns} turns").click()
        expect(page.locator("#lost-count")).to_have_text(f"1 / {turns - 7}")
        expect(page.locator("#later")).to_be_focused()
    page.keyboard.press("Escape")
    p.button(page, "Back to your game").click()
    assert p.numbers(page) == ("1", "6", "8")


def test_the_chart_has_a_steady_scale(visit):
    rows = [
        [n, 1, n, turns, par] for n, (turns, par) in enumerate([(9, 9), (9, 9), (10, 10), (14, 9)])
    ]
    page = visit(stored={"results:pairs:6": {"recent": rows}})
    p.from_menu(page, "Progress")
    assert page.locator(".chart text").all_text_contents() == ["0", "5", "10"]
    heights = [float(bar.get_attribute("height")) for bar in page.locator(".chart rect").all()]
    assert heights == [2, 2, 2, 29]


def test_confetti_stops_when_the_review_opens(visit):
    page = visit(reduced_motion="no-preference")
    p.clear_grid(page, misses=2)
    expect(page.locator(".confetti").first).to_be_attached()
    p.button(page, "Review").press("Enter")
    assert page.locator(".confetti").count() == 0
