"""The names and sessions of earlier releases work on CPython, MicroPython and Pyodide."""

import pytest

from tests.parity.pythons import BROWSER_PYTHONS, printed_by
from tests.support.files import GOLDEN

START = "from tests.parity.old_programs import *"
# All that `pairs_core.compat` defined itself, when it still held the code.
COMPAT = """
    GAME SETTINGS SETTING_CHOICES SETUP SHELF all_records erase restore_backup
    as_object chart_label counted flipped name_field scores_line seat_field sentence turn_story
    GoFishSession PairsSession Session
"""


def released_names():
    """By module."""
    names = {"pairs_core.compat": COMPAT.split(), "pairs_core.text": ["gofish", "pairs"]}
    for line in (GOLDEN / "api-v1.txt").read_text("utf-8").splitlines():
        module, _, name = line.partition("(")[0].partition(":")
        names.setdefault(module, []).append(name)
    return names


@pytest.mark.long
@pytest.mark.parametrize("python", ["cpython", *BROWSER_PYTHONS])
def test_every_released_name_is_found_whichever_module_is_imported_first(python):
    names = released_names()
    steps = [f"print_missing({module!r}, {names[module]!r})" for module in names]
    control = "print_missing('pairs_core.rng', ['Rng.next', 'Rng.lost', 'lost'])"
    *lines, last = printed_by(python, (START, *steps, control))
    assert lines == [f"{module} []" for module in names]
    assert last == "pairs_core.rng ['Rng.lost', 'lost']"


@pytest.mark.parametrize("python", BROWSER_PYTHONS)
def test_games_through_the_old_sessions_are_identical(python):
    steps = (START, "play_both_games()")
    assert len(printed_by("cpython", steps)) > 40
    assert printed_by(python, steps) == printed_by("cpython", steps)
