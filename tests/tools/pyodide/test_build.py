"""The Pyodide build: what goes into it, and that the games play on it."""

import shutil
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.support import making_decks as d
from tests.support import players as p
from tests.support.commands import ANOTHER_MACHINE, assert_fails_in_one_line, build_py
from tests.support.files import files_in, unpacked
from tests.support.workbooks import workbook
from tools import limits
from tools.build import release
from tools.chromium import COUNT_SHIFTS
from tools.languages import catalogue
from tools.node_python import run_steps
from tools.pages_server import PagesServer, size_as_sent
from tools.project import PYODIDE, ToolError
from tools.pyodide import compiler, library, runtime, zips

pytestmark = [pytest.mark.pyodide, pytest.mark.long]

BYTECODE_3_14 = b"+\x0e\r\n"
NO_STORAGE = """
for (const name of ['localStorage', 'sessionStorage', 'indexedDB', 'caches']) {
  Object.defineProperty(window, name, {get() { throw new DOMException('', 'SecurityError'); }});
}
"""


@pytest.fixture(scope="session")
def compiled(builds):
    return builds.once("pyodide", lambda: release.build(runtime.prepare("python3.14")))


@pytest.fixture
def site(compiled):
    """Stands in for the MicroPython site, so that `visit` comes here."""
    with PagesServer(compiled) as server:
        yield server


def path_of(files, part):
    return next(name for name in files if part in name)


def standard_library(files):
    return zips.read(files[path_of(files, runtime.LIBRARY)])


def our_modules(files):
    modules = {}
    for archive in ("pairs-", "gofish-", "shelf-", "late-", "late-decks-"):
        modules |= unpacked(files, archive)
    others = (".html", ".css", ".txt")
    return {name: data for name, data in modules.items() if not name.endswith(others)}


def open_sheet(page, name, sheet):
    p.from_menu(page, name)
    expect(page.locator(sheet)).to_be_visible()


# The build.


def test_the_whole_site_is_within_its_budget(compiled):
    assert size_as_sent(compiled) <= limits.PYODIDE_SITE


def test_our_code_and_the_standard_library_are_bytecode(compiled):
    modules = standard_library(compiled) | our_modules(compiled)
    assert {"json/__init__.pyc", "app/shell/page.pyc", "pairs_core/gofish/rules.pyc"} <= set(
        modules
    )
    assert {(name[-4:], data[:4]) for name, data in modules.items()} == {(".pyc", BYTECODE_3_14)}


def test_the_same_source_gives_the_same_bytes(compiled, tmp_path):
    done = build_py("--runtime", "pyodide", "--out", tmp_path, **ANOTHER_MACHINE)
    assert done.stdout == f"Built {tmp_path}\n"
    built = files_in(tmp_path)
    assert set(built) == set(compiled)
    assert [name for name in built if built[name] != compiled[name]] == []


def test_a_new_import_brings_its_module_and_what_that_needs(compiled):
    full = runtime.prepare(full_stdlib=True).files
    whole = zips.read(full[runtime.LIBRARY])
    stock = zips.read((PYODIDE / runtime.LIBRARY).read_bytes())
    assert {name + "c" for name in stock if name.endswith(".py")} <= set(whole)
    needed = {"fractions.pyc", "numbers.pyc", "csv.pyc"}
    assert not needed & set(standard_library(compiled))
    kept = library.trim(whole, ["def later():\n    from fractions import Fraction", "import csv"])
    assert needed <= set(kept)
    assert "unittest/__init__.pyc" not in kept


def test_annotations_are_left_out_and_lines_keep_their_numbers():
    source = 'def é(a: "int" = 1, *b: list[\n  int]) -> None:\n    c: int = 2\n'
    blanked = compiler.without_annotations(source).decode()
    assert blanked == "def é(a        = 1, *b: list[\n  int])        :\n    c: int = 2\n"


def test_what_is_left_out_cannot_be_imported_and_the_traceback_says_so(compiled, tmp_path):
    shipped = tmp_path / runtime.LIBRARY
    shipped.write_bytes(compiled[path_of(compiled, runtime.LIBRARY)])
    steps = ["import json, binascii", "import unittest"]
    with pytest.raises(ToolError, match="No module named 'unittest'"):
        run_steps(PYODIDE / "pyodide.mjs", steps, {"stdLibURL": str(shipped)})


@pytest.mark.parametrize("loaded", [set(), {"elsewhere.py"}])
def test_a_library_that_is_loaded_from_elsewhere_stops_the_build(monkeypatch, loaded):
    monkeypatch.setattr(library, "_files_loaded", lambda *_: loaded)
    codecs = {f"encodings/{name}.py": b"" for name in ("ascii", "latin_1", "utf_8")}
    with pytest.raises(ToolError, match=r"from the zip: update tools/pyodide/library\.py"):
        library.trim(codecs, [])


