"""Offline play, installing, safe updates, and the security policy."""

import re
import shutil
import subprocess
import sys
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.support import players as p
from tests.support.files import files_in
from tools.project import ROOT, SITE

# Ends as "installed" if a new release was fetched whole, and as "redundant" if not.
LOOK_FOR_A_RELEASE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker?.state === 'installing') await new Promise((done) => worker.onstatechange = done);
  return worker?.state ?? 'redundant';
}"""


@pytest.fixture
def visit(visit):
    return partial(visit, service_workers="allow")


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    """A real build of the project, changed in a page, in a script and in the Python."""
    copy = tmp_path_factory.mktemp("next")
    for name in ("pairs_core", "site", "tools"):
        shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("node_modules"))
    for name in ("build.py", "pyproject.toml"):
        shutil.copy(ROOT / name, copy)
    shutil.copytree(SITE / "node_modules", copy / "site" / "node_modules", symlinks=True)
    if (ROOT / ".cache").exists():
        (copy / ".cache").symlink_to(ROOT / ".cache")
    for name, old, new in [
        ("site/index.html", "<title>", "<title>Next "),
        ("site/scripts/start.js", "window.host =", "window.isNext = true; window.host ="),
        ("pairs_core/text/pairs.py", 'NO_BEST = "–"', 'NO_BEST = "next"'),
    ]:
        (copy / name).write_text((copy / name).read_text("utf-8").replace(old, new), "utf-8")
    subprocess.run([sys.executable, "build.py"], cwd=copy, check=True)
    return files_in(copy / "dist")


def release_of(page):
    parts = {
        "Next" in page.title(),
        page.evaluate("'isNext' in window"),
        p.numbers(page)[2] == "next",
    }
    assert len(parts) == 1, "old and new files are mixed"
    return "next" if parts.pop() else "old"


@pytest.mark.parametrize("first", ["", "help.html"])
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
    p.play_pairs(page)
    p.button(page, "Review").click()
    expect(page.locator("#story")).to_contain_text("Turn 1")
    page.get_by_role("link", name="Go Fish").click()
    p.wait_until_ready(page)
    p.play_go_fish(page, taps=6)
    assert p.stored(page, "game:gofish")["moves"]


def test_the_site_is_installable(visit):
    page = visit()
    p.wait_until_cached(page)
    session = page.context.new_cdp_session(page)
    assert session.send("Page.getAppManifest")["errors"] == []
    problems = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {problem["errorId"] for problem in problems} <= {"in-incognito"}


def test_a_new_release_takes_over_between_games_and_never_during_one(visit, site, next_release):
    page = visit(stored=p.STILL)
    p.wait_until_cached(page)
    page.evaluate("Promise.all(['theirs', 'pairs:/copy/:1'].map((name) => caches.open(name)))")
    p.miss(page)
    other = p.second_tab(page, site.url + "#pairs=8&seed=1")
    p.tap(other, 0)
    site.files = next_release
    assert page.evaluate(LOOK_FOR_A_RELEASE) == "installed"
    p.reload(page)
    p.tap(page, 0)
    assert (release_of(page), p.numbers(page)[0]) == ("old", "1")

    site.stop()
    with page.expect_navigation():
        p.button(page, "New game").click()
    p.wait_until_ready(page)
    assert (release_of(page), p.numbers(page)[0]) == ("next", "0")
    names = page.evaluate("caches.keys()")
    assert (names[:2], len(names)) == (["theirs", "pairs:/copy/:1"], 3)

    p.tap(other, 1)
    assert (release_of(other), p.numbers(other)[0]) == ("old", "1")
    with other.expect_navigation(url=site.url):
        p.button(other, "New game").click()
    expect(other.locator("#best")).to_have_text("next", timeout=20_000)


def test_a_bad_download_leaves_the_old_release_working(visit, site, next_release):
    page = visit()
    p.wait_until_cached(page)
    p.tap(page, 0)
    site.files = next_release
    for fault in ("corrupt", "truncate", "drop", "missing"):
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        site.faults = {"pairs-": fault}
        assert page.evaluate(LOOK_FOR_A_RELEASE) == "redundant"
        p.reload(page)
        assert release_of(page) == "old"
    site.faults = {}
    p.wait_for(page, f"({LOOK_FOR_A_RELEASE})().then((state) => state === 'installed')")

    context = page.context
    for _ in range(10):  # the next visit; the browser takes a moment to notice the last one end
        page.close()
        page = context.new_page()
        page.wait_for_timeout(500)
        p.go(page, site.url)
        if release_of(page) == "next":
            break
    assert (release_of(page), p.states(page)[0]) == ("next", "up")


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
