"""The package, installed in each of three ways into a clean environment outside the checkout."""

import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import venv
from contextlib import contextmanager
from types import SimpleNamespace
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.support import players as p
from tests.support.files import files_in
from tools.project import CACHE, ROOT, run

pytestmark = [pytest.mark.package, pytest.mark.long]

PIP = [sys.executable, "-m", "pip", "--disable-pip-version-check"]
TYPED_USE = "from pairs_core.pairs import Pairs, deal\nturns: str = Pairs(deal(6, 1)).turns\n"


def make_repository(folder):
    """A git repository of the tracked files as they stand, with nothing built or installed."""
    for name in filter(None, run(["git", "ls-files", "-z"], "git").split("\0")):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
    for step in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "Test"]):
        run(["git", *step], "git", folder)
    return folder


def install(way, home):
    """Returns the new environment's folder of programs. The source is gone by then."""
    source = make_repository(home / "source")
    venv.create(home / "environment", symlinks=True)
    programs = home / "environment" / "bin"
    # pip clones a git address, so that way starts with nothing. The others can share the slow work.
    shutil.copytree(CACHE / "kept", source / ".cache" / "kept")
    if way == "git":
        what = [f"git+{source.as_uri()}"]
    elif way == "folder":
        what = ["."]
    else:
        run([*PIP, "wheel", ".", "--wheel-dir", home], "pip wheel", source)
        what = ["--no-index", *home.glob("*.whl")]
    run([*PIP, "--python", programs / "python", "install", *what], "pip install", source)
    shutil.rmtree(source)
    return programs


@contextmanager
def pairs_command(programs, *arguments):
    """With nothing else on PATH, so without npm."""
    pipe = subprocess.PIPE
    options = {"env": {"PATH": str(programs)}, "cwd": programs, "stdout": pipe, "stderr": pipe}
    # A run in the background ignores Ctrl-C, and the command would inherit that.
    options["preexec_fn"] = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen([programs / "pairs", *arguments], text=True, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def check_the_library(programs):
    play = "from pairs_core.pairs import Pairs, deal; print(Pairs(deal(8, 1)).left)"
    assert run([programs / "python", "-I", "-c", play], "python", programs) == "8\n"
    mypy = [sys.executable, "-m", "mypy", "--python-executable", programs / "python"]
    done = subprocess.run([*mypy, "-c", TYPED_USE], cwd=programs, capture_output=True, text=True)
    assert re.findall(r"error: .*\[(.+)\]", done.stdout) == ["assignment"]


def check_the_site(programs, built, visit):
    with pairs_command(programs, "--port", "0", "--no-browser") as process:
        url = re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())[0]
        fetch = build_opener(ProxyHandler({})).open
        assert [name for name, data in built.items() if fetch(url + name).read() != data] == []
        page = visit(server=SimpleNamespace(url=url))
        p.tap(page, 0)
        assert p.states(page)[0] == "up"
        process.send_signal(signal.SIGINT)
        assert (process.wait(30), process.stderr.read()) == (0, "")


def check_a_busy_port_gets_one_line(programs):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        with pairs_command(programs, "--port", port, "--no-browser") as process:
            assert process.wait(30) == 1
            [line] = process.stderr.readlines()
            assert port in line


def test_a_wheel_gives_the_typed_library_and_the_whole_site(tmp_path, built, visit):
    programs = install("wheel", tmp_path)
    check_the_library(programs)
    check_the_site(programs, built, visit)
    check_a_busy_port_gets_one_line(programs)


@pytest.mark.parametrize("way", ["folder", "git"])
def test_the_other_ways_install_the_same_files(way, tmp_path, built):
    programs = install(way, tmp_path)
    [packages] = programs.parent.glob("lib/*/site-packages")
    assert files_in(packages / "pairs_site" / "site") == built
    assert (packages / "pairs_core" / "py.typed").exists()
    assert (programs / "pairs").exists()


def test_building_without_npm_says_what_is_missing(tmp_path):
    source = make_repository(tmp_path / "source")
    command = [*PIP, "wheel", source, "--wheel-dir", tmp_path]
    without_npm = os.environ | {"PATH": str(tmp_path)}
    done = subprocess.run(command, env=without_npm, capture_output=True, text=True)
    assert done.returncode
    assert "npm was not found: install Node.js" in done.stderr
    assert "Traceback" not in done.stderr
