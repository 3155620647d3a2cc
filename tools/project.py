"""Where things are, and how the tools run other programs."""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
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
        lines = (done.stderr or done.stdout).strip().splitlines()
        raise ToolError(f"{doing} failed: {' '.join(' '.join(lines[-8:]).split())}")
    return done.stdout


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
