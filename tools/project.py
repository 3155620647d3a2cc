"""Where things are, and how the tools run other programs."""

import hashlib
import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SITE = ROOT / "site"
CACHE = ROOT / ".cache"
NODE_MODULES = SITE / "node_modules"
MICROPYTHON = NODE_MODULES / "@micropython" / "micropython-webassembly-pyscript"


class ToolError(Exception):
    """A failure that one line explains."""


def program(name: str) -> str:
    """The path of node or npm."""
    path = shutil.which(name)
    if not path:
        raise ToolError(f"{name} was not found: install Node.js 20 or later, which includes npm")
    return path


def run(command: list[str | Path], doing: str, cwd: Path = ROOT, stdin: str = "") -> str:
    """Runs a program quietly and returns what it printed."""
    done = subprocess.run(
        command, cwd=cwd, input=stdin, capture_output=True, encoding="utf-8", check=False
    )
    if done.returncode:
        lines = (done.stderr or done.stdout).strip().splitlines()
        raise ToolError(f"{doing} failed: {' '.join(' '.join(lines[-8:]).split())}")
    return done.stdout


def install_npm_packages(folder: Path = SITE) -> None:
    """Installs exactly what the folder's lock file names, unless that is already done."""
    npm = program("npm")
    stamp = folder / "node_modules" / ".installed"
    wanted = hashlib.sha256((folder / "package-lock.json").read_bytes()).hexdigest()
    if not stamp.exists() or stamp.read_text() != wanted:
        options = ["--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]
        run([npm, "ci", *options], "npm ci", folder)
        stamp.write_text(wanted)
