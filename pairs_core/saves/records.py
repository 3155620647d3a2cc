"""Every value that the site stores. docs/storage.md describes the formats."""

from pairs_core.errors import BadData
from pairs_core.rng import MAX_SEED
from pairs_core.saves import daily, tally
from pairs_core.saves.checks import choices, mapping, overlaid, usable, whole
from pairs_core.saves.store import Record
from pairs_core.seats import LEVELS, seats_from_data, seats_to_data

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Data = dict[str, Any]

# The first value of each is its default.
SETTING_CHOICES = {
    "pause": ("normal", "short", "long", "tap"),
    "speed": ("normal", "slow", "fast", "tap"),
    "theme": ("system", "light", "dark"),
    "deck": ("two", "four"),
    "sound": ("off", "on"),
    "speech": ("off", "on"),
}
MAX_SHELVED = 8
_MAX_TURNS = 10**6
# Stored formats are frozen, so they name their values here and do not follow the rules' constants.
_GRIDS = (6, 8, 12)


def _setup(name: str, allowed: "dict[str, tuple[Any, ...]]", least_seats: int) -> Record:
    def clean(value: object) -> "Data":
        fields = choices(value, overlaid(allowed, {"dealt": tuple(range(12))}))
        for seats in usable(
            [mapping(value).get("seats")], lambda v: seats_from_data(v, least_seats)
        ):
            if len(seats) > 1 or seats[0].is_person:
                fields["seats"] = seats_to_data(seats)
        return fields

    return Record("setup:" + name, clean)


def _clean_game(value: object) -> "Data":
    """Checks the outline only. The game's own page replays the moves when it takes the game up."""
    game = mapping(value)
    whole(game.get("key"), 0, MAX_SEED)
    if not isinstance(game.get("moves"), list) or not isinstance(game.get("over"), bool):
        raise BadData("a saved game is incomplete")
    return game


def _clean_shelf(value: object) -> "list[Data]":
    if not isinstance(value, list):
        raise BadData("a list was expected")
    return merge_shelves(usable(value, _clean_game), [])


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


def _best(pairs: int) -> Record:
    return Record(f"best:{pairs}", lambda value: whole(value, pairs, _MAX_TURNS), min)


def _tally(name: str, limits: list[tuple[int, int]]) -> Record:
    return Record("results:" + name, lambda value: tally.clean(value, limits), tally.merge)


SETTINGS = Record("settings", lambda value: choices(value, SETTING_CHOICES), overlaid)
DEVICE = Record("device", lambda value: whole(value, 0, MAX_SEED))
DAILY = Record("daily", daily.clean, daily.merge)
BEST = {pairs: _best(pairs) for pairs in _GRIDS}
# Turns and par.
PAIRS_RESULTS = {n: _tally(f"pairs:{n}", [(n, _MAX_TURNS), (n, 2 * n)]) for n in _GRIDS}
# Wins and ties.
GOFISH_RESULTS = {level: _tally("gofish:" + level, [(0, 1), (0, 1)]) for level in LEVELS}
SETUP = {
    "pairs": _setup("pairs", {"pairs": _GRIDS}, 1),
    "gofish": _setup(
        "gofish", {"hand_size": (5, 7), "set_size": (2, 4), "give_all": (False, True)}, 2
    ),
}
GAME = {name: Record("game:" + name, _clean_game) for name in SETUP}
SHELF = {name: Record("shelf:" + name, _clean_shelf, merge_shelves) for name in SETUP}


def all_records() -> list[Record]:
    records = [SETTINGS, DEVICE, DAILY]
    for group in (BEST, PAIRS_RESULTS, GOFISH_RESULTS, SETUP, GAME, SHELF):
        records.extend(group.values())
    return sorted(records, key=lambda record: record.name)
