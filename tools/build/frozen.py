"""Empties the modules that are frozen into MicroPython's WebAssembly and that nothing imports.

A frozen module is a library module whose bytecode is built into the interpreter. The unused ones
are a tenth of a first visit. They are overwritten with zeros, which compress to almost nothing.
Cutting them out instead would change the addresses of everything after them.
"""

import io
import re
import struct
from collections.abc import Iterable
from functools import cache
from itertools import pairwise

from tools.build import sources
from tools.node_python import run_steps
from tools.project import MICROPYTHON, ToolError

_PYSCRIPT_IMPORTS = ["os", "pathlib"]  # PyScript uses these to install its own Python
_HEADER_SIZE = 8
_DATA_SECTION = 11
# The interpreter has a list of the modules' file names, followed by one record for each module.
# A record holds three addresses: those of the module's strings, its constants and its code.
_NAMES = re.compile(rb"(?:[\w/]+\.py\0){8,}\0")
_RECORD = struct.Struct("<3I")
_ADVICE = "update tools/build/frozen.py"


def interpreter_for(modules: Iterable[str]) -> bytes:
    """micropython.wasm, with only the frozen modules that PyScript and the sources need."""
    imports = {name for source in modules for name in sources.imports_in(source)}
    wasm = (MICROPYTHON / "micropython.wasm").read_bytes()
    return keep_only(wasm, _loaded_by(tuple(sorted(imports.union(_PYSCRIPT_IMPORTS)))))


def keep_only(wasm: bytes, modules: set[str]) -> bytes:
    """Empties every frozen module but these. Importing an emptied one raises ImportError."""
    first_byte, origin = _first_data_segment(wasm)
    listing = _NAMES.search(wasm, first_byte)
    if not listing:
        raise ToolError(f"MicroPython no longer lists its frozen modules: {_ADVICE}")
    paths = listing[0].rstrip(b"\0").split(b"\0")
    # The records start at the next address that is a multiple of four, after any empty words.
    at = listing.end() + (origin - listing.end()) % 4
    while wasm[at : at + 4] == bytes(4):
        at += 4
    records = list(_RECORD.iter_unpack(wasm[at : at + len(paths) * _RECORD.size]))

    result = bytearray(wasm)
    # A module ends where the next begins. The last one's end is not known, so it stays.
    for index, ((start, constants, code), (end, _, _)) in enumerate(pairwise(records)):
        are_constants_in_place = constants == 0 or start <= constants < code
        if not (are_constants_in_place and start < code < end <= len(wasm) - origin):
            raise ToolError(f"MicroPython's frozen modules have moved: {_ADVICE}")
        name = paths[index].decode().removesuffix(".py").removesuffix("/__init__")
        if name.replace("/", ".") not in modules:
            result[origin + start : origin + end] = bytes(end - start)
            paths[index] = b"?" * len(paths[index])
    result[listing.start() : listing.end()] = b"\0".join([*paths, b"\0"])
    return bytes(result)


@cache
def _loaded_by(imports: tuple[str, ...]) -> set[str]:
    """Starts MicroPython, imports each name that it can, and returns every module then loaded."""
    rehearsal = f"""
for name in {list(imports)}:
    try:
        __import__(name)
    except ImportError:
        pass  # it is one of the site's own modules, or a name inside a module
print(*sys.modules)
"""
    return set(run_steps(MICROPYTHON / "micropython.mjs", [rehearsal]).split())


def _first_data_segment(wasm: bytes) -> tuple[int, int]:
    """Finds the interpreter's static data.

    Returns its offset in the file, and the number to add to a memory address to get a file offset.
    """
    stream = io.BytesIO(wasm)
    stream.seek(_HEADER_SIZE)
    while _number(stream) != _DATA_SECTION:
        section_size = _number(stream)
        stream.seek(section_size, io.SEEK_CUR)
    for _field in ("section's size", "count of segments", "kind of segment", "i32.const"):
        _number(stream)
    address = _number(stream)
    for _field in ("end of the address", "segment's length"):
        _number(stream)
    return stream.tell(), stream.tell() - address


def _number(stream: io.BytesIO) -> int:
    """Reads a number as WebAssembly stores it (LEB128): seven bits to a byte, the lowest first."""
    if not (read := stream.read(1)):
        raise ToolError(f"MicroPython no longer has a data section: {_ADVICE}")
    byte = read[0]
    return byte if byte < 128 else byte - 128 + 128 * _number(stream)
