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
        path = folder / name
        in_the_way = path.is_symlink() or (path.exists() and name not in ours)
        if in_the_way and not (
            path.is_file() and not path.is_symlink() and path.read_bytes() == data
        ):
            raise ToolError(f"{path} was not made by a build: move it, or choose another --out")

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


def _write_record(record: Path, names: set[str]) -> None:
    record.write_bytes("".join(f"{name}\n" for name in sorted(names)).encode())
