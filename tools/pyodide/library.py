"""Finds the part of Pyodide's standard library that the site imports.

Following every import statement would keep most of the library, because many of its functions
import modules that the site never needs. So each build starts Pyodide, imports what a page
imports, and records which files were loaded.
"""

import json
import tempfile
from pathlib import Path

from tools.build.sources import imports_in
from tools.project import PYODIDE, PYSCRIPT, ToolError, run_node
from tools.pyodide import zips

# Python loads a codec by name when it is first used, so no import statement names these.
_ALWAYS = ("encodings/ascii.", "encodings/latin_1.", "encodings/utf_")
_ADVICE = "update tools/pyodide/library.py"


def trim(library: dict[str, bytes], sources: list[str]) -> dict[str, bytes]:
    """Keeps what is needed by Pyodide, by PyScript, and by each import in the sources."""
    for codec in _ALWAYS:
        if not any(name.startswith(codec) for name in library):
            raise ToolError(f"Pyodide's library no longer has {codec}*: {_ADVICE}")
    # ffi.py is the only part of PyScript's Python that bundle.mjs keeps.
    ffi = (PYSCRIPT / "src" / "stdlib" / "pyscript" / "ffi.py").read_text("utf-8")
    imports = sorted({name for source in [*sources, ffi] for name in imports_in(source)})
    loaded = _files_loaded(library, imports)
    if not loaded or not loaded <= set(library):
        raise ToolError(f"Pyodide no longer loads its library from the zip: {_ADVICE}")
    return {name: library[name] for name in library if name in loaded or name.startswith(_ALWAYS)}


def _files_loaded(library: dict[str, bytes], imports: list[str]) -> set[str]:
    with tempfile.TemporaryDirectory() as folder:
        whole = Path(folder, "library.zip")
        whole.write_bytes(zips.write(library, deflate=False))
        job = {
            "interpreter": (PYODIDE / "pyodide.mjs").as_uri(),
            "library": str(whole),
            "imports": imports,
        }
        script = Path(__file__).with_name("rehearse.mjs")
        printed = run_node(script, job, "starting Pyodide")
    return set(json.loads(printed.splitlines()[-1]))
