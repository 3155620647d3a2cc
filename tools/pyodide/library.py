"""Finds the part of Pyodide's standard library that the site imports.

Following every import statement would keep most of it, for the sake of functions that nobody
calls. So each build starts Pyodide, does what a page does, and sees which files were loaded.
"""

import json
import tempfile
from pathlib import Path

from tools import archives
from tools.project import PYODIDE, PYSCRIPT, program, run
from tools.pyodide import zips

# Codecs are loaded by name, with no import statement to give them away.
_ALWAYS = ("encodings/ascii.", "encodings/latin_1.", "encodings/utf_")
# asyncio and shutil import these if they are there, and do without if not.
_OPTIONAL = ("ssl", "bz2", "lzma", "compression.zstd")


def trim(library: dict[str, bytes], sources: list[str]) -> dict[str, bytes]:
    """Keeps what is needed by Pyodide, by PyScript, and by each import in the sources."""
    # The only part of PyScript's Python that bundle.mjs keeps.
    ffi = (PYSCRIPT / "src" / "stdlib" / "pyscript" / "ffi.py").read_text("utf-8")
    imports = sorted({name for source in [*sources, ffi] for name in archives.imports_in(source)})
    unasked = [name.replace(".", "/") for name in _OPTIONAL if name not in " ".join(imports)]
    hidden = tuple(path + ending for path in unasked for ending in "./")
    offered = {name: data for name, data in library.items() if not name.startswith(hidden)}
    loaded = _files_loaded(offered, imports)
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
        printed = run([program("node"), script], "starting Pyodide", stdin=json.dumps(job))
    return set(json.loads(printed.splitlines()[-1]))
