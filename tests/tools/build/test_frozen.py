"""The modules that come frozen into MicroPython."""

import pytest

from tools.build import frozen
from tools.interpreters import run_on_micropython
from tools.node_python import run_steps
from tools.pages_server import as_sent
from tools.project import MICROPYTHON, ToolError, install_npm_packages


@pytest.fixture(scope="module")
def stock():
    install_npm_packages()
    return (MICROPYTHON / "micropython.wasm").read_bytes()


def test_the_site_sends_a_smaller_interpreter(built, stock):
    [sent] = [as_sent(name, data) for name, data in built.items() if name.endswith(".wasm")]
    assert len(sent) < len(as_sent("stock.wasm", stock)) - 20_000


def test_what_is_left_out_cannot_be_imported_and_the_traceback_says_so():
    with pytest.raises(ToolError, match="no module named 'unittest'"):
        run_on_micropython(["import json, binascii, time", "import unittest"])


def test_a_new_import_brings_its_module_and_what_that_needs(tmp_path):
    source = """
def later():
    import base64, copy, datetime
    return base64.b32encode(b"a"), copy.deepcopy([[1]]), str(datetime.date(2024, 2, 29))
print(*later())
"""
    wasm = tmp_path / "micropython.wasm"
    wasm.write_bytes(frozen.interpreter_for([source]))
    printed = run_steps(MICROPYTHON / "micropython.mjs", [source], {"url": str(wasm)})
    assert printed == "b'ME======' [[1]] 2024-02-29\n"


def test_an_interpreter_that_is_laid_out_otherwise_stops_the_build(stock):
    last = b"zlib.py\0\0"
    renamed, moved = stock.replace(b".py\0", b".pi\0"), stock.replace(last, last + b"\1" * 8)
    without_sections = stock[:8]
    for other in (renamed, moved, without_sections):
        with pytest.raises(ToolError, match=r"update tools/build/frozen\.py"):
            frozen.keep_only(other, set())
