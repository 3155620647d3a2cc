"""Tonight's wins: those of every game, for as long as the same people keep playing."""

from pairs_core.days import MAX_TIME
from pairs_core.play.world import World
from pairs_core.saves.checks import mapping, sequence, whole
from pairs_core.saves.store import Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_LONGEST_BREAK = 6 * 3600  # seconds


def _names(value: object) -> list[str]:
    return [str(name) for name in sequence(value)]


def _clean(value: object) -> "dict[str, Any]":
    fields = mapping(value)
    return {
        "people": _names(fields.get("people")),
        "time": whole(fields.get("time"), 0, MAX_TIME),
        "winners": {key: _names(names) for key, names in mapping(fields.get("winners")).items()},
    }


# Who is playing, when they last finished a game, and each game's winners by its key.
_TONIGHT = Record("tonight", _clean)


def add_game(world: World, people: list[str], key: int, winners: list[str]) -> None:
    """Counting one game twice changes nothing."""
    games = _winners(world, people) | {str(key): winners}
    time = min(world.now().time, MAX_TIME)
    world.store.write(_TONIGHT, {"people": sorted(people), "time": time, "winners": games})


def wins(world: World, people: list[str], player: str) -> int:
    """A shared win counts for each of those who share it."""
    return len([names for names in _winners(world, people).values() if player in names])


def _winners(world: World, people: list[str]) -> dict[str, list[str]]:
    tonight = world.store.read(_TONIGHT)
    if not tonight or tonight["people"] != sorted(people):
        return {}
    return tonight["winners"] if abs(world.now().time - tonight["time"]) <= _LONGEST_BREAK else {}
