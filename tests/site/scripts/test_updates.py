"""A new release takes over without harming a tab that still runs an older one."""

from functools import partial

import pytest
from playwright.sync_api import expect

from tests.support import players as p
from tests.support import releases
from tools.pages_server import SUB_PATH

# Ends as "installed" if a new release was fetched whole, and as "redundant" if not.
LOOK_FOR_A_RELEASE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker?.state === 'installing') await new Promise((done) => worker.onstatechange = done);
  return worker?.state ?? 'redundant';
}"""
OPEN_CACHES = "async (names) => { for (const name of names) await caches.open(name) }"
THEIRS = ["theirs", "pairs:/copy/:1"]
# Stalls a tab's first start until resume(), either before it asks for its files or after.
STALL = """if (!sessionStorage.stalled) {
  sessionStorage.stalled = true;
  const ask = fetch, resumed = new Promise((done) => (window.resume = done));
  window.fetch = {
    before: (...request) => resumed.then(() => ask(...request)),
    after: (...request) => ask(...request).then((reply) => resumed.then(() => reply)),
  }.%s;
}"""


@pytest.fixture
def visit(visit):
    return partial(visit, service_workers="allow")


@pytest.fixture
def next_release(builds):
    return builds.once("next-release", releases.next_release)


def release_of(page):
    parts = {
        "Next" in page.title(),
        page.evaluate("'isNext' in window"),
        p.numbers(page)[2] == "next",
    }
    assert len(parts) == 1, "old and new files are mixed"
    return "next" if parts.pop() else "old"


def cache_of(files):
    return f"pairs:{SUB_PATH}:{releases.name_of(files)}"


def expect_release(page, files):
    html = page.locator("html[data-state=ready][data-offline=ready]")
    expect(html).to_have_attribute("data-release", releases.name_of(files), timeout=30_000)


def publish(page, site, files):
    site.files = files
    p.wait_for(page, f"({LOOK_FOR_A_RELEASE})().then((state) => state === 'installed')")


def update(page, site, files):
    publish(page, site, files)
    with page.expect_navigation():
        page.evaluate("boot.offline.betweenGames()")
    expect_release(page, files)


def restart_worker(page):
    """As the browser does to an idle one. It ends the pause before old releases are deleted."""
    session = page.context.new_cdp_session(page)
    session.send("ServiceWorker.enable")
    session.send("ServiceWorker.stopAllWorkers")
    session.detach()
    p.reload(page)
    page.wait_for_selector("html[data-offline=ready]", state="attached")


def expect_caches(page, names):
    restart_worker(page)
    p.wait_for(page, f"caches.keys().then((names) => names.join() === '{','.join(names)}')")


def test_a_new_release_takes_over_between_games_and_never_during_one(visit, site, next_release):
    page = visit(stored=p.STILL)
    p.wait_until_cached(page)
    page.evaluate(OPEN_CACHES, THEIRS)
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

    p.tap(other, 1)
    assert (release_of(other), p.numbers(other)[0]) == ("old", "1")
    with other.expect_navigation(url=site.url):
        p.button(other, "New game").click()
    expect(other.locator("#best")).to_have_text("next", timeout=20_000)
    assert page.evaluate("caches.keys()")[1:3] == THEIRS
    expect_caches(page, THEIRS + [cache_of(site.files)])


@pytest.mark.long
def test_a_bad_download_leaves_the_old_release_working(visit, site, built, next_release):
    page = visit()
    p.wait_until_cached(page)
    p.tap(page, 0)
    site.files = next_release
    changed = max(set(site.files) - set(built))
    for fault in ("corrupt", "truncate", "drop", "missing"):
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        site.faults = {changed: fault}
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


@pytest.mark.long
def test_a_tab_keeps_its_files_through_updates_and_the_rest_are_deleted(visit, site, built):
    second, third = releases.renamed(built, "second"), releases.renamed(built, "third")
    playing = visit()
    p.wait_until_cached(playing)
    p.tap(playing, 0)
    page = p.second_tab(playing, site.url + "help.html")
    page.evaluate(OPEN_CACHES, THEIRS)
    page.context.new_page().goto(site.url + "licences.txt")  # it can never say what it needs
    for files in (second, third):
        update(page, site, files)
    expect_caches(page, [cache_of(built), *THEIRS, cache_of(third)])
    site.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    assert releases.unreachable(playing, releases.hashed_names(built)) == []
    expect_release(playing, built)
    playing.close()
    expect_caches(page, [*THEIRS, cache_of(third)])


@pytest.mark.long
def test_the_first_release_updates_to_this_one(visit, site, built):
    first = site.files = releases.earlier_release(releases.FIRST_COMMIT)
    later = releases.renamed(built, "later")
    playing = visit()
    p.wait_until_cached(playing)
    p.tap(playing, 0)
    page = p.second_tab(playing, site.url + "help.html")
    update(page, site, built)
    update(page, site, later)
    restart_worker(page)
    site.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    assert releases.unreachable(playing, releases.hashed_names(first)) == []
    assert p.states(playing)[0] == "up"
    p.button(playing, "New game").click()
    expect_release(playing, later)
    expect_caches(page, [cache_of(later)])


@pytest.mark.long
@pytest.mark.parametrize("stall", ["before", "after"])
def test_a_tab_that_is_loading_during_a_takeover_starts_and_follows(visit, site, built, stall):
    page = visit()
    p.wait_until_cached(page)
    publish(page, site, releases.renamed(built, "next"))
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    loading = page.context.new_page()
    loading.add_init_script(STALL % stall)
    loading.goto(site.url)
    with page.expect_navigation():
        p.button(page, "New game").click()
    p.wait_until_ready(page)
    with loading.expect_navigation():
        loading.evaluate("resume()")
    expect_release(loading, site.files)


@pytest.mark.long
def test_a_waiting_release_is_not_deleted_with_the_old_ones(visit, site, built):
    second, third = releases.renamed(built, "second"), releases.renamed(built, "third")
    page = visit("help.html")
    p.wait_until_cached(page)
    p.second_tab(page, site.url + "help.html")  # keeps the third waiting through a reload
    update(page, site, second)
    publish(page, site, third)
    restart_worker(page)
    site.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.evaluate("boot.offline.betweenGames()")
    expect_release(page, third)


@pytest.mark.long
def test_a_page_that_back_restores_reloads_only_if_its_files_have_gone(visit, site, built):
    restore = "dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))"
    frozen = visit("help.html")
    p.wait_until_cached(frozen)
    page = p.second_tab(frozen, site.url + "help.html")
    update(page, site, releases.renamed(built, "next"))
    frozen.evaluate(f"delete document.documentElement.dataset.offline; {restore}")
    expect_release(frozen, built)
    page.evaluate("(name) => caches.delete(name)", cache_of(built))
    frozen.evaluate(restore)
    expect_release(frozen, site.files)


@pytest.mark.long
def test_a_waiting_release_does_not_swallow_the_message_about_a_link(visit, site, built):
    page = visit()
    p.wait_until_cached(page)
    p.tap(page, 0)
    newer = releases.renamed(built, "newer")
    publish(page, site, newer)
    tab = p.second_tab(page, site.url + "go-fish.html#seed=x")
    expect_release(tab, built)
    expect(tab.locator("#notice")).to_contain_text("That link is broken")
    tab.locator("[data-rank]").first.click()
    with tab.expect_navigation():
        p.button(tab, "New game").click()
    expect_release(tab, newer)
    expect(p.button(tab, "Undo")).to_be_visible()
