"""Starts Chromium, and watches its pages, for the tests and the benchmark."""

import os
import shutil

from playwright.sync_api import Browser, Page, Playwright

from tools.environment import find_chromium

_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
# A test's page is closed too soon to gain from optimised WebAssembly, which is costly to make.
# With this, V8 optimises only the code that runs for long.
_OPTIMISE_LATE = "--js-flags=--wasm-tiering-budget=500000000"
_FAKE_MICROPHONE = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"]

# A script to run before a page. It adds up the page's layout shifts in `window.shifted`.
COUNT_SHIFTS = """
window.shifted = 0;
new PerformanceObserver((list) => list.getEntries().forEach((e) => (window.shifted += e.value)))
  .observe({type: 'layout-shift', buffered: true});
"""
_READY_AT = """new Promise((resolve, reject) => {
  new PerformanceObserver((marks) => marks.getEntriesByName('ready').forEach(
    (mark) => resolve(mark.startTime))).observe({type: 'mark', buffered: true});
  setTimeout(() => reject(new Error('the page never became ready')), 120000);
})"""


def launch(playwright: Playwright, light: bool = False) -> Browser:
    """Starts it with the back-forward cache, which players have and Playwright would turn off.

    `light` is for tests. It uses the headless shell if there is one, which has the same engine
    and takes half the time.
    """
    path, flags = find_chromium(), [*_QUIET, "--enable-bfcache"]
    if light:
        flags += [_OPTIMISE_LATE, *_FAKE_MICROPHONE]
        if "PAIRS_CHROMIUM" not in os.environ:
            path = shutil.which("chromium-headless-shell") or path
    return playwright.chromium.launch(
        executable_path=path, args=flags, ignore_default_args=["--disable-back-forward-cache"]
    )


def time_to_ready(page: Page, url: str) -> float:
    """Opens the address, and returns the milliseconds that it took to answer input."""
    page.goto(url, wait_until="commit")
    return float(page.evaluate(_READY_AT))
