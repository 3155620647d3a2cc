"""Other releases of the site, to update from and to. Each is a dict of bytes by path."""

import hashlib
import io
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from tests.support.files import files_in
from tools.build import offline
from tools.project import CACHE, NODE_MODULES, ROOT, install_npm_packages, one_at_a_time, run

FIRST_COMMIT = "419587f728f9a75c3cc14eb192e683daae343ab7"
LAST_OF_FORMAT_7 = "ce49af6af6bafb6e39ac7470c7f690000afe7b93"
# Returns those of the given names that the page cannot fetch.
UNREACHABLE = """async (names) => {
  const replies = await Promise.all(names.map((name) => fetch(name).catch(() => null)));
  return names.filter((_, index) => !replies[index]?.ok);
}"""
_HASH = re.compile(r"-([\da-f]{10})[./]")


def renamed(files, label):
    """A release made without a build: the same site, with new names for the files pages name."""
    pages = [name for name in files if name.endswith(".html")]
    other = {name: files[name] for name in cached_names(files)}
    for old in {_HASH.search(name)[1] for name in hashed_names(files)}:
        if any(old.encode() in files[page] for page in pages):
            new = hashlib.sha256(f"{label}{old}".encode()).hexdigest()[:10]
            other = {name.replace(old, new): data for name, data in other.items()}
            other |= {page: other[page].replace(old.encode(), new.encode()) for page in pages}
    other |= {page: re.sub(rb' data-release="\w+"', b"", other[page]) for page in pages}
    return offline.with_worker(other, files["sw.js"].decode().partition("\n")[2])


def name_of(files):
    return re.search(r'RELEASE="(\w+)"', files["sw.js"].decode())[1]


def cached_names(files):
    return [name for name in files if name not in ("sw.js", ".nojekyll")]


def hashed_names(files):
    return [name for name in files if _HASH.search(name)]


def unreachable(page, names):
    return page.evaluate(UNREACHABLE, names)


def earlier_release(commit):
    """A published release, built from the history by its own build.py."""
    kept = CACHE / f"release-{commit[:7]}"
    with one_at_a_time(kept.name):
        if not kept.exists():
            # Built in the same folder, so that a rename can put all of it in place at once.
            with tempfile.TemporaryDirectory(dir=CACHE) as folder:
                _check_out(commit, folder)
                _build(Path(folder)).rename(kept)
    return files_in(kept)


def next_release():
    """A real build of the project, changed in its pages, in a script and in the Python."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder)
        for name in ("pairs_core", "site", "tools"):
            shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("node_modules"))
        shutil.rmtree(copy / "site" / "decks", ignore_errors=True)  # a host's own
        for name in ("build.py", "pyproject.toml"):
            shutil.copy(ROOT / name, copy)
        _change(copy.glob("site/**/*.html"), "<title>", "<title>Next ")
        _change(copy.glob("site/**/start.js"), r"\Z", "window.isNext = true;")
        _change(copy.glob("pairs_core/**/*.py"), r"(?m)^NO_BEST = .*", 'NO_BEST = "next"')
        return files_in(_build(copy))


def _check_out(commit, folder):
    done = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True, check=False)
    if done.returncode:
        raise RuntimeError(
            f"commit {commit[:7]} is not in this clone, and the update tests build it: "
            f"run `git fetch --unshallow` ({done.stderr.decode().strip()})"
        )
    with tarfile.open(fileobj=io.BytesIO(done.stdout)) as archive:
        archive.extraction_filter = getattr(tarfile, "data_filter", None)  # from Python 3.11.4
        archive.extractall(folder)


def _change(paths, pattern, replacement):
    changes = 0
    for path in paths:
        text, count = re.subn(pattern, replacement, path.read_text("utf-8"), count=1)
        path.write_text(text, "utf-8")
        changes += count
    assert changes, f"nothing in the source matches {pattern}"


def _build(project):
    install_npm_packages()
    # A copy, because a project with another lock file would install over it.
    shutil.copytree(NODE_MODULES, project / "site" / "node_modules", symlinks=True)
    (project / ".cache").symlink_to(CACHE)
    run([sys.executable, "build.py"], "building another release", project)
    return project / "dist"
