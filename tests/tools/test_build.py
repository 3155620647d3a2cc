"""build.py, and what it writes."""

import os
import re
import socket
import subprocess
import urllib.request

import pytest

from tests.support import players as p
from tests.support.commands import ANOTHER_MACHINE, BUILD_PY, assert_fails_in_one_line, build_py
from tests.support.files import files_in, unpacked
from tools import limits
from tools.build import output, sources
from tools.pages_server import as_sent, size_as_sent
from tools.pairs_site.command import serve
from tools.project import ToolError


@pytest.mark.parametrize("path", ["", "go-fish.html"])
def test_what_is_sent_before_ready_is_within_budget(visit, site, path):
    site.faults["late-"] = "hold"
    p.wait_until_ready(visit(path, ready=False), late=False)
    assert 200_000 < sum(size for _, size in site.sent) <= limits.FIRST_VISIT_IN_ENGLISH


@pytest.mark.parametrize("page", ["index", "go-fish"])
def test_the_largest_language_is_within_its_budget(visit, site, built, page):
    own = [name for name in built if re.search(rf"/\w\w/{page}\.json", name)]
    largest = max(own, key=lambda name: len(as_sent(name, built[name])))
    site.faults["late-"] = "hold"
    p.wait_until_ready(visit(f"{page}.html", locale=largest.split("/")[1], ready=False), late=False)
    sent = {name: size for name, size in site.sent if not re.search(r"/late[\w-]*\.json", name)}
    assert largest in sent
    assert sum(sent.values()) <= limits.FIRST_VISIT_IN_ANY_LANGUAGE


@pytest.mark.parametrize("page", ["index.html", "go-fish.html"])
def test_a_page_fits_in_the_first_round_trip(built, page):
    assert len(as_sent(page, built[page])) <= limits.FIRST_ROUND_TRIP


def test_imports_that_only_a_type_checker_reads_are_not_followed():
    source = "if TYPE_CHECKING:\n import a\nelse:\n import b\ndef later():\n import c"
    assert set(sources.imports_in(source)) == {"b", "c"}
    assert set(sources.imports_in(source, late=False)) == {"b"}


def test_each_page_gets_bytecode_of_its_own_game_only(built):
    def modules(game):
        return " ".join(unpacked(built, f"{game}-"))

    assert "pairs_core/pairs/rules.mpy" in modules("pairs")
    assert "gofish" not in modules("pairs")
    assert "pairs_core/pairs" not in modules("gofish")
    for game in ("pairs", "gofish"):
        late = modules("late") + modules("late-decks")
        assert ("app/shelf" in late, "lists/reading" in late) == (False, False)
        for part in ("app/sheets/menu", "app/decks/", "migrations", "features.html"):
            assert (part in modules(game), part in late) == (False, True)


def test_the_offline_copy_is_within_budget(built):
    assert size_as_sent(built) <= limits.OFFLINE_COPY


def test_urls_are_relative_and_licences_are_shipped(built):
    for name in ("index.html", "go-fish.html", "decks.html", "learn.html", "help.html"):
        for url in re.findall(r'(?:href|src)="([^"#%]*)', built[name].decode()):
            assert url in ("", "./", *built) or url.startswith("data:")
    for owner in (
        "MicroPython",
        "@pyscript/core 0.7.31",
        "polyscript",
        "Fluent Emoji",
        "uqr",
        "Apache License",
    ):
        assert owner in built["licences.txt"].decode()
    assert ".nojekyll" in built


def test_a_rebuild_removes_only_what_a_build_wrote(tmp_path):
    (tmp_path / "CNAME").write_text("mine")
    output.write({"old/a.js": b"1", "kept/b.js": b"1", "index.html": b"1"}, tmp_path)
    (tmp_path / "kept" / "notes").write_text("mine")
    output.write({"index.html": b"2"}, tmp_path)
    assert set(files_in(tmp_path)) == {"CNAME", "kept/notes", "index.html"}
    assert not (tmp_path / "old").exists()


def test_a_build_overwrites_no_one_elses_file(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(ToolError, match="not made by a build"):
        output.write({"a.js": b"1", "index.html": b"1"}, tmp_path)
    assert files_in(tmp_path) == {"index.html": b"mine"}


def test_a_record_cannot_point_outside_its_folder(tmp_path):
    (tmp_path / "outside").write_text("mine")
    output.write({}, tmp_path / "site")
    (tmp_path / "site" / output.RECORD).write_text(f"../outside\n{tmp_path / 'outside'}\n")
    output.write({}, tmp_path / "site")
    assert (tmp_path / "outside").exists()


def test_serve_writes_the_same_bytes_as_any_other_build_and_serves_them(built, tmp_path):
    command = [*BUILD_PY, "serve", "--no-browser", "--port", "0", "--out", "site"]
    options = {"cwd": tmp_path, "env": os.environ | ANOTHER_MACHINE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, text=True, **options) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            assert urllib.request.urlopen(address).read() == built["index.html"]
        finally:
            server.terminate()
    assert files_in(tmp_path / "site") == built


def test_a_busy_port_gets_one_line(tmp_path, capsys):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert serve(tmp_path, port, open_browser=False) == 1
    printed = capsys.readouterr()
    [line] = (printed.out + printed.err).splitlines()
    assert f"Cannot use port {port}" in line


@pytest.mark.parametrize("arguments", [["--fast"], ["deploy"], ["serve", "--port", "70000"]])
def test_an_unknown_argument_gets_one_line(arguments):
    assert_fails_in_one_line(build_py(*arguments), arguments[-1])


def test_missing_npm_gets_one_line(tmp_path):
    assert_fails_in_one_line(build_py(PATH=str(tmp_path)), "npm was not found")
