"""Packs files in archives, and keeps the archives between builds because packing is slow."""

import io
import tarfile
from base64 import b64decode, b64encode
from pathlib import Path

from tools.project import SITE, install_npm_packages, kept, program, run


def pack(files: dict[str, bytes]) -> bytes:
    """Returns a .tar.gz that depends on nothing but the files' names and contents."""
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for name, data in sorted(files.items()):
            entry = tarfile.TarInfo(name)
            entry.size = len(data)
            archive.addfile(entry, io.BytesIO(data))
    return kept(buffer.getvalue(), lambda: _gzip(buffer.getvalue()))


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
