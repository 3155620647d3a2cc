"""The same input gives the same output on CPython, MicroPython and Pyodide."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pairs_core.errors import BadData
from pairs_core.rng import Rng
from pairs_core.saves import jsontext
from tests.parity import mangling
from tests.parity.pythons import ON_PYODIDE, printed_by
from tests.support.files import GOLDEN
from tests.support.marks import long


def golden(name):
    return (GOLDEN / name).read_text("utf-8")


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
        *(f"go_fish_game({number}, {house})" for number, house in ((11, 12), (19, 13), (3, 14))),
    ]


def parsers(every):
    return [
        "from tests.parity.mangling import *",
        f"stored = {json.loads(golden('storage-v1.json'))!r}",
        f"saved = {golden('backup-v1.json')!r}",
        f"later = {json.loads(golden('storage-v2.json'))!r}",
        *(f"json_texts({seed}); links_and_names({seed})" for seed in range(0, 10, every)),
        *(f"stored_values({seed}, stored); backups({seed}, saved)" for seed in range(0, 60, every)),
        *(f"later_values({seed}, later)" for seed in range(0, 12, every)),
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


def test_the_json_reader_accepts_just_what_the_standard_one_does():
    rng, accepted = Rng(1), 0
    for _ in range(4000):
        text = mangling.mangled(mangling.SAMPLE, rng)
        try:
            expected = json.loads(text)
        except ValueError:
            with pytest.raises(BadData):
                jsontext.loads(text.encode())
        else:
            # Half a surrogate pair is read as the replacement character.
            lone_half = re.search("[\ud800-\udfff]", json.dumps(expected, ensure_ascii=False))
            assert jsontext.loads(text.encode()) == expected or lone_half
            accepted += 1
    assert accepted > 500


SCALARS = (
    st.none() | st.booleans() | st.integers(-(2**64), 2**64) | st.floats(-1e9, 1e9) | st.text()
)
VALUES = st.recursive(SCALARS, lambda v: st.lists(v) | st.dictionaries(st.text(), v), max_leaves=12)


@given(VALUES, st.booleans(), st.sampled_from([None, 2]))
def test_the_json_reader_reads_back_any_value(value, escaped, indent):
    assert jsontext.loads(json.dumps(value, ensure_ascii=escaped, indent=indent).encode()) == value
