"""Writes a build into a folder without touching anything that a build did not put there."""

import contextlib
from pathlib import Path

from tools.project import ToolError

RECORD = ".pairs-build"


def write(files: dict[str, bytes], folder: Path) -> None:
    folder = folder.resolve()
    if folder.exists() and not folder.is_dir():
        raise ToolError(f"{folder} is not a folder")
    record = folder / RECORD
    listed = record.read_text("utf-8").splitlines() if record.is_file() else []
    ours = {name for name in listed if (folder / name).resolve().is_relative_to(folder)}
    for name, data in files.items():
        if not _may_write(folder / name, data, is_ours=name in ours):
            raise ToolError(
                f"{folder / name} was not made by a build: move it, or choose another --out"
            )

    folder.mkdir(parents=True, exist_ok=True)
    # Record both the old and the new files, so that the next build can clean up if this one stops.
    _write_record(record, ours | set(files))
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    for name in ours - set(files):
        if (folder / name).is_file():
            (folder / name).unlink()
        for parent in Path(name).parents[:-1]:
            with contextlib.suppress(OSError):  # it stays if anything is left in it
                (folder / parent).rmdir()
    _write_record(record, set(files))


def _may_write(path: Path, data: bytes, is_ours: bool) -> bool:
    if path.is_symlink():
        return False
    if is_ours or not path.exists():
        return True
    return path.is_file() and path.read_bytes() == data  # so nothing would be lost


def _write_record(record: Path, names: set[str]) -> None:
    record.write_bytes("".join(f"{name}\n" for name in sorted(names)).encode())
