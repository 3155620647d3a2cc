"""After ready: errors, and code that is slow to come."""

import pytest
from playwright.sync_api import expect

from tests.support import players as p
from tests.support.marks import long
from tests.support.players import STILL

# Python gets text where it expects a number, while it saves.
IN_PYTHON = "() => { const now = host.now; host.now = () => (host.now = now, 'broken') }"
IN_THE_BROWSER = """(times) => {
  const real = Element.prototype.setAttribute;
  Element.prototype.setAttribute = function (name, value) {
    if (name === 'aria-label' && times-- > 0) throw new Error('broken');
    real.call(this, name, value);
  };
}"""


@pytest.mark.parametrize(
    ("path", "fault", "is_saved"),
    [
        long("", IN_PYTHON, False, id="pairs, saving"),
        pytest.param("", IN_THE_BROWSER, True, id="pairs, drawing"),
        pytest.param("go-fish.html", IN_PYTHON, False, id="go fish, saving"),
        long("go-fish.html", IN_THE_BROWSER, True, id="go fish, drawing"),
    ],
)
def test_after_an_error_the_last_good_game_goes_on(visit, path, fault, is_saved):
    page = visit(path, stored=STILL, errors=True)
    p.make_a_move(page)
    if path:
        p.until_my_turn(page)
    before = p.on_the_table(page)
    page.evaluate(fault, 1)
    page.locator("[data-card], [data-rank]").first.click()
    expect(page.locator("#notice")).to_contain_text("something went wrong. Your game is safe")
    after = p.on_the_table(page)
    assert (after != before) == is_saved
    assert p.on_the_table(p.second_tab(page, page.url)) == after
    p.play_go_fish(page, taps=4) if path else p.play_pairs(page)
    assert p.on_the_table(page) != after


def test_the_timer_still_runs_after_an_error(visit):
    page = visit(errors=True)
    places = p.pairs_on(page)
    p.tap(page, places[0][0])
    page.evaluate(IN_THE_BROWSER, 1)
    p.tap(page, places[1][0])
    expect(page.locator("#turns")).to_have_text("1")
    expect(page.locator("[data-card=up]")).to_have_count(0)


def test_an_error_that_will_not_go_away_offers_a_reload(visit):
    page = visit(errors=True)
    page.evaluate(IN_THE_BROWSER, 99)
    p.tap(page, 0)
    expect(page.get_by_text("Your game has been saved")).to_be_visible()
    p.button(page, "Try again").click()
    p.wait_until_ready(page)
    assert p.states(page)[0] == "up"


def without_late_code(visit, site, path="", fault="hold"):
    site.faults["late-"] = fault
    page = visit(path, ready=False, stored=STILL)
    p.wait_until_ready(page, late=False)
    return page


@pytest.mark.long
@pytest.mark.parametrize("fault", ["hold", "truncate"])
def test_a_result_waits_for_the_late_code(visit, site, fault):
    page = without_late_code(visit, site, fault=fault)
    p.clear_grid(page, misses=1)
    expect(page.locator("#notice")).to_contain_text("Nothing is lost")
    site.faults.clear()
    site.release.set()
    expect(page.locator("#result-title")).to_contain_text("a new best!", timeout=15_000)
    expect(page.locator("[data-result]")).to_be_focused()
    expect(page.locator("#notice")).to_be_hidden()
    assert p.numbers(page) == ("7", "0", "7")


def test_a_result_is_counted_in_the_next_visit_if_the_late_code_never_came(visit, site):
    page = without_late_code(visit, site, fault="drop")
    p.clear_grid(page, misses=1)
    p.button(page, "New game").click()
    site.faults.clear()
    later = page.context.new_page()
    page.close()
    p.go(later, site.url)
    assert p.numbers(later) == ("0", "6", "7")


def test_a_computer_waits_for_the_late_code(visit, site):
    page = without_late_code(visit, site, "go-fish.html#seats=hard-person&seed=1")
    p.settle(page)
    page.click("#pond")
    expect(page.locator("#notice")).to_contain_text("Still loading")
    assert "asked" not in page.inner_text("#said")
    site.release.set()
    p.wait_until_ready(page)
    page.click("#pond")
    p.from_menu(page, "Log")
    expect(page.locator("#log-list")).to_contain_text("Heron asked you")


def test_the_start_gives_fetch_back(visit):
    page = visit(script="window.realFetch = window.fetch")
    assert page.evaluate("fetch === realFetch")
