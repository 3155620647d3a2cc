"""Checks for stored values, built so that one damaged part does not lose the rest."""

from pairs_core.errors import BadData, is_int
from pairs_core.rng import MAX_SEED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeGuard, TypeVar

    from pairs_core.shapes import SavedGame

    T = TypeVar("T")


def whole(value: object, low: int, high: int) -> int:
    if not is_int(value, low, high):
        raise BadData(f"a number from {low} to {high} was expected")
    return value


def mapping(value: object) -> "dict[str, Any]":
    if not isinstance(value, dict):
        raise BadData("an object was expected")
    return value


def sequence(value: object) -> "list[Any]":
    if not isinstance(value, list):
        raise BadData("a list was expected")
    return value


def saved_game(value: object) -> "SavedGame":
    """Checks only the shape. The moves are checked when the game's page replays them."""
    if not _is_saved_game(value):
        raise BadData("a saved game is incomplete")
    return value


def _is_saved_game(value: object) -> "TypeGuard[SavedGame]":
    kinds = (("moves", list), ("cards", list), ("over", bool), ("origin", str), ("options", dict))
    return (
        isinstance(value, dict)
        and is_int(value.get("key"), 0, MAX_SEED)
        and is_int(value.get("seed"), 0, MAX_SEED)
        and all(isinstance(value.get(name), kind) for name, kind in kinds)
    )


def usable(items: object, clean: "Callable[[Any], T]") -> "list[T]":
    """The items of a list that `clean` accepts."""
    kept = []
    for item in items if isinstance(items, list) else []:
        try:
            kept.append(clean(item))
        except ValueError:
            pass
    return kept


def or_none(clean: "Callable[[Any], T]", value: object) -> "T | None":
    """What `clean` makes of a value, or None if it refuses it."""
    try:
        return clean(value)
    except ValueError:
        return None


def number_rows(rows: object, limits: list[tuple[int, int]]) -> list[list[int]]:
    """The rows that have one whole number within each pair of limits."""

    def clean(row: object) -> list[int]:
        if not isinstance(row, list) or len(row) != len(limits):
            raise BadData("a row has the wrong length")
        return [whole(cell, low, high) for cell, (low, high) in zip(row, limits)]

    return usable(rows, clean)


def choices(value: object, allowed: "dict[str, tuple[Any, ...]]") -> "dict[str, Any]":
    """The fields that hold one of their allowed values."""
    return {
        name: chosen
        for name, chosen in mapping(value).items()
        if name in allowed and type(chosen) is type(allowed[name][0]) and chosen in allowed[name]
    }
