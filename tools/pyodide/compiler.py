"""Compiles Python for Pyodide with pyodide-build, which must run on the same version of Python."""

import ast
import hashlib
import os
import shutil
import tempfile
from pathlib import Path

from tools.project import CACHE, ToolError, kept, one_at_a_time, python_in, run
from tools.pyodide import zips

PYODIDE_BUILD = "pyodide-build==0.39.2"
PYTHON_VERSION = "3.14"  # must match Pyodide in site/pyodide/package.json
_SETTINGS = {
    # These make the bytecode the same on every build. Any date that a zip can hold will do.
    "SOURCE_DATE_EPOCH": "1000000000",
    "PYTHONHASHSEED": "0",
    # These make it a third smaller, by leaving out docstrings, assertions and column numbers.
    "PYTHONOPTIMIZE": "2",
    "PYTHONNODEBUGRANGES": "1",
}


class Compiler:
    def __init__(self, python: str) -> None:
        """Installs pyodide-build for that Python, unless that is already done."""
        version = run([python, "-V", "-V"], f"running {python}").strip()
        if not version.startswith(f"Python {PYTHON_VERSION}."):
            raise ToolError(f"{python} is not Python {PYTHON_VERSION}")
        identity = hashlib.sha256(f"{Path(python).resolve()} {version}".encode()).hexdigest()[:10]
        self._home = CACHE / f"{PYODIDE_BUILD.replace('==', '-')}-{identity}"
        self._python = python_in(self._home)
        stamp = self._home / ".installed"
        with one_at_a_time("pyodide-build"):
            if not (stamp.exists() and self._python.exists()):
                run([python, "-m", "venv", "--clear", self._home], "making a virtual environment")
                # It is run with PYTHONOPTIMIZE, so pip's bytecode would never be read.
                install = ["-m", "pip", "install", "--quiet", "--no-compile", PYODIDE_BUILD]
                run([self._python, *install], "installing pyodide-build")
                stamp.touch()

    def compile_sources(self, sources: dict[str, str]) -> dict[str, bytes]:
        files = {name: without_annotations(source) for name, source in sources.items()}
        return zips.read(self._compile(zips.write(files, deflate=False)))

    def compile_library(self, library: bytes) -> bytes:
        """Compiles a zip of source to a zip of bytecode. That is slow, so the result is cached."""
        made_from = library + f"{self._home.name} {_SETTINGS}".encode()
        with one_at_a_time("pyodide-build"):
            return kept(made_from, lambda: self._compile(library))

    def _compile(self, archive: bytes) -> bytes:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "python.zip")
            path.write_bytes(archive)
            command = ["-m", "pyodide_cli", "py-compile", "--silent", "--compression-level=0"]
            # In the project's root, our build.py would hide the `build` package that it imports.
            run(
                [self._python, *command, path],
                "pyodide py-compile",
                cwd=Path(folder),
                variables=_SETTINGS,
            )
            return path.read_bytes()


def without_annotations(source: str) -> bytes:
    """Blanks those of functions, which Python 3.14 would compile. Every line keeps its number."""
    lines = source.encode().splitlines(keepends=True)

    def blank(annotation: ast.expr | None, sign: bytes) -> None:
        if annotation and annotation.lineno == annotation.end_lineno:
            line, end = lines[annotation.lineno - 1], annotation.end_col_offset or 0
            before = line[: annotation.col_offset].rstrip()
            if before.endswith(sign):
                lines[annotation.lineno - 1] = before.removesuffix(sign).ljust(end) + line[end:]

    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.arg):
            blank(node.annotation, b":")
        elif isinstance(node, ast.FunctionDef):
            blank(node.returns, b"->")
    return b"".join(lines)


def find(named: str | None) -> Compiler | None:
    """Uses the named Python, which must work, or else the one on PATH. None if there is none."""
    if named is not None:
        python = shutil.which(named)
        if not python:
            raise ToolError(f"--python314 is {named!r}, which is not a program")
        return Compiler(os.path.abspath(python))
    try:
        return _on_path()
    except ToolError as error:
        print(f"The site ships Python source and starts slower, because {error}")
        return None


def _on_path() -> Compiler:
    name = f"python{PYTHON_VERSION}"
    python = shutil.which(name)
    if not python:
        raise ToolError(f"{name} is not on PATH (or give --python314)")
    return Compiler(os.path.abspath(python))
