"""The build stops when an upgrade changes a part of PyScript that it leaves out."""

from pathlib import Path

import pytest

from tools.project import NODE_MODULES, ROOT, SITE, ToolError, install_npm_packages, run_node


@pytest.fixture(autouse=True)
def packages() -> None:
    install_npm_packages()


def bundle(path: Path, site: Path = SITE) -> None:
    entries = {"only": {"path": str(path), "format": "esm"}}
    job = {"site": str(site), "entries": entries, "runtime": "micropython"}
    run_node(ROOT / "tools/build/bundle.mjs", job, "esbuild")


def written(path: Path, text: str) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    return path


def test_a_part_of_pyscript_that_is_not_found_stops_the_build(tmp_path: Path) -> None:
    with pytest.raises(ToolError, match=r"esm/worker/class\.js.*update tools/build/bundle"):
        bundle(written(tmp_path / "start.js", ""))


def test_pyscript_without_its_ffi_module_stops_the_build(tmp_path: Path) -> None:
    modules = tmp_path / "node_modules"
    written(modules / "@pyscript/core/package.json", '{"type": "module"}')
    written(modules / "@pyscript/core/src/stdlib/pyscript.js", "export default { pyscript: {} }")
    (modules / "esbuild").symlink_to(NODE_MODULES / "esbuild")
    with pytest.raises(ToolError, match=r"no longer has ffi\.py: update tools/build/bundle\.mjs$"):
        bundle(written(tmp_path / "start.js", ""), site=tmp_path)
