"""Running build.py as a user does."""

import os
import subprocess
import sys

from tools.project import ROOT

# A host's own decks must not change what is tested.
BUILD_PY = [sys.executable, ROOT / "build.py", "--decks", ROOT / "tests" / "support" / "no-decks"]
# Neither of these may change a byte of a build.
ANOTHER_MACHINE = {"PYTHONHASHSEED": "7", "TZ": "Asia/Tokyo"}


def build_py(*arguments, **variables):
    command = [*BUILD_PY, *arguments]
    return subprocess.run(command, env=os.environ | variables, capture_output=True, text=True)


def assert_fails_in_one_line(done, words):
    assert done.returncode != 0
    assert len((done.stdout + done.stderr).splitlines()) == 1
    assert words in done.stderr
