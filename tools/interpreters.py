"""Runs Python code on the browser's interpreters, under Node, for tests and the benchmark."""

import json
from pathlib import Path

from tools.project import MICROPYTHON, ROOT, install_npm_packages, program, run


def run_on_micropython(steps: list[str], modules: list[Path] | None = None) -> str:
    """Runs each step in turn and returns what was printed.

    `pairs_core` and the given files, by their path in the project, can be imported. MicroPython
    frees memory only between steps, so long work must be cut into several.
    """
    install_npm_packages()
    sources = [*(ROOT / "pairs_core").rglob("*.py"), *(modules or [])]
    job = {
        "interpreter": (MICROPYTHON / "micropython.mjs").as_uri(),
        "files": {path.relative_to(ROOT).as_posix(): path.read_text("utf-8") for path in sources},
        "steps": steps,
    }
    runner = Path(__file__).with_name("interpreters.mjs")
    return run([program("node"), runner], "MicroPython", stdin=json.dumps(job))
