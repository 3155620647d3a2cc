"""Writes the service worker, which keeps a copy of one release for playing offline."""

import json
import re

from tools.build import hashes


def with_worker(files: dict[str, bytes], script: str) -> dict[str, bytes]:
    """Returns the files with sw.js added, and with the release's name on each page's <html>.

    sw.js is the script, after a line that names the release and has the hash of every file.
    """
    release = hashes.name_for(files | {"sw.js": script.encode()})
    stamped = {
        name: _stamped(data, release) if name.endswith(".html") else data
        for name, data in files.items()
    }
    digests = json.dumps({name: hashes.digest(data) for name, data in sorted(stamped.items())})
    worker = f'const RELEASE="{release}",FILES={digests};\n{script}\n'
    return stamped | {"sw.js": worker.encode()}


def _stamped(page: bytes, release: str) -> bytes:
    attribute = f' data-release="{release}"'.encode()
    return re.sub(rb"<html\b[^>]*", lambda tag: tag[0] + attribute, page, count=1)
