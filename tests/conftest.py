"""Fixtures for the tests that open the built site in Chromium."""

import json
import os

import pytest
from hypothesis import settings
from playwright.sync_api import sync_playwright

from pairs_core.saves.store import wrap
from tests.support import languages
from tests.support.builds import Builds
from tests.support.players import PHONE, wait_until_ready
from tools import chromium
from tools.build import release
from tools.pages_server import PagesServer

HEAVY = ("pyodide", "package")
# Gives the same deals in every run. The count of seeds is kept in a cookie, because all tabs
# share it and it survives a reload.
SEEDED = """crypto.getRandomValues = (array) => {
  const count = Number(document.cookie.match(/seeds=(\\d+)/)?.[1] ?? 0) + 1;
  document.cookie = `seeds=${count}; path=/`;
  return array.fill(Math.imul(count, 2654435761));
};"""

# The page saves, counts and announces a tap after the next frame. This makes it do so straight
# after the tap, so that a test can read the results at once. `real_frames=True` leaves it out.
NO_WAIT_FOR_FRAMES = """{
  let calls;
  Object.defineProperty(window, 'host', {
    get: () => calls,
    set: (given) => (calls = Object.assign(given, {afterFrame: (call) => queueMicrotask(call)})),
  });
}"""


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="also run the tests that are marked long")


def pytest_configure(config):
    """Hypothesis tries the same examples in every run, and more of them in a long one."""
    examples = 100 if config.getoption("--long") else 25
    settings.register_profile(
        "seeded", derandomize=True, deadline=None, database=None, max_examples=examples
    )
    settings.load_profile("seeded")


def pytest_collection_modifyitems(config, items):
    """Leaves out the long tests, and skips those that download a lot, unless they are asked for.

    The ones that download go first, so that no worker is left to finish a slow test alone.
    """
    if not config.getoption("--long"):
        long = [item for item in items if item.get_closest_marker("long")]
        config.hook.pytest_deselected(items=long)
        items[:] = [item for item in items if not item.get_closest_marker("long")]
    items.sort(key=lambda item: not any(map(item.get_closest_marker, HEAVY)))
    for item in items:
        for marker in HEAVY:
            setting = f"PAIRS_{marker.upper()}"
            if item.get_closest_marker(marker) and os.environ.get(setting) != "1":
                item.add_marker(pytest.mark.skip(f"set {setting}=1 to run the {marker} tests"))


@pytest.fixture(scope="session")
def builds(tmp_path_factory):
    folder = tmp_path_factory.getbasetemp()
    return Builds(folder.parent if "PYTEST_XDIST_WORKER" in os.environ else folder)


@pytest.fixture(scope="session")
def built(builds):
    return builds.once("site", lambda: release.build())


@pytest.fixture(scope="session")
def translated(builds):
    return builds.once("pseudo-language", languages.pseudo_site)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    return chromium.launch(playwright, light=True)


@pytest.fixture
def site(built):
    with PagesServer(built) as server:
        yield server


@pytest.fixture
def visit(browser, site):
    """Opens a page as a new visitor, on a phone unless told otherwise.

    `stored` is what localStorage starts with, by record name, and `script` runs before every
    page. With `held_clock`, time passes only with `page.clock.run_for` once the page is ready.
    The test fails on any script error or any request to another server.
    """
    contexts, faults = [], []

    def note_console(message):
        if message.type == "error" and "Failed to load resource" not in message.text:
            faults.append(message.text)

    def open_page(
        path="",
        *,
        server=site,
        stored=None,
        script="",
        ready=True,
        errors=False,
        real_frames=False,
        held_clock=False,
        **options,
    ):
        origin = server.url.rsplit("/", 2)[0]
        values = [
            {"name": f"pairs:{name}", "value": json.dumps(wrap(value))}
            for name, value in (stored or {}).items()
        ]
        state = {"cookies": [], "origins": [{"origin": origin, "localStorage": values}]}
        usual = {
            "viewport": PHONE,
            "storage_state": state if stored else None,
            # Both are slow without a graphics card or spare cores, so their tests ask for them.
            "reduced_motion": "reduce",
            "service_workers": "block",
        }
        context = browser.new_context(**(usual | options))
        contexts.append(context)
        context.set_default_timeout(int(os.environ.get("PAIRS_TIMEOUT", 20_000)))
        ours = (server.url, "data:", "blob:")
        context.on("request", lambda r: r.url.startswith(ours) or faults.append(f"asked {r.url}"))
        if not errors:
            context.on("weberror", lambda error: faults.append(str(error.error)))
            context.on("console", note_console)
        script += "" if real_frames else f";{NO_WAIT_FOR_FRAMES}"
        context.add_init_script(f"if (location.protocol === 'http:') {{ {SEEDED} {script}\n}}")
        if held_clock:
            context.clock.install()
        page = context.new_page()
        page.goto(server.url + path, wait_until="commit")
        if ready:
            wait_until_ready(page)
        if held_clock:
            context.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults, "\n".join(faults)
