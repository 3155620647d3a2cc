"""Sets up what the tests, the checks and the benchmark need, then runs them."""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from tools.project import ROOT, SITE, ToolError, install_npm_packages, python_in, run

VENV = ROOT / ".venv"
PYTHON = python_in(VENV)
_CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def find_chromium() -> str | None:
    """The browser that PAIRS_CHROMIUM names, else one on PATH. None means Playwright's own."""
    named = os.environ.get("PAIRS_CHROMIUM")
    if named:
        if not shutil.which(named):
            raise ToolError(f"PAIRS_CHROMIUM is {named}, which is not a program")
        return shutil.which(named)
    for name in _CHROMIUM_NAMES:
        if path := shutil.which(name):
            return path
    return None


def run_with_browser(module: str, arguments: list[str]) -> int:
    install_npm_packages()
    _install_groups("messages", "dev")
    _install_browser()
    return subprocess.call([PYTHON, "-m", module, *arguments], cwd=ROOT)


def check() -> int:
    _install_groups("messages", "dev")
    commands: list[list[str | Path]] = [
        [PYTHON, "-m", "ruff", "check"],
        [PYTHON, "-m", "ruff", "format", "--check"],
        [PYTHON, "-m", "mypy"],
    ]
    statuses = [subprocess.call(command, cwd=ROOT) for command in commands]
    layers: list[str | Path] = [PYTHON.with_name("lint-imports"), "--no-cache", "--no-logo"]
    with_app = os.environ | {"PYTHONPATH": str(SITE)}
    statuses.append(subprocess.call(layers, cwd=ROOT, env=with_app))
    return 1 if any(statuses) else 0


def update_messages(codes: list[str]) -> int:
    _install_groups("messages")
    return subprocess.call([PYTHON, "-m", "tools.languages.messages", *codes], cwd=ROOT)


def _install_groups(*names: str) -> None:
    """Installs those of pyproject.toml's dependency groups that are missing or have changed."""
    groups = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["dependency-groups"]

    def is_installed(name: str) -> bool:
        stamp = _stamp(name)
        return PYTHON.exists() and stamp.exists() and stamp.read_text().split() == groups[name]

    missing = [name for name in names if not is_installed(name)]
    if not missing:
        return
    print(f"Installing the {' and '.join(missing)} tools in .venv", flush=True)
    run([sys.executable, "-m", "venv", VENV], "making a virtual environment")
    # Compiling every module would take most of the time, and few of them are ever imported.
    install = ["-m", "pip", "install", "--quiet", "--no-compile"]
    pins = [pin for name in missing for pin in groups[name]]
    run([PYTHON, *install, *pins], "pip install")
    for name in missing:
        _stamp(name).write_text("\n".join(groups[name]))


def _stamp(group: str) -> Path:
    """The file that lists what was last installed for a group."""
    return VENV / f".installed-{group}"


def _install_browser() -> None:
    if find_chromium():
        return
    if _may_use_apt():
        print("Installing Debian's chromium", flush=True)
        unattended = {"DEBIAN_FRONTEND": "noninteractive"}
        try:
            run(["apt-get", "update"], "apt-get update")
            run(["apt-get", "install", "-y", "chromium"], "apt-get install", variables=unattended)
        except ToolError as error:
            print(error)
    if not find_chromium():
        run([PYTHON, "-m", "playwright", "install", "chromium"], "installing Playwright's Chromium")


def _may_use_apt() -> bool:
    """Only as root, and only on Debian: Ubuntu's chromium package installs a snap."""
    release = Path("/etc/os-release")
    is_debian = release.exists() and "ID=debian" in release.read_text().splitlines()
    return is_debian and os.geteuid() == 0
