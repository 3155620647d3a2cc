"""Runs `pairs_core` on the interpreters as the site ships them, for tests and the benchmark."""

import tempfile
from functools import cache
from pathlib import Path

from tools.build import frozen, sources
from tools.node_python import run_steps
from tools.project import MICROPYTHON, PYODIDE, ROOT, install_npm_packages
from tools.pyodide import runtime as pyodide


def run_on_micropython(steps: list[str], modules: list[Path] | None = None) -> str:
    """Runs each step in turn and returns what was printed.

    `pairs_core` and the given files, by their path in the project, can be imported. MicroPython
    frees memory only between steps, so long work must be cut into several. It has no more of its
    frozen modules than the site has.
    """
    install_npm_packages()
    with tempfile.TemporaryDirectory() as folder:
        wasm = Path(folder, "micropython.wasm")
        wasm.write_bytes(frozen.interpreter_for(sources.of_every_page().values()))
        options = {"url": str(wasm)}
        return run_steps(MICROPYTHON / "micropython.mjs", steps, options, _importable(modules))


def run_on_pyodide(steps: list[str], modules: list[Path] | None = None) -> str:
    """The same on Pyodide, with no more of the standard library than its build of the site has."""
    with tempfile.TemporaryDirectory() as folder:
        library = Path(folder, pyodide.LIBRARY)
        library.write_bytes(_built_library())
        options = {"stdLibURL": str(library)}
        return run_steps(PYODIDE / "pyodide.mjs", steps, options, _importable(modules))


@cache
def _built_library() -> bytes:
    return pyodide.prepare().files[pyodide.LIBRARY]


def _importable(modules: list[Path] | None) -> dict[str, str]:
    paths = [*(ROOT / "pairs_core").rglob("*.py"), *(modules or [])]
    return {path.relative_to(ROOT).as_posix(): path.read_text("utf-8") for path in paths}
