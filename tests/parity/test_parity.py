"""The same input gives the same output on CPython, MicroPython and Pyodide."""

import json

import pytest

from tests.parity.pythons import ON_PYODIDE, printed_by
from tests.support.files import GOLDEN
from tests.support.marks import long

FORMATS = range(1, 11)


def golden(name):
    return (GOLDEN / name).read_text("utf-8")


def plain(text):
    """MicroPython cannot read escaped surrogates, so the page too rewrites JSON without them."""
    return json.dumps(json.loads(text), ensure_ascii=False)


def stored(number):
    return {key: plain(text) for key, text in json.loads(golden(f"storage-v{number}.json")).items()}


def games(every):
    """With `every` above 1, both scripts take only a sample of their cases."""
    # Every mix of house rules, at varied tables. The last four tables leave no short pond.
    house_rules = [f"go_fish_game({house * 7 % 20}, {house})" for house in range(1, 12)]
    return [
        "from tests.parity.transcript import *",
        "figures()",
        *(f"pairs_game({number})" for number in range(4, 16, every)),
        *(f"go_fish_game({number})" for number in range(0, 24, every)),
        *house_rules[::every],
        *(f"learning({number})" for number in range(0, 6, every)),
        *(f"go_fish_game({number}, {house})" for number, house in ((11, 12), (19, 13), (3, 14))),
    ]


def parsers(every):
    return [
        "from tests.parity.mangling import *",
        f"stored = {[stored(number) for number in FORMATS]!r}",
        f"saved = {[plain(golden(f'backup-v{number}.json')) for number in FORMATS]!r}",
        *(f"links_and_names({seed})" for seed in range(0, 10, every)),
        *(f"stored_values({seed}, stored[{seed % len(FORMATS)}])" for seed in range(0, 32, every)),
        *(f"backups({seed}, saved[{seed % len(FORMATS)}])" for seed in range(0, 48, every)),
    ]


@pytest.mark.parametrize("script", [games, parsers])
@pytest.mark.parametrize(
    ("python", "every"),
    [("micropython", 7), long("micropython", 1), pytest.param("pyodide", 1, marks=ON_PYODIDE)],
)
def test_transcripts_are_identical(python, every, script):
    steps = tuple(script(every))
    ours, theirs = printed_by("cpython", steps), printed_by(python, steps)
    assert len(ours) > 300 // every
    for their_line, our_line in zip(theirs, ours, strict=True):
        assert their_line == our_line
