"""Starts Chromium, and watches its pages, for the tests and the benchmark."""

import os
import shutil

from playwright.sync_api import Browser, Page, Playwright

from tools.environment import find_chromium

_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]

# Run before a page, this adds its layout shifts up in `shifted`.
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
    """With the back-forward cache, which players have and Playwright would turn off.

    `light` takes the headless shell if there is one: the same engine, in half the time.
    """
    shell = light and "PAIRS_CHROMIUM" not in os.environ and shutil.which("chromium-headless-shell")
    return playwright.chromium.launch(
        executable_path=shell or find_chromium(),
        args=[*_QUIET, "--enable-bfcache"],
        ignore_default_args=["--disable-back-forward-cache"],
    )


def time_to_ready(page: Page, url: str) -> float:
    """Opens the address, and returns the milliseconds that it took to answer input."""
    page.goto(url, wait_until="commit")
    return float(page.evaluate(_READY_AT))
