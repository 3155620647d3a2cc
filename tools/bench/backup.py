"""How long backing up and restoring take, and the longest that either freezes the page."""

import json
import statistics
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from pairs_core.days import Moment
from pairs_core.decks import identity
from pairs_core.decks.library import DECKS
from pairs_core.decks.lists import MAX_PAIRS
from pairs_core.games import GAMES
from pairs_core.gofish.dealer import GoFishDealer
from pairs_core.gofish.decks import DEALING as GO_FISH_DECKS
from pairs_core.gofish.game import GO_FISH
from pairs_core.gofish.table import GoFishTable
from pairs_core.links import Link
from pairs_core.pairs.dealer import PairsDealer
from pairs_core.pairs.decks import DEALING as PAIRS_DECKS
from pairs_core.pairs.game import PAIRS
from pairs_core.pairs.options import GRID
from pairs_core.pairs.records import of_grid
from pairs_core.play.results import wins_of
from pairs_core.play.session import Session
from pairs_core.play.world import World
from pairs_core.rng import Rng
from pairs_core.saves import keeper, people, tally
from pairs_core.saves.copies import DONE, MAX_FORGOTTEN, PILES
from pairs_core.saves.store import Backend, Store, wrap
from pairs_core.table import ORDINARY
from tools import chromium
from tools.bench.speed import new_visitor
from tools.bench.strength import print_table
from tools.build import release
from tools.pages_server import PagesServer
from tools.project import ToolError

RUNS = 3
_TIME = 1_700_000_000
_ORIGINS = [ORDINARY] * keeper.MOST_ORDINARY
_ORIGINS += ["link", "daily", "replay"] * keeper.MOST_OF_ANOTHER_ORIGIN
# From the input that starts a job until its message is painted. A timer that is always due sees
# every stall, as the gap between two of its turns.
_WATCH = """(start) => {
  const note = document.getElementById("data-note");
  window.measured = new Promise((resolve) => addEventListener(start, () => {
    const began = performance.now();
    let last = began, stall = 0, ended = false;
    const tick = () => {
      const now = performance.now();
      [stall, last] = [Math.max(stall, now - last), now];
      if (ended) resolve([now - began, stall, note.textContent]);
      else setTimeout(tick);
    };
    setTimeout(tick);
    new MutationObserver(() => note.textContent && requestAnimationFrame(() => (ended = true)))
      .observe(note, {childList: true});
  }, {capture: true, once: true}));
}"""

Records = dict[str, object]


def _played(name: str, rng: Rng, to_the_end: bool) -> dict[str, Any]:
    """A saved game: 12 pairs with a miss before each match, or Go Fish with random asks."""
    world = World(Store(Backend()), Store(Backend()), rng.next, lambda: Moment(_TIME, 0))
    if name == PAIRS.name:
        session = Session(world, PAIRS.saves, PairsDealer(world, lambda: PAIRS_DECKS))
        session.start(Link())
        session.new_game({"pairs": 12})
        table = session.table
        places = sorted(range(24), key=lambda place: table.game.cards[place][0])
        for at in range(0, 24 if to_the_end else 16, 2):
            for place in [places[at], places[-1]] if at < 22 else []:
                table.tap(place)
            table.hurry()
            table.tap(places[at])
            table.tap(places[at + 1])
    else:
        session = Session(
            world, GO_FISH.saves, GoFishDealer(world, lambda: GO_FISH_DECKS, GoFishTable)
        )
        session.start(Link())
        table = session.table
        while not table.over and (to_the_end or len(table.moves) < 20):
            if table.can_ask:
                table.ask(*rng.choice(table.game.legal_asks()))
            else:
                table.hurry()
    return dict(table.to_data())


def _tally(rng: Rng, figures: list[int]) -> object:
    recent = [[_TIME + n, 1234567890, rng.next(), *figures] for n in range(tally.MAX_RECENT)]
    return {"recent": recent, "older": [[_TIME - 1, 1234567890, 9, *(9 * n for n in figures)]]}


