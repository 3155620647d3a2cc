"""Whether a page grows with long use."""

from collections.abc import Iterator

from playwright.sync_api import Browser, Page, sync_playwright

from tools import chromium
from tools.bench.speed import GAMES, new_visitor
from tools.bench.strength import print_table
from tools.build import release
from tools.pages_server import PagesServer


def report() -> None:
    with (
        sync_playwright() as playwright,
        chromium.launch(playwright) as browser,
        PagesServer(release.build()) as site,
    ):
        print_table(
            "Memory in one long visit",
            ["Game", "Games played", "WebAssembly memory", "JS heap", "DOM nodes", "Stored"],
            _rows(browser, site),
        )


def _rows(browser: Browser, site: PagesServer) -> Iterator[list[object]]:
    for name, path in GAMES.items():
        with new_visitor(browser) as page:
            chromium.time_to_ready(page, site.url + path)
            page.wait_for_selector("#menu", state="attached")
            for before, played in ((0, 100), (100, 600)):
                page.evaluate("games => probe.play(games)", played - before)
                yield [name, f"{played:,}", *_sizes(page)]


def _sizes(page: Page) -> list[str]:
    session = page.context.new_cdp_session(page)
    session.send("HeapProfiler.collectGarbage")
    heap = session.send("Runtime.getHeapUsage")["usedSize"]
    wasm = page.evaluate("Module.HEAPU8.length")
    nodes = session.send("Memory.getDOMCounters")["nodes"]
    stored = page.evaluate("Object.entries(localStorage).flat().join('').length")
    return [f"{wasm / 1e6:.1f} MB", f"{heap / 1e6:.1f} MB", str(nodes), f"{stored / 1000:.1f} KB"]
