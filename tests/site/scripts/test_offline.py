"""Offline play, installing, and the security policy."""

import re
import time
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.support import players as p
from tests.support import releases
from tests.support.marks import long
from tools import chromium

TIMERS_BY_HAND = "timers = []; setTimeout = (work, wait) => void timers.push({work, wait})"


@pytest.fixture
def visit(visit):
    return partial(visit, service_workers="allow")


def expect_state(page, state):
    expect(page.locator("html")).to_have_attribute("data-offline", state, timeout=30_000)


@pytest.mark.parametrize("first", [long(""), "help.html"])
def test_after_one_visit_every_page_works_with_the_server_stopped(visit, site, first):
    page = visit(first)
    p.wait_until_cached(page)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    site.stop()
    for path in [
        "help.html?a=b",
        "go-fish.html?x=1",
        "go-fish",
        "index.html?y",
        "index.html",
        "?z",
        "",
    ]:
        p.go(page, site.url + path)
    p.from_menu(page, "Daily deal")
    p.button(page, "Short").click()
    p.clear_grid(page, misses=2)
    p.button(page, "Review").click()
    expect(page.locator("#story")).to_contain_text("Turn 2")
    page.keyboard.press("Escape")
    page.get_by_role("link", name="Go Fish").click()
    p.wait_until_ready(page)
    p.play_go_fish(page, taps=6)
    assert p.stored(page, "current:gofish")["moves"]


def test_the_menu_says_when_the_site_is_ready_for_offline_play(visit, site):
    site.faults["icon-512"] = "truncate"
    page = visit()
    p.button(page, "Menu").click()
    expect(page.get_by_text("Not ready for offline play yet")).to_be_visible(timeout=20_000)
    site.faults.clear()
    expect(page.get_by_text("✓ Ready for offline play")).to_be_visible(timeout=20_000)


def test_the_site_is_installable(playwright, site, request):
    browser = chromium.launch(playwright)  # only the whole browser installs anything
    request.addfinalizer(browser.close)
    page = browser.new_page()
    p.go(page, site.url)
    p.wait_until_cached(page)
    session = page.context.new_cdp_session(page)
    assert session.send("Page.getAppManifest")["errors"] == []
    problems = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {problem["errorId"] for problem in problems} <= {"in-incognito"}


@pytest.mark.long
@pytest.mark.parametrize(
    ("path", "name", "fault"), [("", "licences", "truncate"), ("help.html", "sw.js", "drop")]
)
def test_a_failed_first_copy_says_so_and_is_tried_again(visit, site, path, name, fault):
    site.faults[name] = fault
    page = visit(path, errors=True)
    expect_state(page, "retrying")
    site.faults[name] = "hold"
    deadline = time.monotonic() + 30
    while not site.held:
        assert time.monotonic() < deadline, "it was never tried again"
        page.wait_for_timeout(30)
    other = p.second_tab(page, site.url + "help.html")
    expect_state(other, "saving")
    site.release.set()
    expect_state(page, "ready")
    expect_state(other, "ready")
    site.stop()
    assert releases.unreachable(page, releases.cached_names(site.files)) == []


@pytest.mark.long
def test_retries_slow_down_and_start_afresh_when_the_connection_is_back(visit, site):
    site.faults["licences"] = "drop"
    page = visit("help.html", script=TIMERS_BY_HAND)
    expect_state(page, "retrying")
    page.evaluate("for (let n = 0; n < 15; n++) timers.at(-1).work()")
    waits = page.evaluate("timers.map((timer) => timer.wait)")
    assert waits == sorted(waits)
    assert waits[0] < waits[1] < waits[-2] == waits[-1]
    p.wait_for(page, "navigator.serviceWorker.getRegistration().then((found) => !found)")
    page.context.set_offline(True)
    site.faults.clear()
    page.context.set_offline(False)
    expect_state(page, "ready")
    assert page.evaluate("timers[16].wait") == waits[0]


@pytest.mark.long
def test_an_emptied_cache_is_not_ready_until_it_is_whole_again(visit, site):
    page = visit("help.html")
    expect_state(page, "ready")
    page.evaluate("caches.keys().then(([name]) => caches.delete(name))")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    site.faults["licences"] = "missing"
    p.reload(page)
    expect_state(page, "retrying")
    site.faults.clear()
    expect_state(page, "ready")
    site.stop()
    assert releases.unreachable(page, releases.cached_names(site.files)) == []


def test_a_page_is_served_after_a_forced_reload(visit):
    page = visit("help.html")
    expect_state(page, "ready")
    with page.expect_navigation():
        page.context.new_cdp_session(page).send("Page.reload", {"ignoreCache": True})
    expect_state(page, "ready")
    p.wait_until_cached(page)


def test_a_page_that_the_worker_never_gets_reads_the_cache_itself(visit, site):
    """WebKit does this to a page now and then. Here it is staged."""
    script = "Object.defineProperty(navigator.serviceWorker, 'controller', {value: null})"
    page = visit("help.html", script=script)
    expect_state(page, "ready")
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    session.send("Network.setBypassServiceWorker", {"bypass": True})
    session.send("Network.clearBrowserCache")
    site.stop()
    assert releases.unreachable(page, releases.hashed_names(site.files)) == []


@pytest.mark.parametrize(
    ("path", "script"),
    [
        ("", "delete Navigator.prototype.serviceWorker"),
        (
            "help.html",
            "navigator.serviceWorker.register = () =>"
            " Promise.reject(new DOMException('', 'SecurityError'))",
        ),
    ],
    ids=["absent", "refused"],
)
def test_without_service_workers_the_page_says_so(visit, path, script):
    expect_state(visit(path, script=script), "unavailable")


@pytest.mark.parametrize("path", ["", "go-fish.html", "help.html"])
def test_every_page_forbids_eval_and_injected_scripts(visit, path):
    page = visit(path, errors=True)
    policy = page.get_attribute("meta[http-equiv=Content-Security-Policy]", "content")
    assert not re.search("'unsafe-(eval|inline)'", policy)
    page.evaluate(
        """() => new Promise((done) => {
          addEventListener('securitypolicyviolation', () => done());
          const script = document.createElement('script');
          document.head.append(Object.assign(script, {text: 'window.ran = true'}));
        })"""
    )
    assert not page.evaluate("window.ran")
