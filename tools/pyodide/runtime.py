"""Pyodide as a runtime for a release."""

import json

from tools.build import archives, sources
from tools.build.runtime import Runtime
from tools.project import PYODIDE, PYODIDE_PIN, SITE, ToolError, install_npm_packages
from tools.pyodide import compiler, library, zips

LIBRARY = "python_stdlib.zip"
_WASM = "pyodide.asm.wasm"
_LOCK = "pyodide-lock.json"
_SCRIPTS = ["pyodide.mjs", "pyodide.asm.mjs"]


def prepare(python314: str | None = None, full_stdlib: bool = False) -> Runtime:
    found = compiler.find(python314)
    install_npm_packages()
    install_npm_packages(PYODIDE_PIN)
    stock = (PYODIDE / LIBRARY).read_bytes()
    modules = zips.read(found.compile_library(stock) if found else stock)
    if not full_stdlib:
        modules = library.trim(modules, list(sources.of_every_page().values()))

    files = {name: (PYODIDE / name).read_bytes() for name in [_WASM, *_SCRIPTS]}
    files[LIBRARY] = zips.write(modules, deflate=True)
    files[_LOCK] = without_packages((PYODIDE / _LOCK).read_bytes())
    progress = (PYODIDE_PIN / "download.html").read_text("utf-8").strip()
    return Runtime(
        name="pyodide",
        script_type="py",
        files=files,
        # Preloading the big files would delay the script that shows their progress.
        preloads=_SCRIPTS,
        compile=found.compile_sources if found else archives.as_source,
        licences=_licences(),
        start_script="scripts/start-pyodide.js",
        markup=progress.replace("{{bytes}}", str(len(files[_WASM]) + len(files[LIBRARY]))),
        markup_styles="pyodide/download.css",
    )


def without_packages(lock_file: bytes) -> bytes:
    """Empties Pyodide's list of hundreds of packages, because the site hosts none of them."""
    lock = json.loads(lock_file)
    if not lock.get("packages"):
        raise ToolError(f"{_LOCK} no longer lists packages: update tools/pyodide/runtime.py")
    return json.dumps(lock | {"packages": {}}).encode()


def _licences() -> dict[str, str]:
    """Reads our copies of the licences, because Pyodide's npm package does not include them.

    The first line of each file names the software that it covers.
    """
    licences = {}
    for path in sorted((SITE / "licences" / "pyodide").iterdir()):
        software, _, text = path.read_text("utf-8").partition("\n")
        licences[software] = text
    return licences
