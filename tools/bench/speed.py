"""How quickly the built site starts and answers, beside an empty PyScript page."""

import re
import statistics
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import takewhile
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from tools import chromium, limits
from tools.bench.strength import print_table
from tools.build import release
from tools.languages.catalogue import TRANSLATED
from tools.pages_server import PagesServer, size_as_sent
from tools.project import MICROPYTHON, PYSCRIPT

RUNS = 9
LANGUAGE_RUNS = 3
TAPS = 200
GAMES = {"Pairs": "", "Go Fish": "go-fish.html"}
_SLOW_4G = {"offline": False, "latency": 150, "downloadThroughput": 2e5, "uploadThroughput": 9e4}
_FRAME = 1000 / 60  # milliseconds

Figures = defaultdict[tuple[str, str], list[float]]


@contextmanager
def new_visitor(browser: Browser, locale: str = "en-US") -> Iterator[Page]:
    with browser.new_context(
        viewport={"width": 375, "height": 667}, has_touch=True, locale=locale
    ) as context:
        context.add_init_script(path=Path(__file__).with_name("probes.js"))
        context.add_init_script(chromium.COUNT_SHIFTS)
        yield context.new_page()


def report() -> None:
    report_starting()
    report_taps(GAMES)


def report_starting() -> None:
    figures: Figures = defaultdict(list)
    with (
        sync_playwright() as playwright,
        chromium.launch(playwright) as browser,
        PagesServer(floor_site()) as floor,
        PagesServer(release.build()) as site,
    ):
        for _ in range(RUNS):
            _measure_visits(browser, floor, "Floor", figures)
            for name in GAMES:
                _measure_visits(browser, site, name, figures)
        for _ in range(LANGUAGE_RUNS):
            for code in TRANSLATED:
                _measure_language(browser, floor, site, code, figures)
        offline = size_as_sent(site.files)
    print_table(
        f"Speed on slow 4G: medians of {RUNS} alternating runs",
        ["", "Floor", *GAMES, "Limit"],
        _rows(figures, offline),
    )
    print_table(
        f"A first visit in each language: medians of {LANGUAGE_RUNS} alternating runs",
        ["", *GAMES, "Limit"],
        _language_rows(figures, TRANSLATED),
    )


def report_taps(paths: dict[str, str]) -> None:
    """`paths` has each game's address. The floor is bare JavaScript on the page of Pairs."""
    figures: Figures = defaultdict(list)
    with (
        sync_playwright() as playwright,
        chromium.launch(playwright) as browser,
        PagesServer(release.build()) as site,
    ):
        urls = {name: site.url + path for name, path in paths.items()}
        _measure_taps(browser, {"Floor": urls["Pairs"]} | urls, figures)
    print_table(
        f"Tap to paint: {TAPS} taps each, with the CPU slowed 4×",
        ["", "Bare JavaScript", *paths, "Limit"],
        _tap_rows(figures, list(paths)),
    )


def judged(limit: str, is_kept: bool) -> str:
    return limit if is_kept else f"**{limit}: missed**"


def _in_kb(size: float) -> str:
    return f"{size / 1000:,.0f} KB"


def _urls(site: PagesServer) -> dict[str, str]:
    return {name: site.url + path for name, path in GAMES.items()}


def floor_site() -> dict[str, bytes]:
    """PyScript as published, on the same MicroPython, with its big files preloaded."""
    files = {path.name: path.read_bytes() for path in (PYSCRIPT / "dist").glob("*.js")}
    files |= {path.name: path.read_bytes() for path in MICROPYTHON.glob("micropython.*")}
    core = next(name for name in files if name.startswith("core-"))
    page = f"""<!doctype html><link rel="icon" href="data:,">
<link rel="modulepreload" href="{core}"><link rel="modulepreload" href="micropython.mjs">
<link rel="preload" href="micropython.wasm" as="fetch" crossorigin>
<script type="module" src="core.js"></script>
<script type="mpy" config='{{"interpreter": "./micropython.mjs"}}'>
from pyscript import window
window.performance.mark("ready")
</script>"""
    return files | {"index.html": page.encode()}


def throttle(page: Page) -> None:
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", _SLOW_4G)


def _sent_before_ready(server: PagesServer) -> int:
    """The features and the offline cache are asked for only once the page is ready."""
    sent = takewhile(lambda reply: not re.search(r"\blate\b|^sw\.js", reply[0]), server.sent)
    return sum(size for _, size in sent)


def _measure_language(
    browser: Browser, floor: PagesServer, site: PagesServer, code: str, figures: Figures
) -> None:
    for name, url in ({"Floor": floor.url} | _urls(site)).items():
        with new_visitor(browser, code) as page:
            throttle(page)
            site.sent.clear()
            figures[code, name].append(chromium.time_to_ready(page, url))
            figures[f"sent in {code}", name].append(_sent_before_ready(site))


