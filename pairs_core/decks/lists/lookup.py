"""A dict for thousands of keys."""

_PARTS = 509


class Lookup:
    """MicroPython lets a dict fill up before it grows, so a large one is slow. This has many."""

    def __init__(self) -> None:
        self._parts: list[dict[str, int] | None] = [None] * _PARTS

    def get(self, key: str) -> int:
        """The key's number, or 0 if it has none."""
        part = self._parts[hash(key) % _PARTS]
        return part.get(key, 0) if part else 0

    def add(self, key: str, number: int) -> int:
        """Gives the key this number unless it has one. Returns the number that it then has."""
        at = hash(key) % _PARTS
        part = self._parts[at] = self._parts[at] or {}
        return part.setdefault(key, number)
