"""Runs steps of Python in a fresh CPython, MicroPython or Pyodide."""

import sys
from functools import cache

import pytest

from tools import interpreters
from tools.project import ROOT, run

# These need Pyodide's compiled and trimmed library, which is slow to make.
ON_PYODIDE = [pytest.mark.pyodide, pytest.mark.long]
BROWSER_PYTHONS = ["micropython", pytest.param("pyodide", marks=ON_PYODIDE)]
_IMPORTABLE = [
    ROOT / "tests" / f"{name}.py"
    for name in (
        "parity/mangling",
        "parity/pages",
        "parity/transcript",
        "support/backup",
        "support/learning",
        "support/links",
    )
]


@cache
def printed_by(python, steps):
    """The lines that a tuple of steps prints."""
    if python == "cpython":
        printed = run([sys.executable, "-X", "utf8", "-"], "CPython", stdin="\n".join(steps))
    else:
        printed = getattr(interpreters, f"run_on_{python}")(list(steps), _IMPORTABLE)
    return printed.splitlines()
