"""Zip files, as a mapping from names to contents."""

import io
import zipfile


def read(data: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def write(files: dict[str, bytes], *, deflate: bool) -> bytes:
    """A zip that depends on nothing but the files' names and contents."""
    method = zipfile.ZIP_DEFLATED if deflate else zipfile.ZIP_STORED
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3  # Unix, whichever system builds it
            archive.writestr(entry, files[name], method, compresslevel=9)
    return buffer.getvalue()