def test_a_library_without_a_codec_stops_the_build():
    with pytest.raises(ToolError, match=r"latin_1.*update tools/pyodide/library\.py"):
        library.trim({"encodings/ascii.py": b""}, [])


def test_a_lock_file_without_packages_stops_the_build():
    with pytest.raises(ToolError, match=r"update tools/pyodide/runtime\.py"):
        runtime.without_packages(b'{"wheels": {"numpy": {}}}')


def test_the_licences_cover_what_is_shipped(compiled):
    lines = compiled["licences.txt"].decode().splitlines()
    assert {"Pyodide", "CPython", "Emscripten", "Mozilla Public License Version 2.0"} <= set(lines)
    assert any(line.startswith("@pyscript/core") for line in lines)


def test_without_python_3_14_it_says_so_and_ships_source(visit, tmp_path):
    programs, out = tmp_path / "bin", tmp_path / "out"
    programs.mkdir()
    for name in ("node", "npm"):
        (programs / name).symlink_to(shutil.which(name))
    done = build_py("--runtime", "pyodide", "--out", out, PATH=str(programs))
    notice, _ = done.stdout.splitlines()
    assert "ships Python source" in notice
    assert "python3.14" in notice
    files = files_in(out)
    assert {name[-3:] for name in standard_library(files) | our_modules(files)} == {".py"}
    with PagesServer(files) as server:
        page = visit(server=server)
        p.clear_grid(page)
        expect(page.locator("[data-result]")).to_be_visible()


def test_a_python_on_path_that_does_not_work_counts_as_none(tmp_path, monkeypatch, capsys):
    (tmp_path / "python3.14").symlink_to(shutil.which("false"))
    monkeypatch.setenv("PATH", str(tmp_path))
    assert compiler.find(None) is None
    assert capsys.readouterr().out.count("\n") == 1
    with pytest.raises(ToolError):
        compiler.find("python3.14")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--runtime", "pyodide", "--python314", "absent"], "not a program"),
        (["--runtime", "pyodide", "--python314", "true"], "not Python 3.14"),
        (["--full-stdlib"], "need --runtime pyodide"),
    ],
)
def test_a_wrong_option_gets_one_line(tmp_path, arguments, cause):
    assert_fails_in_one_line(build_py(*arguments, "--out", tmp_path / "out"), cause)
    assert not (tmp_path / "out").exists()


# In the browser.


def test_it_speaks_another_language(visit):
    page = visit("?lang=de", ready=False)
    p.wait_until_ready(page)
    words = catalogue.read(catalogue.LOCALES / "de.po").messages
    assert page.get_attribute("html", "lang") == "de"
    page.click("#menu-button")
    page.click("[data-do=settings]")
    expect(page.locator("#setting-list")).to_contain_text(words.get("Theme", "Theme"))


def test_progress_counts_real_bytes_and_keeps_out_of_the_way(visit, site):
    held, wasm = path_of(site.files, runtime.LIBRARY), path_of(site.files, ".wasm")
    site.faults[held] = "hold"
    page = visit("#pairs=12&seed=1", ready=False, script=COUNT_SHIFTS)
    bar = page.get_by_role("progressbar", name="Loading Python")
    expect(bar).to_be_visible()
    expect(bar).to_have_js_property("value", len(site.files[wasm]), timeout=30_000)
    last_card = page.locator("[data-card]").last.bounding_box()
    assert last_card["y"] + last_card["height"] <= page.locator("#download").bounding_box()["y"]
    p.tap(page, 23)

    site.release.set()
    p.wait_until_ready(page)
    expect(bar).to_be_hidden()
    assert page.evaluate("document.querySelector('#download progress').position") == 1
    assert p.states(page)[23] == "up"
    assert page.evaluate("shifted") < 0.01
    assert set(Counter(name for name, _ in site.sent).values()) == {1}


@pytest.mark.parametrize(
    ("part", "fault"),
    [
        (".wasm", "truncate"),
        (".wasm", "invalid"),
        (runtime.LIBRARY, "missing"),
        (".asm.mjs", "missing"),
    ],
)
def test_a_failed_download_says_so(visit, site, part, fault):
    path = path_of(site.files, part)
    if fault == "invalid":
        site.files = site.files | {path: b"not WebAssembly"}
    else:
        site.faults[path] = fault
    page = visit(ready=False, errors=True)
    expect(page.get_by_text("The game could not start")).to_be_visible(timeout=30_000)
    expect(page.locator("#download")).to_be_hidden()


