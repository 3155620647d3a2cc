"""Finds the Python modules that a page needs, compiles them, and packs them in archives."""

import ast
import hashlib
import io
import os
import sys
import tarfile
import tempfile
import tomllib
from base64 import b64decode, b64encode
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from importlib import metadata
from pathlib import Path

from tools.project import (
    CACHE,
    ROOT,
    SITE,
    ToolError,
    install_npm_packages,
    one_at_a_time,
    program,
    run,
)

_PACKAGES = {"app": SITE, "pairs_core": ROOT}
# Packages that the site can do without, so that importing one does not send it to players.
_NEVER_SENT = ("pairs_core._released", "pairs_core.saves.jsontext")


def sources_for(entry: str, late: bool = True) -> dict[str, str]:
    """The source of a module and of every module of this project that it can import, by path.

    If `late` is false, imports inside functions are not followed. That leaves the modules that
    are needed as soon as the entry module loads.
    """
    sources: dict[str, str] = {}
    wanted = [entry]
    while wanted:
        module = wanted.pop()
        base = None if module.startswith(_NEVER_SENT) else _PACKAGES.get(module.partition(".")[0])
        stem = module.replace(".", "/")
        for name in (f"{stem}.py", f"{stem}/__init__.py"):
            if base and name not in sources and (base / name).is_file():
                sources[name] = (base / name).read_text("utf-8")
                wanted += [module.rpartition(".")[0], *imports_in(sources[name], late)]
    return sources


@cache
def imports_in(source: str, late: bool = True) -> tuple[str, ...]:
    """Every name that the source may import as a module when it runs."""
    names: list[str] = []
    nodes: list[ast.AST] = [ast.parse(source)]
    while nodes:
        node = nodes.pop()
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module:
            names += [node.module, *(f"{node.module}.{alias.name}" for alias in node.names)]
        elif isinstance(node, ast.If) and getattr(node.test, "id", "") == "TYPE_CHECKING":
            nodes += node.orelse  # only a type checker reads the block itself
        elif late or not isinstance(node, ast.FunctionDef):
            # Expressions cannot hold an import, and skipping them makes the search quicker.
            nodes += [part for part in ast.iter_child_nodes(node) if not isinstance(part, ast.expr)]
    return tuple(names)


def pack(files: dict[str, bytes]) -> bytes:
    """A .tar.gz that depends on nothing but the files' names and contents."""
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for name, data in sorted(files.items()):
            entry = tarfile.TarInfo(name)
            entry.size = len(data)
            archive.addfile(entry, io.BytesIO(data))
    return kept(buffer.getvalue(), lambda: _gzip(buffer.getvalue()))


def kept(source: bytes, make: Callable[[], bytes]) -> bytes:
    """Returns what `make` does, from .cache if it was made before from the same `source`."""
    path = CACHE / "kept" / hashlib.sha256(source).hexdigest()
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        partly = path.with_suffix(f".{os.getpid()}")  # builds may run side by side
        partly.write_bytes(make())
        partly.replace(path)
    return path.read_bytes()


def _gzip(data: bytes) -> bytes:
    """libdeflate makes ordinary gzip, about 4% smaller than zlib's, but slowly."""
    install_npm_packages()
    script = """
        import { gzip } from "libdeflate";
        import { text } from "node:stream/consumers";
        const packed = gzip(Buffer.from(await text(process.stdin), "base64"), 12);
        console.log(Buffer.from(packed).toString("base64"));"""
    command: list[str | Path] = [program("node"), "--input-type=module", "--eval", script]
    return b64decode(run(command, "libdeflate", SITE, stdin=b64encode(data).decode()))


def as_source(sources: dict[str, str]) -> dict[str, bytes]:
    return {name: source.encode() for name, source in sources.items()}


def find_mpy_cross() -> Path | None:
    """MicroPython's compiler, fetched with pip on first use. None if it cannot be had."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    pin: str = next(pin for pin in project["build-system"]["requires"] if "mpy-cross" in pin)
    inside = Path("mpy_cross", "mpy-cross.exe" if os.name == "nt" else "mpy-cross")
    # When pip is building our package, it has installed the compiler and cannot be run again.
    for installed in metadata.distributions(name="mpy-cross"):
        if pin == f"mpy-cross=={installed.version}":
            return _executable(Path(str(installed.locate_file(inside))))

    home = CACHE / pin.replace("==", "-")
    with one_at_a_time("mpy-cross"):
        if not (home / inside).exists():
            install = ["install", "--quiet", "--no-deps", "--upgrade", "--only-binary=:all:"]
            try:
                run([sys.executable, "-m", "pip", *install, "--target", home, pin], "pip")
            except ToolError:
                print(
                    "pip could not fetch mpy-cross, "
                    "so the site ships Python source and starts slower"
                )
                return None
    return _executable(home / inside)


def _executable(path: Path) -> Path:
    if not os.access(path, os.X_OK):
        path.chmod(0o755)
    return path


def as_bytecode(compiler: Path, sources: dict[str, str]) -> dict[str, bytes]:
    with ThreadPoolExecutor() as pool:
        compiled = pool.map(partial(_compile, compiler), sources, sources.values())
        return {name.removesuffix(".py") + ".mpy": code for name, code in zip(sources, compiled)}


@cache
def _compile(compiler: Path, name: str, text: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        source, target = Path(folder, "in.py"), Path(folder, "out.mpy")
        source.write_bytes(text.encode())
        # -O3 leaves out line numbers and assertions.
        run([compiler, "-O3", "-s", name, "-o", target, source], f"compiling {name}")
        return target.read_bytes()
