"""Before Python arrives, and if it never does."""

import pytest
from playwright.sync_api import expect

from tests.support import players as p
from tests.support.marks import long
from tools.chromium import COUNT_SHIFTS


def test_cards_tapped_while_loading_respond_and_then_turn(visit, site):
    site.faults["micropython"] = "hold"
    page = visit(ready=False)
    page.get_by_role("radio", name="8 pairs").check()
    card = page.locator("[data-card]").nth(13)
    before = card.screenshot()
    p.tap(page, 13)
    assert page.get_attribute("html", "data-state") == "loading"
    page.mouse.move(0, 0)
    assert card.screenshot(animations="disabled") != before
    site.release.set()
    p.wait_until_ready(page)
    assert p.states(page) == ["down"] * 13 + ["up"] + ["down"] * 2
    assert page.evaluate("performance.getEntriesByName('ready').length") == 1


def test_a_button_pressed_while_loading_acts_when_ready(visit, site):
    site.faults["micropython"] = "hold"
    page = visit("go-fish.html", ready=False)
    p.button(page, "Set-up").click()
    site.release.set()
    expect(page.locator("#set-up")).to_be_visible(timeout=20_000)


def test_slow_is_not_failed(visit, site):
    site.faults["micropython"] = "hold"
    page = visit("help.html")
    page.clock.install()
    page.goto(site.url, wait_until="domcontentloaded")
    page.clock.fast_forward(600_000)
    expect(page.get_by_text("Still loading")).to_be_visible()
    assert page.get_attribute("html", "data-state") == "loading"
    site.release.set()
    p.wait_until_ready(page)
    expect(page.locator("#trouble")).to_be_hidden()


@pytest.mark.parametrize("fault", ["missing", long("truncate")])
@pytest.mark.parametrize("ending", [".wasm", ".mjs", "start-", "pairs-"])
def test_a_failed_start_says_so_and_can_be_retried(visit, site, ending, fault):
    name = next(name for name in site.files if ending in name)
    site.faults[name] = fault
    page = visit(ready=False, errors=True)
    expect(page.get_by_text("The game could not start")).to_be_visible(timeout=20_000)
    assert page.get_attribute("html", "data-state") == "failed"
    site.faults.clear()
    p.button(page, "Try again").click()
    p.wait_until_ready(page)


@pytest.mark.parametrize("path", ["", "go-fish.html"])
def test_without_javascript_or_webassembly_the_page_says_why(visit, path):
    page = visit(path, ready=False, java_script_enabled=False)
    expect(page.get_by_role("link", name="try again")).to_be_visible()
    assert "needs JavaScript" in page.inner_text("body")
    page = visit(path, ready=False, errors=True, script="delete window.WebAssembly")
    expect(page.get_by_text("needs WebAssembly")).to_be_visible()
    expect(p.button(page, "Try again")).to_be_visible()


@pytest.mark.parametrize(
    "lack", ["delete window.DecompressionStream", "CSS.supports = () => false"]
)
def test_a_browser_that_is_too_old_is_told_so(visit, lack):
    page = visit("go-fish.html", ready=False, errors=True, script=lack)
    expect(page.locator("#trouble p:visible")).to_contain_text("too old")
    page.wait_for_load_state("networkidle")
    assert "connection" not in page.inner_text("#trouble")


def test_without_at_property_only_go_fish_says_too_old(visit):
    before_firefox_128 = "delete CSS.registerProperty"
    page = visit("go-fish.html", ready=False, errors=True, script=before_firefox_128)
    expect(page.locator("#trouble p:visible")).to_contain_text("too old")
    page = visit(script=before_firefox_128)
    p.tap(page, 0)
    assert p.states(page)[0] == "up"


def test_help_is_readable_without_scripts(visit):
    page = visit("help.html", ready=False, java_script_enabled=False)
    for heading in ("Pairs", "Go Fish", "How the two games differ", "Par and review", "Questions"):
        expect(page.get_by_role("heading", name=heading, exact=True)).to_be_visible()


@pytest.mark.parametrize("viewport", [p.PHONE, long(p.DESKTOP)])
@pytest.mark.parametrize("path", ["", "go-fish.html"])
def test_nothing_shifts_on_a_first_visit_or_a_resume(visit, site, path, viewport):
    def shift():
        page.wait_for_timeout(150)
        return page.evaluate("shifted")

    site.faults["micropython"] = "hold"
    page = visit(path, script=COUNT_SHIFTS, viewport=viewport, ready=False)
    p.wait_for(page, "performance.getEntriesByName('first-contentful-paint').length")
    site.release.set()
    p.wait_until_ready(page)
    assert shift() < 0.001
    if path:
        p.play_go_fish(page, taps=1)
    else:
        page.get_by_role("radio", name="12 pairs").check()
        p.tap(page, *p.pairs_on(page)[0])
    p.reload(page)
    assert shift() < 0.01
