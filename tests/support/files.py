"""Files that tests read."""

import io
import re
import tarfile

from tools.build import output
from tools.project import ROOT

GOLDEN = ROOT / "tests" / "golden"


def files_in(folder):
    """Every file by its path, less the build's own list of them."""
    paths = [path for path in folder.rglob("*") if path.is_file() and path.name != output.RECORD]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def unpacked(site, start):
    """The files in the site's archive whose name is `start` and then a hash."""
    [name] = [name for name in site if re.fullmatch(rf"{start}\w+\.tar\.gz", name)]
    with tarfile.open(fileobj=io.BytesIO(site[name])) as archive:
        return {entry.name: archive.extractfile(entry).read() for entry in archive}
