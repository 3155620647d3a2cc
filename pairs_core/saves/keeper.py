"""Keeps saved games, whichever tabs they are played in.

Each begun game has a key of its own, so two tabs never write over each other's games. It lies in
one of three piles: open, dropped for a new game, or done and counted. A saved game is never
replaced by a copy with fewer moves.
"""

from pairs_core.days import MAX_TIME
from pairs_core.saves.copies import DONE, DROPPED, MAX_FORGOTTEN, OPEN, PILES, Copies
from pairs_core.saves.store import Store
from pairs_core.table import ORDINARY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from typing import Any

    Data = dict[str, Any]

# A pile's limits. Each origin has its own, so that games from links cannot push out ordinary ones.
MOST_ORDINARY, MOST_OF_ANOTHER_ORIGIN = 30, 10


class Keeper:
    def __init__(self, copies: Copies, store: Store, tab: Store, now: "Callable[[], int]") -> None:
        self._copies, self._store, self._tab, self._now = copies, store, tab, now
        self._first_release = copies.first_release

    # The game on the table.

    def on_this_tab(self) -> "Data | None":
        # If the shared copy is gone, the site's data was cleared, so the tab's copy is ignored.
        return self._on_table(self._tab) if self._on_table(self._store) else None

    def on_last_tab(self) -> "Data | None":
        return self._on_table(self._store)

    def save(self, game: "Data") -> None:
        """Stores the game on this tab's table."""
        replaced = self._first_release.on_table(self._store)
        if replaced and replaced["key"] != game["key"]:
            self.adopt(replaced)  # it may be in no pile yet
        pile, entry = self._find(game["key"])
        if not entry or pile != OPEN:
            self.file(game, OPEN)
        elif _leads_to(entry["game"], game):
            self._write(game, OPEN, max(entry["time"], self._now()))
        for store in (self._store, self._tab):
            if not self._first_release.save(store, game):
                store.write(self._copies.current, game)
            elif store.read(self._copies.current):
                store.remove(self._copies.current)

    # The piles.

    def pile(self, pile: str) -> "list[Data]":
        """Its entries, latest first. Each has a `time` and a `game`."""
        family = self._copies.piles[pile]
        found = [(self._store.read(family.member(key)), key) for key in self._store.endings(family)]
        entries = [entry for entry, key in found if entry and str(entry["game"]["key"]) == key]
        return sorted(entries, key=lambda entry: (-entry["time"], entry["game"]["key"]))

    def find(self, key: object) -> "tuple[str, Data | None]":
        """The pile that a game is in, and the game."""
        pile, entry = self._find(key)
        return pile, entry and entry["game"]

    def latest(self, game: "Data") -> "Data":
        """The game as it stands now. That is this copy, unless another has gone further."""
        pile, kept = self.find(game["key"])
        return kept if kept and (pile == DONE or not _leads_to(kept, game)) else game

    def file(self, game: "Data", pile: str) -> None:
        """Puts a begun game on top of a pile. One that is done stays as it is."""
        if game["moves"] and self.find(game["key"])[0] != DONE:
            time = max([self._now()] + [entry["time"] + 1 for entry in self.pile(pile)[:1]])
            if self._move(self.latest(game), pile, time):
                self._first_release.unshelve(self._store, game["key"])
            self._trim(pile)

    def discard(self, game: "Data") -> None:
        """Removes a dropped game, unless another tab has played on in it."""
        if self.find(game["key"]) == (DROPPED, game):
            self._forget([game], DROPPED)

    def was_played(self, game: "Data") -> bool:
        """Whether some other game here began with the same deal.

        A link or a daily deal may have been begun on two devices, and joined by a restore. Those
        attempts do not count against each other until one of them is done.
        """
        twins = "" if game["origin"] == ORDINARY else game["origin"]
        rows = [
            _outline(other)
            for pile in PILES
            for other in [entry["game"] for entry in self.pile(pile)]
            if other["key"] != game["key"] and (pile == DONE or other["origin"] != twins)
        ]
        return _outline(game)[1:] in [row[1:] for row in rows + self._forgotten()]

    # Games from elsewhere.

    def gather(self) -> None:
        """Takes in whatever a tab of the first release has saved."""
        self.adopt(*self._first_release.games(self._store))

    def adopt(self, *latest_first: "Data") -> None:
        for place, game in enumerate(latest_first):
            entry = {"game": game, "time": max(self._now() - place, 0)}
            list(self.adopting([entry], DONE if game["over"] else OPEN))

    def adopting(self, entries: "Iterable[Data]", pile: str) -> "Iterator[None]":
        """Keeps each copy that is further on than ours. Yields after each, to allow a pause."""
        forgotten, moved = None, False
        for entry in entries:
            game = entry["game"]
            ours, kept = self.find(game["key"])
            if ours != DONE and len(game["moves"]) > (len(kept["moves"]) if kept else 0):
                forgotten = forgotten or {row[0]: row for row in self._forgotten()}
                if kept or forgotten.get(game["key"]) != _outline(game):
                    (self._move if kept else self._write)(game, pile, entry["time"])
                    moved = True
            yield None
        if moved:
            self._trim(pile)

    def _on_table(self, store: Store) -> "Data | None":
        game = store.read(self._copies.current) or self._first_release.on_table(store)
        return self.latest(game) if game else None

    def _find(self, key: object) -> "tuple[str, Data | None]":
        for pile in PILES:
            entry = self._store.read(self._copies.piles[pile].member(key))
            if entry:
                return pile, entry
        return "", None

    def _write(self, game: "Data", pile: str, time: int) -> bool:
        entry = {"time": min(time, MAX_TIME), "game": game}
        return self._store.write(self._copies.piles[pile].member(game["key"]), entry)

    def _move(self, game: "Data", pile: str, time: int) -> bool:
        stored = self._write(game, pile, time)
        for other in PILES:
            record = self._copies.piles[other].member(game["key"])
            # If storage is full, the last copy that was stored must stay.
            if other != pile and (stored or not self._store.holds(record)):
                self._store.remove(record)
        return stored

    def _trim(self, pile: str) -> None:
        """Removes the oldest games of a pile that is over its limits."""
        counts: dict[str, int] = {}
        too_many = []
        for game in [entry["game"] for entry in self.pile(pile)]:
            count = counts[game["origin"]] = counts.get(game["origin"], 0) + 1
            if count > (MOST_ORDINARY if game["origin"] == ORDINARY else MOST_OF_ANOTHER_ORIGIN):
                too_many.append(game)
        if too_many:
            self._forget(too_many, pile)

    def _forget(self, games: "list[Data]", pile: str) -> None:
        """Removes games, but remembers their deals, which would now be only practice."""
        for game in games:
            self._store.remove(self._copies.piles[pile].member(game["key"]))
        rows = self._forgotten() + [_outline(game) for game in games]
        self._store.write(self._copies.forgotten, rows[-MAX_FORGOTTEN:])

    def _forgotten(self) -> list[list[int]]:
        return self._store.read(self._copies.forgotten) or []


def _leads_to(earlier: "Data", later: "Data") -> bool:
    return bool(later["moves"][: len(earlier["moves"])] == earlier["moves"])


def _outline(game: "Data") -> list[int]:
    """A game's key, then what tells its deal from any other."""
    return [game["key"], game["seed"], len(game["cards"])]
