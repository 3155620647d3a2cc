"""Where things are, and how the tools run other programs."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SITE = ROOT / "site"
CACHE = ROOT / ".cache"
NODE_MODULES = SITE / "node_modules"
MICROPYTHON = NODE_MODULES / "@micropython" / "micropython-webassembly-pyscript"
PYSCRIPT = NODE_MODULES / "@pyscript" / "core"
PYODIDE_PIN = SITE / "pyodide"
PYODIDE = PYODIDE_PIN / "node_modules" / "pyodide"


class ToolError(Exception):
    """A failure that is reported to the user in one line, with no traceback."""


def program(name: str) -> str:
    """The path of node or npm."""
    path = shutil.which(name)
    if not path:
        raise ToolError(f"{name} was not found: install Node.js 22 or later, which includes npm")
    return path


def run(
    command: list[str | Path],
    doing: str,
    cwd: Path = ROOT,
    stdin: str = "",
    variables: dict[str, str] | None = None,
) -> str:
    """Runs a program quietly and returns what it printed."""
    done = subprocess.run(
        command,
        cwd=cwd,
        env=os.environ | (variables or {}),
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    if done.returncode:
        last_lines = (done.stderr or done.stdout).strip().splitlines()[-8:]
        words = [word for line in last_lines for word in line.split()]
        raise ToolError(f"{doing} failed: {' '.join(words)}")
    return done.stdout


def run_node(script: Path, job: Mapping[str, object], doing: str) -> str:
    """Runs a script that reads its job as JSON from standard input, and returns what it printed."""
    return run([program("node"), script], doing, stdin=json.dumps(job))


def python_in(environment: Path) -> Path:
    """The interpreter of a virtual environment."""
    return environment / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def kept(source: bytes, make: Callable[[], bytes]) -> bytes:
    """Calls `make` and keeps the result in .cache, unless it is there for the same `source`."""
    path = CACHE / "kept" / hashlib.sha256(source).hexdigest()
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        unfinished = path.with_suffix(f".{os.getpid()}")  # builds may run side by side
        unfinished.write_bytes(make())
        unfinished.replace(path)
    return path.read_bytes()


@contextmanager
def one_at_a_time(job: str) -> Iterator[None]:
    """Keeps builds that run side by side, as tests do, from installing over each other."""
    CACHE.mkdir(exist_ok=True)
    with (CACHE / f"{job}.lock").open("w") as lock:
        if sys.platform != "win32":
            import fcntl

            fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def install_npm_packages(folder: Path = SITE) -> None:
    """Installs exactly what the folder's lock file names, unless that is already done."""
    npm = program("npm")
    stamp = folder / "node_modules" / ".installed"
    wanted = hashlib.sha256((folder / "package-lock.json").read_bytes()).hexdigest()
    with one_at_a_time("npm"):
        if not stamp.exists() or stamp.read_text() != wanted:
            options = ["--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]
            run([npm, "ci", *options], "npm ci", folder)
            stamp.write_text(wanted)
