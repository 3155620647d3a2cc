"""Pyodide's interpreter, without what only compiled packages would use."""

import hashlib
import shutil
import tempfile
from pathlib import Path

from tools.project import CACHE, PYODIDE, PYODIDE_PIN, SITE, one_at_a_time, program, run

_SCRIPT = Path(__file__).with_name("unlink.mjs")
_MADE_FROM = [
    _SCRIPT,
    _SCRIPT.parent.with_name("emscripten.mjs"),
    PYODIDE_PIN / "package-lock.json",
    SITE / "package-lock.json",
]


def trimmed() -> Path:
    """A trimmed copy of Pyodide's folder. Trimming is slow, so the copy is cached."""
    identity = hashlib.sha256(b"".join(path.read_bytes() for path in _MADE_FROM)).hexdigest()
    kept = CACHE / f"pyodide-trimmed-{identity[:10]}"
    with one_at_a_time("pyodide-trimmed"):
        if not kept.exists():
            # Work in a temporary folder, so that an interrupted build leaves no partial copy.
            with tempfile.TemporaryDirectory(dir=CACHE) as folder:
                copy = Path(shutil.copytree(PYODIDE, Path(folder, "pyodide")))
                run([program("node"), _SCRIPT, PYODIDE, copy], "trimming Pyodide")
                copy.rename(kept)
    return kept