def test_pairs_with_its_review_sheets_and_backup(visit, tmp_path):
    page = visit("#pairs=6&seed=1")
    p.miss(page)
    expect(page.locator("[data-card=up]")).to_have_count(0)  # the timer called back
    p.clear_grid(page, misses=2)
    expect(page.locator("[data-result]")).to_be_visible()
    p.button(page, "Review").click()
    first = page.inner_text("#review")
    page.click("#later")
    assert page.inner_text("#review") != first
    page.keyboard.press("Escape")
    p.button(page, "Play again").click()
    p.clear_grid(page)
    assert p.numbers(page) == ("6", "0", "6")

    p.open_set_up(page)
    expect(page.locator("#set-up")).to_be_visible()
    page.keyboard.press("Escape")
    for name, sheet in [("Daily deal", "#daily"), ("Progress", "#progress")]:
        open_sheet(page, name, sheet)
        page.keyboard.press("Escape")
    open_sheet(page, "Settings", "#settings")
    page.get_by_role("radio", name="Dark").check()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    page.keyboard.press("Escape")

    open_sheet(page, "Back up or erase", "#data")
    with page.expect_download() as download:
        p.button(page, "Download a backup").click()
    download.value.save_as(tmp_path / "backup.json")
    p.button(page, "Erase everything").click()
    p.button(page, "Yes, erase").click()
    expect(page.locator("#best")).to_have_text("–")
    open_sheet(page, "Back up or erase", "#data")
    (tmp_path / "other.json").write_bytes(b'{"\xff')
    page.set_input_files("#backup-file", tmp_path / "other.json")
    expect(page.locator("#data-note")).not_to_be_empty()
    page.set_input_files("#backup-file", tmp_path / "backup.json")
    expect(page.locator("#best")).to_have_text("6")


def test_decks_of_pictures_words_and_photos(visit, site):
    page = visit("#pairs=2&seed=1&deck=animals")
    p.clear_grid(page)
    expect(page.locator("#grid .picture")).to_have_count(4)
    d.add_photos(page, [d.photo(page, 0), d.photo(page, 1)])
    d.save(page)
    d.type_words(page, "été;summer\n<b>;bold")
    d.save(page)
    friend = visit(d.link_of(page, "French"))
    p.clear_grid(friend)
    assert sorted(d.labels(friend)) == ["<b>", "bold", "summer", "été"]


def test_a_workbook_with_a_heading_and_entities(visit):
    page = visit("decks.html#new-deck")
    d.open_list(page, "a.xlsx", workbook(A=[["English", "Svenska"], ["&Delta;", "delta"]]))
    d.shows(page, "Δ", "delta")
    expect(page.get_by_label("Language of side 2")).to_have_value("sv")


def test_go_fish_with_its_hint_and_sheets(visit):
    link = "go-fish.html#seats=person-hard-normal&ranks=7&seed=1"
    page = visit(link, stored=p.STILL)
    p.button(page, "Hint").click()
    expect(page.locator("[data-rank][data-hinted]")).to_have_count(1)
    p.play_go_fish(page)
    expect(page.locator("[data-result]")).to_be_visible()
    open_sheet(page, "Log", "#log")
    expect(page.locator("#log")).to_contain_text("asked")
    page.keyboard.press("Escape")
    open_sheet(page, "Progress", "#progress")
    page.keyboard.press("Escape")
    p.button(page, "Set-up").click()
    page.locator("#set-up").get_by_role("button", name="Deal").click()
    expect(page.locator("[data-result]")).to_be_hidden()


def test_a_game_is_saved_after_real_frames_and_both_games_start_offline(visit, site):
    page = visit(service_workers="allow", real_frames=True)
    assert page.locator("script[type=py]").count() == 1
    p.tap(page, *p.pairs_on(page)[0])
    p.after_frame(page)
    before = page.evaluate(p.CARDS)
    assert p.states(page).count("matched") == 2
    p.wait_until_cached(page)
    site.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    p.reload(page)
    assert page.evaluate(p.CARDS) == before
    p.go(page, site.url + "go-fish.html")
    p.play_go_fish(page, taps=1)
    p.after_frame(page)
    open_sheet(page, "Log", "#log")
    expect(page.locator("#log")).to_contain_text("asked")


def test_it_starts_with_storage_blocked_and_a_clock_that_stands_still(visit):
    page = visit(script=NO_STORAGE + "Date.now = () => 2e12;")
    p.tap(page, 0)
    assert p.states(page)[0] == "up"
    expect(page.locator("#not-keeping")).not_to_be_empty()
