"""How long the editor takes to preview a word list, as it does at each pause in typing."""

import statistics

from playwright.sync_api import Page, sync_playwright

from pairs_core.decks.lists import MAX_PAIRS, MAX_SIDE
from tools import chromium
from tools.bench.speed import new_visitor
from tools.bench.strength import print_table
from tools.build import release
from tools.pages_server import PagesServer

RUNS = 5


def _lines(pattern: str, count: int = MAX_PAIRS) -> str:
    return "".join(pattern.format(n + 1) + "\n" for n in range(count))


def _long_side(number: int) -> str:
    return "".join(chr(0x4E00 + (number * 7 + at) % 5000) for at in range(MAX_SIDE))


def _lists() -> dict[str, str]:
    longest = [f"{_long_side(2 * n)} = {_long_side(2 * n + 1)}" for n in range(MAX_PAIRS)]
    anki = "<b>cat {0}</b>&nbsp;[sound:{0}.mp3]\t<div>chat {0}</div>"
    return {
        "300 single words": _lines("word{0}"),
        "300 typed pairs": _lines("the cat {0} = le chat {0}"),
        "300 numbered pairs": _lines("{0}. the cat {0} - l'été {0}"),
        "300 rows of quoted CSV": _lines('"cat, {0}","chat ""{0}"""'),
        "300 Anki notes with HTML": "#separator:tab\n#html:true\n" + _lines(anki),
        "300 pairs, each with a question": _lines("cat = chat {0}"),
        "300 pairs of 60 + 60 Chinese characters": "\n".join(longest),
    }


def _row(page: Page, url: str, name: str, text: str) -> list[object]:
    chromium.time_to_ready(page, url)
    page.click("#set-up-button")
    page.locator("#deck-fold").evaluate("(fold) => (fold.open = true)")
    page.click("#new-deck")
    times = [page.evaluate("(text) => probe.preview(text)", text) for _ in range(RUNS)]
    page.evaluate("probe.preview('')")  # or the draft would come back for the next list
    return [name, f"{times[0]:.0f} ms", f"{statistics.median(times):.0f} ms"]


def report() -> None:
    with (
        sync_playwright() as playwright,
        chromium.launch(playwright) as browser,
        PagesServer(release.build()) as site,
        new_visitor(browser) as page,
    ):
        print_table(
            "Word lists: from the last keystroke to the painted cards",
            ["List", "First time", f"Median of {RUNS}"],
            (_row(page, site.url, name, text) for name, text in _lists().items()),
        )
