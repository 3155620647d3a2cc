"""How quickly a deck's link starts, and what a full shelf costs the games."""

import statistics
from collections import defaultdict

from playwright.sync_api import Browser, Page, sync_playwright

from pairs_core.decks import identity
from pairs_core.decks.library import DECKS, MAX_DECKS, RECENT
from tools import chromium, limits
from tools.bench.speed import GAMES, Figures, floor_site, judged, new_visitor, throttle
from tools.bench.strength import print_table
from tools.build import release
from tools.pages_server import PagesServer

RUNS = 9
PAIRS_IN_A_DECK = 30
# From the tap until the sheet has been painted.
_OPEN_SET_UP = """async () => {
  const began = performance.now();
  document.getElementById("set-up-button").click();
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  if (!document.getElementById("set-up").open) throw new Error("Set-up did not open");
  return performance.now() - began;
}"""


def _full_shelf() -> dict[str, str]:
    """Returns what localStorage holds, by key."""
    keys, texts = [str(number + 1) for number in range(MAX_DECKS)], {}
    for key in keys:
        pairs = [(f"word {key} {n}", f"le mot {key} {n}") for n in range(PAIRS_IN_A_DECK)]
        deck = identity.by_contents({"name": f"Week {key}", "items": [[*pair] for pair in pairs]})
        texts[DECKS.member(key).key] = DECKS.text(deck | {"time": int(key), "mine": True})
    return texts | {RECENT.key: RECENT.text({"keys": keys[:-11:-1], "time": MAX_DECKS})}


def _measure_links(browser: Browser, floor: str, site: str, figures: Figures) -> None:
    links = {name: f"{site}{path}#deck=animals" for name, path in GAMES.items()}
    for name, url in ({"Floor": floor} | links).items():
        with new_visitor(browser) as page:
            throttle(page)
            figures["link", name].append(chromium.time_to_ready(page, url))


def _measure_shelves(browser: Browser, site: str, figures: Figures) -> None:
    with new_visitor(browser) as empty, new_visitor(browser) as full:
        for page in (empty, full):
            chromium.time_to_ready(page, site)
            page.wait_for_selector("html[data-offline=ready] #menu", state="attached")
        full.evaluate("(texts) => void Object.assign(localStorage, texts)", _full_shelf())
        for _ in range(RUNS):
            for name, path in GAMES.items():
                for shelf, page in (("empty", empty), ("full", full)):
                    start, set_up = _start_and_open_set_up(page, site + path)
                    figures[f"start {shelf}", name].append(start)
                    figures[f"set-up {shelf}", name].append(set_up)


def _start_and_open_set_up(page: Page, url: str) -> tuple[float, float]:
    page.goto("about:blank")
    page.wait_for_timeout(300)
    start = chromium.time_to_ready(page, url)
    page.wait_for_selector("html[data-offline=ready] #menu", state="attached")
    return start, page.evaluate(_OPEN_SET_UP)


def _row(title: str, times: list[tuple[list[float], list[float]]], limit: float) -> list[object]:
    """`times` has, for each game, its own times and those that they are compared with."""
    medians = [(statistics.median(own), statistics.median(usual)) for own, usual in times]
    cells = [f"{own:,.0f} ms against {usual:,.0f} ms: {own / usual:.2f}×" for own, usual in medians]
    return [title, *cells, judged(f"{limit}×", all(own <= limit * usual for own, usual in medians))]


def report() -> None:
    figures: Figures = defaultdict(list)
    with (
        sync_playwright() as playwright,
        chromium.launch(playwright) as browser,
        PagesServer(floor_site()) as floor,
        PagesServer(release.build()) as site,
    ):
        for _ in range(RUNS):
            _measure_links(browser, floor.url, site.url, figures)
        _measure_shelves(browser, site.url, figures)
    by_link = [(figures["link", name], figures["link", "Floor"]) for name in GAMES]
    title = "A first visit by a link to Animals on slow 4G, against the empty page"
    rows = [_row(title, by_link, limits.FIRST_START_BY_A_DECKS_LINK)]
    for figure, doing in (("start", "Starting a game"), ("set-up", "Opening Set-up")):
        times = [
            (figures[f"{figure} full", name], figures[f"{figure} empty", name]) for name in GAMES
        ]
        title = f"{doing} with {MAX_DECKS} decks of {PAIRS_IN_A_DECK} pairs, against none"
        rows.append(_row(title, times, limits.WITH_A_FULL_SHELF))
    print_table(f"Decks: medians of {RUNS} alternating runs", ["", *GAMES, "Limit"], rows)
