"""The keys under which one game's saved games are stored."""

from pairs_core.days import MAX_TIME
from pairs_core.rng import MAX_SEED
from pairs_core.saves.checks import mapping, number_rows, saved_game, sequence, whole
from pairs_core.saves.store import Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pairs_core.shapes import Entry

# The piles of saved games. A game found in two piles counts as being in the one listed first.
DONE, OPEN, DROPPED = PILES = ("done", "open", "dropped")
MAX_FORGOTTEN = 500


class Copies:
    """The records that hold one game's saved games. `Keeper` reads and writes them."""

    def __init__(self, name: str) -> None:
        self.piles = {pile: Record(f"games:{name}:{pile}:", _clean_entry) for pile in PILES}
        self.forgotten = Record("forgotten:" + name, _clean_forgotten, _merge_forgotten)
        self.current = Record("current:" + name, saved_game)  # the game on the table


def _clean_entry(value: object) -> "Entry":
    entry = mapping(value)
    return {"time": whole(entry.get("time"), 0, MAX_TIME), "game": saved_game(entry.get("game"))}


def _clean_forgotten(value: object) -> list[list[int]]:
    return number_rows(sequence(value), [(0, MAX_SEED)] * 3)[-MAX_FORGOTTEN:]


def _merge_forgotten(ours: list[list[int]], theirs: list[list[int]]) -> list[list[int]]:
    return ([row for row in theirs if row not in ours] + ours)[-MAX_FORGOTTEN:]
