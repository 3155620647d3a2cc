"""The Pyodide build beside a stock, empty PyScript page on the same Pyodide."""

import statistics
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from playwright.sync_api import Page, Playwright, sync_playwright

from tools import limits
from tools.bench.strength import print_table
from tools.build import release
from tools.chromium import time_to_ready
from tools.environment import find_chromium
from tools.pages_server import PagesServer
from tools.project import PYODIDE, PYSCRIPT
from tools.pyodide import runtime

RUNS = 9
_STOCK_PAGE = b"""<!doctype html>
<link rel="icon" href="data:,">
<script type="module" src="core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import window
window.performance.mark("ready")
</script>"""


def report() -> None:
    ours = release.build(runtime.prepare())
    with ExitStack() as stack:
        playwright = stack.enter_context(sync_playwright())
        stock = stack.enter_context(PagesServer(_stock()))
        site = stack.enter_context(PagesServer(ours))
        visits = [
            ("Stock empty page", stock, stock.url),
            ("Pairs", site, site.url),
            ("Go Fish", site, site.url + "go-fish.html"),
        ]
        pages = [stack.enter_context(_new_visitor(playwright)) for _ in visits]
        sent = []
        for page, (_, server, url) in zip(pages, visits):
            server.sent.clear()
            time_to_ready(page, url)
            if server is site:
                page.wait_for_selector(
                    "html[data-offline=ready]", state="attached", timeout=120_000
                )
            sent.append(sum(size for _, size in server.sent))
        runs = [
            [_start_again(page, url) for page, (_, _, url) in zip(pages, visits)]
            for _ in range(RUNS)
        ]
    medians = [statistics.median(times) for times in zip(*runs)]
    rows = [
        [name, f"{size / 1e6:.2f} MB", f"{median / 1000:.2f} s", f"{median / medians[0]:.2f}×"]
        for (name, _, _), size, median in zip(visits, sent, medians)
    ]
    header = ["", "Sent, with the offline copy", f"Repeat start, median of {RUNS}", "Ratio"]
    print_table("On Pyodide", header, rows)
    verdict = "holds" if max(sent[1:]) <= limits.PYODIDE_SITE else "is MISSED"
    print(f"The limit of {limits.PYODIDE_SITE / 1e6:g} MB sent for either game {verdict}.")


def _stock() -> dict[str, bytes]:
    files = {path.name: path.read_bytes() for path in (PYSCRIPT / "dist").glob("*.js")}
    files |= {f"pyodide/{path.name}": path.read_bytes() for path in PYODIDE.glob("py*")}
    return files | {"index.html": _STOCK_PAGE}


@contextmanager
def _new_visitor(playwright: Playwright) -> Iterator[Page]:
    """Uses a profile on disk, because a private window does not cache files as big as these."""
    with (
        tempfile.TemporaryDirectory() as profile,
        playwright.chromium.launch_persistent_context(
            profile, executable_path=find_chromium()
        ) as context,
    ):
        yield context.new_page()


def _start_again(page: Page, url: str) -> float:
    page.goto("about:blank")
    page.wait_for_timeout(500)  # lets the last page's work finish
    return time_to_ready(page, url)
