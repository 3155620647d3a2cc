"""A history of results, of limited size, that merges without losing or doubling a game.

`recent` has a row for each of the latest games: [time, device, game key, figures...]. Older games
are summed in `older`, one row for each device: [time of the last, device, games, sums...]. Games
are summed in time order, so a row covers exactly that device's games up to its time.
"""

from pairs_core.days import MAX_TIME
from pairs_core.rng import MAX_SEED
from pairs_core.saves.checks import mapping, number_rows
from pairs_core.saves.store import Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    Tally = dict[str, list[list[int]]]

MAX_RECENT = 30
MAX_DEVICES = 20
WINS_AND_TIES = [(0, 1), (0, 1)]
_MAX_GAMES = 10**7


def record(name: str, limits: list[tuple[int, int]]) -> Record:
    return Record(name, lambda value: clean(value, limits), merge)


def clean(value: object, limits: list[tuple[int, int]]) -> "Tally":
    """Returns a tally's valid rows. `limits` has the range of each figure in one game."""
    fields = mapping(value)
    head = [(0, MAX_TIME), (0, MAX_SEED)]
    recent = number_rows(fields.get("recent"), head + [(0, MAX_SEED)] + limits)
    sums = [(0, high * _MAX_GAMES) for _, high in limits]
    older = [
        row
        for row in number_rows(fields.get("older"), head + [(1, _MAX_GAMES)] + sums)
        if all(
            low * row[2] <= total <= high * row[2] for total, (low, high) in zip(row[3:], limits)
        )
    ]
    return _tidy(recent, older)


def merge(ours: "Tally", theirs: "Tally") -> "Tally":
    return _tidy(ours["recent"] + theirs["recent"], ours["older"] + theirs["older"])


def one_game(
    known: "Tally | None", time: int, device: int, key: int, figures: list[int]
) -> "Tally":
    """Makes a tally of one game, dated after this device's others even if the clock went back."""
    for row in known["recent"] + known["older"] if known else []:
        if row[1] == device:
            time = max(time, row[0] + 1)
    return {"recent": [[min(time, MAX_TIME), device, key] + figures], "older": []}


def has_game(tally: "Tally | None", key: int) -> bool:
    return any(row[2] == key for row in tally["recent"]) if tally else False


def totals(tally: "Tally | None", figures: int) -> list[int]:
    """The number of games, then the sum of each figure."""
    rows = []
    if tally:
        rows = [[1] + row[3:] for row in tally["recent"]] + [row[2:] for row in tally["older"]]
    return [sum(row[column] for row in rows) for column in range(1 + figures)]


def _tidy(recent: list[list[int]], older: list[list[int]]) -> "Tally":
    folded = {row[1]: row for row in sorted(older)}
    keys, rows = set(), []
    for row in sorted(recent):
        covered = row[1] in folded and row[0] <= folded[row[1]][0]
        if not covered and row[2] not in keys:
            keys.add(row[2])
            rows.append(row)
    for row in rows[:-MAX_RECENT]:
        added = [1] + row[3:]
        before = folded[row[1]][2:] if row[1] in folded else [0] * len(added)
        folded[row[1]] = row[:2] + [a + b for a, b in zip(before, added)]
    return {"recent": rows[-MAX_RECENT:], "older": sorted(folded.values())[-MAX_DEVICES:]}
