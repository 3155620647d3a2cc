"""How long the editor takes to preview a word list, and to open or refuse a large file."""

import io
import statistics
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

from openpyxl import Workbook
from playwright.sync_api import Page, sync_playwright

from pairs_core.decks.lists import MAX_PAIRS, MAX_SIDE
from pairs_core.decks.lists.limits import MAX_ROWS
from tools import chromium
from tools.bench.speed import new_visitor
from tools.bench.strength import print_table
from tools.build import release
from tools.pages_server import PagesServer

RUNS = 5
# From choosing a file until its rows or its refusal are painted. A stall is the longest gap
# between two frames.
_WATCH = """() => {
  const [count, note] = ["editor-count", "editor-note"].map((id) => document.getElementById(id));
  window.measured = new Promise((resolve) => addEventListener("change", () => {
    const began = performance.now();
    let last = began, stall = 0;
    const tick = () => {
      const now = performance.now(), said = count.textContent || note.textContent;
      [stall, last] = [Math.max(stall, now - last), now];
      if (said) resolve([now - began, stall, count.textContent || "refused"]);
      else requestAnimationFrame(() => setTimeout(tick));
    };
    tick();
  }, {capture: true, once: true}));
}"""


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
        "300 pairs of 150 + 150 Chinese characters": "\n".join(longest),
        "5,000 typed pairs": _lines("the cat {0} = le chat {0}", MAX_ROWS),
    }


def _workbook(rows: int, row_ending: str = "", far_cell: str = "A1") -> bytes:
    book, plain, changed = Workbook(), io.BytesIO(), io.BytesIO()
    sheet = book.worksheets[0]
    for n in range(rows):
        sheet.append([f"the cat {n}", f"le chat {n}"])
    sheet[far_cell] = "the dog"
    book.save(plain)
    with zipfile.ZipFile(plain) as old, zipfile.ZipFile(changed, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"</row>", f"{row_ending}</row>".encode()))
    return changed.getvalue()


def _files() -> Iterator[tuple[str, str, bytes]]:
    row, empty = "cat {0},noun,chat {0},an example of {0},A1", '<c s="0"/>'
    yield "5,000 rows of five columns", "csv", _lines(row, MAX_ROWS).encode()
    yield "100,000 rows of five columns", "csv", _lines(row, 100_000).encode()
    yield "5,000 rows", "xlsx", _workbook(MAX_ROWS)
    yield "200 rows, formatted out to column 1,024", "xlsx", _workbook(200, empty * 1022)
    yield "200 rows, and a cell at XFD1000", "xlsx", _workbook(200, far_cell="XFD1000")
    yield "400 MB when unpacked", "xlsx", _workbook(2500, empty * 16_000)


def _open_editor(page: Page, url: str) -> None:
    page.goto("about:blank")
    chromium.time_to_ready(page, url + "decks.html#new-deck")


def _file_row(page: Page, url: str, name: str, ending: str, data: bytes) -> list[object]:
    _open_editor(page, url)
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, f"list.{ending}")
        file.write_bytes(data)
        page.evaluate(_WATCH)
        page.set_input_files("[name=list-file]", file)
        time, stall, outcome = page.evaluate("measured")
    if outcome != "refused":
        page.evaluate("probe.preview('')")
    return [f"{name} (.{ending})", outcome, f"{time:.0f} ms", f"{stall:.0f} ms"]


def _row(page: Page, url: str, name: str, text: str) -> list[object]:
    _open_editor(page, url)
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
        print_table(
            "Files: from choosing one to the painted cards or the refusal",
            ["File", "Outcome", "Time", "Longest stall"],
            (_file_row(page, site.url, *file) for file in _files()),
        )