def _records(decks_played: list[str]) -> Records:
    """Full piles in both games, and full tallies for the most people and for these decks."""
    rng, names = Rng(1), [f"Person {number}" for number in range(people.MOST_STORED)]
    records: Records = {
        people.PEOPLE.name: [{"name": n, "colour": 0, "was": [], "gone": False} for n in names]
    }
    for game in GAMES:
        for pile in PILES:
            for place, origin in enumerate(_ORIGINS):
                saved = _played(game.name, rng, pile == DONE) | {"origin": origin}
                name = game.saves.copies.piles[pile].member(saved["key"]).name
                records[name] = {"time": _TIME + place, "game": saved}
        forgotten = [[rng.next(), rng.next(), 24] for _ in range(MAX_FORGOTTEN)]
        records[game.saves.copies.forgotten.name] = forgotten
        records |= {wins_of(game.name).member(name).name: _tally(rng, [1, 0]) for name in names}
    for deck in decks_played:
        for pairs in GRID.values:
            best, turns, slips = of_grid(deck, pairs)
            records[best.name] = 2 * pairs
            records[turns.name] = _tally(rng, [2 * pairs, pairs + 1])
            records[slips.name] = _tally(rng, [1])
    return records


def _largest() -> Records:
    """Each letter takes four bytes, and two of localStorage's 5.2 million characters."""

    def side(number: int) -> str:
        return chr(0x20000 + number) * 60  # with longer sides, 30 decks would not fit

    keys = [str(number + 1) for number in range(30)]
    records = _records([*PAIRS_DECKS.keys, *keys])
    for place, key in enumerate(keys):
        numbers = range(2 * MAX_PAIRS * place, 2 * MAX_PAIRS * (place + 1), 2)
        items = [[side(number), side(number + 1)] for number in numbers]
        deck = identity.by_contents({"name": f"Deck {key}", "items": [[*item] for item in items]})
        records[DECKS.member(key).name] = deck | {"time": _TIME + place, "mine": True}
    return records


def _open_sheet(page: Page, url: str) -> None:
    """On a fresh page, which has read nothing yet."""
    chromium.time_to_ready(page, url)
    page.wait_for_selector("html[data-offline=ready] #menu", state="attached")
    page.get_by_role("button", name="Menu").click()
    page.click("[data-do=data]")
    page.wait_for_timeout(400)


def _timed(page: Page, url: str, event: str, start: Callable[[], object]) -> tuple[float, float]:
    _open_sheet(page, url)
    page.evaluate(_WATCH, event)
    start()
    time, stall, said = page.evaluate("measured")
    if said not in ("Your backup has been restored.", "Your backup has been downloaded."):
        raise ToolError(f"the page said: {said}")
    return time, stall


def _run(browser: Browser, url: str, file: Path, records: Records) -> list[tuple[float, float]]:
    with new_visitor(browser) as page:
        restores = [
            _timed(page, url, "change", lambda: page.set_input_files("#backup-file", file))
            for _ in range(2)
        ]
        with page.expect_download() as download:
            backing_up = _timed(page, url, "click", lambda: page.click("[data-do=back-up]"))
        lost = records.keys() - json.loads(download.value.path().read_bytes())["records"].keys()
    if lost:
        raise ToolError(f"{len(lost)} records were lost, such as {min(lost)}")
    return [backing_up, *restores]


def _rows(browser: Browser, url: str, file: Path) -> Iterator[list[object]]:
    many = _records([*PAIRS_DECKS.keys, "1", "2", "3"])
    for title, records in (("Many games and records", many), ("The largest", _largest())):
        wrapped = {name: wrap(value) for name, value in sorted(records.items())}
        backup = {"format": "pairs-backup", "version": 1, "records": wrapped}
        file.write_text(json.dumps(backup, ensure_ascii=False, separators=(",", ":")), "utf-8")
        cells = []
        for runs in zip(*[_run(browser, url, file, records) for _ in range(RUNS)]):
            times, stalls = zip(*runs)
            cells.append(f"{statistics.median(times) / 1000:.2f} s, {max(stalls):.0f} ms")
        yield [title, f"{file.stat().st_size / 1000:,.0f} KB", f"{len(records):,}", *cells]


def report() -> None:
    with (
        sync_playwright() as playwright,
        chromium.launch(playwright) as browser,
        PagesServer(release.build()) as site,
        tempfile.TemporaryDirectory() as folder,
    ):
        print_table(
            f"Backups: the median time of {RUNS} runs, and the longest stall in any of them",
            ["Backup", "Size", "Records", "Back up", "Restore", "Restore again"],
            _rows(browser, site.url, Path(folder, "backup.json")),
        )
