"""MicroPython as the runtime of a release, with its compiler."""

import os
import sys
import tempfile
import tomllib
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from importlib import metadata
from pathlib import Path

from tools.build import archives, frozen, sources
from tools.build.runtime import Runtime
from tools.project import (
    CACHE,
    MICROPYTHON,
    ROOT,
    SITE,
    ToolError,
    install_npm_packages,
    one_at_a_time,
    run,
)

_COMPILER_IN_PACKAGE = Path("mpy_cross", "mpy-cross.exe" if os.name == "nt" else "mpy-cross")


def prepare() -> Runtime:
    install_npm_packages()
    compiler = _find_compiler()
    return Runtime(
        name="micropython",
        script_type="mpy",
        files={"micropython.wasm": frozen.interpreter_for(sources.of_every_page().values())},
        to_minify={"micropython.mjs": MICROPYTHON / "micropython.mjs"},
        preloads=["micropython.wasm", "micropython.mjs"],
        compile=partial(_as_bytecode, compiler) if compiler else archives.as_source,
        licences={"MicroPython": (SITE / "licences" / "micropython.txt").read_text("utf-8")},
    )


def _find_compiler() -> Path | None:
    """Returns mpy-cross, which pip fetches on first use, or None if pip cannot."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    pin: str = next(pin for pin in project["build-system"]["requires"] if "mpy-cross" in pin)
    # When pip is building our package, it has installed the compiler and cannot be run again.
    for installed in metadata.distributions(name="mpy-cross"):
        if pin == f"mpy-cross=={installed.version}":
            return _made_executable(Path(str(installed.locate_file(_COMPILER_IN_PACKAGE))))

    home = CACHE / pin.replace("==", "-")
    with one_at_a_time("mpy-cross"):
        if not (home / _COMPILER_IN_PACKAGE).exists():
            install = ["install", "--quiet", "--no-deps", "--upgrade", "--only-binary=:all:"]
            try:
                run([sys.executable, "-m", "pip", *install, "--target", home, pin], "pip")
            except ToolError:
                print(
                    "pip could not fetch mpy-cross, "
                    "so the site ships Python source and starts slower"
                )
                return None
    return _made_executable(home / _COMPILER_IN_PACKAGE)


def _made_executable(path: Path) -> Path:
    if not os.access(path, os.X_OK):
        path.chmod(0o755)
    return path


def _as_bytecode(compiler: Path, modules: dict[str, str]) -> dict[str, bytes]:
    with ThreadPoolExecutor() as pool:
        compiled = pool.map(partial(_compile, compiler), modules.keys(), modules.values())
        return {path.removesuffix(".py") + ".mpy": code for path, code in zip(modules, compiled)}


@cache
def _compile(compiler: Path, name: str, text: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        source, target = Path(folder, "in.py"), Path(folder, "out.mpy")
        source.write_bytes(text.encode())
        # -O3 leaves out line numbers and assertions.
        run([compiler, "-O3", "-s", name, "-o", target, source], f"compiling {name}")
        return target.read_bytes()
