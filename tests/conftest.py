"""Fixtures for the tests that open the built site in Chromium."""

import json
import os

import pytest
from hypothesis import settings
from playwright.sync_api import sync_playwright

from tests.support.players import PHONE, wait_until_ready
from tools import chromium, release
from tools.pages_server import PagesServer

HEAVY = ("pyodide", "package")
# The same deals in every run. A cookie counts them, as it is shared by tabs and outlives reloads.
SEEDED = """crypto.getRandomValues = (array) => {
  const count = Number(document.cookie.match(/seeds=(\\d+)/)?.[1] ?? 0) + 1;
  document.cookie = `seeds=${count}; path=/`;
  return array.fill(Math.imul(count, 2654435761));
};"""

# A tap's saving, counting and telling follow its frame. With this they follow the tap itself, so
# that a test can read their results at once. Tests of that order ask for `real_frames`.
NO_WAIT_FOR_FRAMES = """{
  let calls;
  Object.defineProperty(window, 'host', {
    get: () => calls,
    set: (given) => (calls = Object.assign(given, {afterFrame: (call) => queueMicrotask(call)})),
  });
}"""

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """Tests that download a good deal run only when asked for, as .ci/run does.

    They go first, so that one worker builds what they share and none is left to finish alone.
    """
    items.sort(key=lambda item: not any(map(item.get_closest_marker, HEAVY)))
    for item in items:
        for marker in HEAVY:
            setting = f"PAIRS_{marker.upper()}"
            if item.get_closest_marker(marker) and os.environ.get(setting) != "1":
                item.add_marker(pytest.mark.skip(f"set {setting}=1 to run the {marker} tests"))


@pytest.fixture(scope="session")
def built():
    return release.build(release.micropython())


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
    page. The test fails on any script error or any request to another server.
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
        **options,
    ):
        origin = server.url.rsplit("/", 2)[0]
        values = [
            {"name": f"pairs:{name}", "value": json.dumps({"version": 1, "value": value})}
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
        page = context.new_page()
        page.goto(server.url + path, wait_until="commit")
        if ready:
            wait_until_ready(page)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults, "\n".join(faults)
