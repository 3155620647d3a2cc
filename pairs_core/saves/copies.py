"""The keys under which one game's saved games are stored. docs/storage.md describes them."""

from pairs_core.days import MAX_TIME
from pairs_core.rng import MAX_SEED
from pairs_core.saves.checks import mapping, number_rows, saved_game, sequence, whole
from pairs_core.saves.first_release import FirstRelease
from pairs_core.saves.store import Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Data = dict[str, Any]

# The piles of saved games. A game found in two piles counts as being in the one listed first.
DONE, OPEN, DROPPED = PILES = ("done", "open", "dropped")
MAX_FORGOTTEN = 500


class Copies:
    """The records that hold one game's saved games. `Keeper` reads and writes them."""

    def __init__(self, name: str) -> None:
        self.piles = {pile: Record(f"{pile}:{name}:", _clean_entry) for pile in PILES}
        self.forgotten = Record("forgotten:" + name, _clean_forgotten, _merge_forgotten)
        # The game on the table, if the first release could not play it. See first_release.py.
        self.current = Record("table:" + name, saved_game)
        self.first_release = FirstRelease(name)


def _clean_entry(value: object) -> "Data":
    entry = mapping(value)
    whole(entry.get("time"), 0, MAX_TIME)
    saved_game(entry.get("game"))
    return entry


def _clean_forgotten(value: object) -> list[list[int]]:
    return number_rows(sequence(value), [(0, MAX_SEED)] * 3)[-MAX_FORGOTTEN:]


def _merge_forgotten(ours: list[list[int]], theirs: list[list[int]]) -> list[list[int]]:
    return ([row for row in theirs if row not in ours] + ours)[-MAX_FORGOTTEN:]