def _measure_visits(browser: Browser, server: PagesServer, name: str, figures: Figures) -> None:
    url, is_game = server.url + GAMES.get(name, ""), name in GAMES

    def start_again() -> float:
        page.goto("about:blank")
        page.wait_for_timeout(300)
        return chromium.time_to_ready(page, url)

    with new_visitor(browser) as page:
        throttle(page)
        server.sent.clear()
        figures["first", name].append(chromium.time_to_ready(page, url))
        figures["shift", name].append(page.evaluate("probe.shift()"))
        figures["sent", name].append(_sent_before_ready(server))
        if is_game:
            page.wait_for_selector("html[data-offline=ready]", state="attached")
        figures["repeat", name].append(start_again())
        if not is_game:
            return
        if name == "Pairs":
            page.get_by_role("radio", name="12 pairs").check()
        for _ in range(9):
            page.touchscreen.tap(*page.evaluate("probe.nextCard()"))
        figures["resume", name].append(start_again())
        figures["resume shift", name].append(page.evaluate("probe.shift()"))

    with new_visitor(browser) as page:
        throttle(page)
        page.goto(url, wait_until="commit")
        figures["early", name].append(page.evaluate("probe.earlyTap()"))


def _measure_taps(browser: Browser, urls: dict[str, str], figures: Figures) -> None:
    for _ in range(4):
        for name, url in urls.items():
            with new_visitor(browser) as page:
                chromium.time_to_ready(page, url)
                page.wait_for_selector("html[data-offline=ready] #menu", state="attached")
                if name != "Go Fish" and "#" not in url:
                    page.get_by_role("radio", name="12 pairs").check()
                if name == "Floor":
                    page.evaluate("probe.goBare()")
                page.context.new_cdp_session(page).send(
                    "Emulation.setCPUThrottlingRate", {"rate": 4}
                )
                for count in range(TAPS // 4):
                    point = page.evaluate("probe.nextCard()")
                    # A quick player, whose taps fall at every phase of a frame.
                    page.wait_for_timeout(300 + count % 17)
                    page.touchscreen.tap(*point)
                    figures["tap", name].append(page.evaluate("probe.tapTime()"))


def _rows(figures: Figures, offline: int) -> Iterator[list[str]]:
    def median(kind: str, name: str) -> float:
        return statistics.median(figures[kind, name])

    def timed(title: str, kind: str, floor_kind: str, limit: float) -> list[str]:
        floor, times = median(floor_kind, "Floor"), [median(kind, name) for name in GAMES]
        cells = [f"{time:.0f} ms, {time / floor:.2f}×" for time in times]
        return [title, f"{floor:.0f} ms", *cells, judged(f"{limit}×", max(times) <= limit * floor)]

    yield timed("First visit, to ready", "first", "first", limits.FIRST_START_IN_ENGLISH)
    yield timed("Repeat visit, to ready", "repeat", "repeat", limits.REPEAT_START)
    yield timed("Repeat visit, resuming a game", "resume", "repeat", limits.REPEAT_START)
    yield timed(
        "First visit, table painted and a tap acknowledged", "early", "first", limits.FIRST_TAP
    )
    sent = [median("sent", name) for name in GAMES]
    cells = [_in_kb(size) for size in [median("sent", "Floor"), *sent]]
    verdict = judged(
        _in_kb(limits.FIRST_VISIT_IN_ENGLISH), max(sent) <= limits.FIRST_VISIT_IN_ENGLISH
    )
    yield ["Sent before ready", *cells, verdict]
    cells = [_in_kb(offline)] * len(GAMES)
    verdict = judged(_in_kb(limits.OFFLINE_COPY), offline <= limits.OFFLINE_COPY)
    yield ["Offline copy, with every language", "", *cells, verdict]
    shifts = [max(figures["shift", name] + figures["resume shift", name]) for name in GAMES]
    cells = [f"{shift:.4f}" for shift in shifts]
    yield ["Layout shift, at worst", "", *cells, judged("0.01", max(shifts) <= 0.01)]


def _language_rows(figures: Figures, codes: list[str]) -> Iterator[list[str]]:
    most_time, most_sent = limits.FIRST_START_IN_ANY_LANGUAGE, limits.FIRST_VISIT_IN_ANY_LANGUAGE
    for code in codes:
        floor = statistics.median(figures[code, "Floor"])
        cells, is_kept = [], True
        for name in GAMES:
            time = statistics.median(figures[code, name])
            sent = statistics.median(figures[f"sent in {code}", name])
            cells.append(f"{time:.0f} ms, {time / floor:.2f}×, {_in_kb(sent)}")
            if time > most_time * floor or sent > most_sent:
                is_kept = False
        yield [code, *cells, judged(f"{most_time}×, {_in_kb(most_sent)}", is_kept)]


def _tap_rows(figures: Figures, names: list[str]) -> Iterator[list[str]]:
    def time_at(percentile: int, name: str) -> float:
        return statistics.quantiles(figures["tap", name], n=100)[percentile - 1]

    for title, percentile, limit in (("Median", 50, 0.5), ("95th percentile", 95, 1.0)):
        bare = time_at(percentile, "Floor")
        ours = [time_at(percentile, name) for name in names]
        cells = [f"{time:.0f} ms, {(time - bare) / _FRAME:+.1f} frames" for time in ours]
        is_kept = max(ours) - bare <= limit * _FRAME
        yield [title, f"{bare:.0f} ms", *cells, judged(f"+{limit} frames", is_kept)]
