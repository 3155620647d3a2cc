"""Starts Chromium for the tests and the benchmark."""

from playwright.sync_api import Browser, Playwright

from tools.environment import find_chromium

_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def launch(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(executable_path=find_chromium(), args=_QUIET)
