"""The two keys in which the first release saves games.

A tab of that release can share this storage, and old backups have these keys. So games are still
read from them, and a game that the first release could play is still written where it would look.
"""

from pairs_core.saves.checks import saved_game, sequence, usable
from pairs_core.saves.store import Record, Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Data = dict[str, Any]

MAX_SHELVED = 8


class FirstRelease:
    """The first release's records: `game` is the game on the table, `shelf` those set aside."""

    def __init__(self, name: str) -> None:
        self.game = Record("game:" + name, saved_game)
        self.shelf = Record("shelf:" + name, _clean_shelf, merge_shelves)

    def on_table(self, store: Store) -> "Data | None":
        game: Data | None = store.read(self.game)
        return game

    def games(self, store: Store) -> "list[Data]":
        """Every game under these keys, latest first."""
        last = self.on_table(store)
        return ([last] if last else []) + (store.read(self.shelf) or [])

    def save(self, store: Store, game: "Data") -> bool:
        """Stores the game if the first release could play it. Returns whether it did."""
        if "options" in game:
            return False
        store.write(self.game, game)
        return True

    def unshelve(self, store: Store, key: int) -> None:
        """Takes a game off the shelf, so that an old tab cannot go back to that earlier copy."""
        shelf = store.read(self.shelf) or []
        if any(game["key"] == key for game in shelf):
            store.write(self.shelf, [game for game in shelf if game["key"] != key])


def _clean_shelf(value: object) -> "list[Data]":
    return merge_shelves(usable(sequence(value), saved_game), [])


def merge_shelves(ours: "list[Data]", theirs: "list[Data]") -> "list[Data]":
    """Merges two lists of unfinished games, each latest first.

    Of two copies of one game, the copy with more moves is kept.
    """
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
