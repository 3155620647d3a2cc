"""The keys under which one game's saved games are stored. docs/storage.md describes them."""

from pairs_core.errors import BadData
from pairs_core.rng import MAX_SEED
from pairs_core.saves.checks import mapping, number_rows, usable, whole
from pairs_core.saves.days import MAX_TIME
from pairs_core.saves.store import Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Data = dict[str, Any]

# The piles. A game that is somehow in two of them counts as being in the earlier.
DONE, OPEN, DROPPED = PILES = ("done", "open", "dropped")
MAX_SHELVED = 8
MAX_FORGOTTEN = 500


class Copies:
    def __init__(self, name: str) -> None:
        self.piles = {pile: Record(f"{pile}:{name}:", _clean_entry) for pile in PILES}
        self.forgotten = Record("forgotten:" + name, _clean_forgotten, _merge_forgotten)
        # The game on the table: under `game` if the first release could play it, else `table`.
        self.game = Record("game:" + name, _clean_game)
        self.table = Record("table:" + name, _clean_game)
        # Where the first release sets games aside.
        self.shelf = Record("shelf:" + name, _clean_shelf, merge_shelves)


def _clean_game(value: object) -> "Data":
    """Checks the outline only. The game's own page replays the moves when it takes the game up."""
    game = mapping(value)
    whole(game.get("key"), 0, MAX_SEED)
    whole(game.get("seed"), 0, MAX_SEED)
    for name, kind in (("moves", list), ("cards", list), ("over", bool), ("origin", str)):
        if not isinstance(game.get(name), kind):
            raise BadData("a saved game is incomplete")
    return game


def _clean_entry(value: object) -> "Data":
    entry = mapping(value)
    whole(entry.get("time"), 0, MAX_TIME)
    _clean_game(entry.get("game"))
    return entry


def _clean_forgotten(value: object) -> list[list[int]]:
    return number_rows(_listed(value), [(0, MAX_SEED)] * 3)[-MAX_FORGOTTEN:]


def _merge_forgotten(ours: list[list[int]], theirs: list[list[int]]) -> list[list[int]]:
    return ([row for row in theirs if row not in ours] + ours)[-MAX_FORGOTTEN:]


def _clean_shelf(value: object) -> "list[Data]":
    return merge_shelves(usable(_listed(value), _clean_game), [])


def _listed(value: object) -> "list[Any]":
    if not isinstance(value, list):
        raise BadData("a list was expected")
    return value


def merge_shelves(ours: "list[Data]", theirs: "list[Data]") -> "list[Data]":
    """Unfinished games, latest first. Of two copies of one game, the one further on stays."""
    shelf: list[Data] = []
    for game in ours + theirs:
        keys = [kept["key"] for kept in shelf]
        if game["key"] in keys:
            place = keys.index(game["key"])
            if len(game["moves"]) > len(shelf[place]["moves"]):
                shelf[place] = game
        elif game["moves"] and not game["over"]:
            shelf.append(game)
    while len(shelf) > MAX_SHELVED:
        # A link or a replay can be dealt again, so the oldest of those goes first.
        spare = [game for game in shelf[1:] if game.get("origin") in ("link", "replay")]
        shelf.remove((spare or shelf)[-1])
    return shelf
