"""Runs Python on MicroPython or Pyodide, under Node."""

from pathlib import Path

from tools.project import run_node


def run_steps(
    loader: Path,
    steps: list[str],
    options: dict[str, str] | None = None,
    files: dict[str, str] | None = None,
) -> str:
    """Starts the interpreter that `loader` loads, runs each step, and returns what was printed.

    `options` go to the loader. `files` has the text of each module that the steps may import.
    """
    job = {
        "loader": loader.as_uri(),
        "options": options or {},
        "files": files or {},
        "steps": steps,
    }
    return run_node(Path(__file__).with_suffix(".mjs"), job, f"running {loader.stem}")
