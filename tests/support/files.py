"""Files that tests read."""

from tools.build import output
from tools.project import ROOT

GOLDEN = ROOT / "tests" / "golden"


def files_in(folder):
    """Every file by its path, less the build's own list of them."""
    paths = [path for path in folder.rglob("*") if path.is_file() and path.name != output.RECORD]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
