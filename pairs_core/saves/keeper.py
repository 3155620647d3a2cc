"""Keeps saved games, whichever tabs they are played in.

Each begun game has a key of its own, so two tabs never write over each other's games. It lies in
one of three piles: open, dropped for a new game, or done and counted. A saved game is never
replaced by a copy with fewer moves, or with the same moves and less time on its clock.
"""

from pairs_core.days import MAX_TIME
from pairs_core.saves.checks import or_none
from pairs_core.saves.copies import DONE, DROPPED, MAX_FORGOTTEN, OPEN, PILES, Copies
from pairs_core.saves.store import Store
from pairs_core.seats import lineup_from_data
from pairs_core.table import ORDINARY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pairs_core.shapes import Entry, SavedGame

# A pile's limits. Each origin has its own, so that games from links cannot push out ordinary ones.
MOST_ORDINARY, MOST_OF_ANOTHER_ORIGIN = 30, 10


class Keeper:
    def __init__(self, copies: Copies, store: Store, tab: Store, now: "Callable[[], int]") -> None:
        self._copies, self._store, self._tab, self._now = copies, store, tab, now

    # The game on the table.

    def on_this_tab(self) -> "SavedGame | None":
        # If the shared copy is gone, the site's data was cleared, so the tab's copy is ignored.
        return self._on_table(self._tab) if self._on_table(self._store) else None

    def on_last_tab(self) -> "SavedGame | None":
        return self._on_table(self._store)

    def save(self, game: "SavedGame") -> None:
        """Stores the game on this tab's table."""
        pile, entry = self._find(game["key"])
        if not entry or pile != OPEN:
            self.file(game, OPEN)
        elif _leads_to(entry["game"], game):
            self._write(game, OPEN, max(entry["time"], self._now()))
        for store in (self._store, self._tab):
            store.write(self._copies.current, game)

    # The piles.

    def pile(self, pile: str) -> "list[Entry]":
        """Its entries, latest first."""
        family = self._copies.piles[pile]
        found = [(self._store.read(family.member(key)), key) for key in self._store.endings(family)]
        entries = [entry for entry, key in found if entry and str(entry["game"]["key"]) == key]
        return sorted(entries, key=lambda entry: (-entry["time"], entry["game"]["key"]))

    def games(self, *piles: str) -> "list[SavedGame]":
        """The games in these piles, pile by pile and latest first."""
        return [entry["game"] for pile in piles for entry in self.pile(pile)]

    def find(self, key: object) -> "tuple[str, SavedGame | None]":
        """The pile that a game is in, and the game."""
        pile, entry = self._find(key)
        return pile, entry["game"] if entry else None

    def latest(self, game: "SavedGame") -> "SavedGame":
        """The game as it stands now. That is this copy, unless another has gone further."""
        pile, kept = self.find(game["key"])
        return kept if kept and (pile == DONE or not _leads_to(kept, game)) else game

    def file(self, game: "SavedGame", pile: str) -> None:
        """Puts a begun game on top of a pile. One that is done stays as it is."""
        if game["moves"] and self.find(game["key"])[0] != DONE:
            time, entries = self._now(), self.pile(pile)
            if entries:
                time = max(time, entries[0]["time"] + 1)
            self._move(self.latest(game), pile, time)
            self.trim(pile)

    def discard(self, game: "SavedGame") -> None:
        """Removes a dropped game, unless another tab has played on in it."""
        if self.find(game["key"]) == (DROPPED, game):
            self._store.remove(self._copies.piles[DROPPED].member(game["key"]))
            self._remember([_as_a_slip(game)])

    def was_played(self, game: "SavedGame") -> bool:
        """Whether some other game here began with the same deal.

        A link or a daily deal may have been begun on two devices, and joined by a restore. Those
        attempts do not count against each other until one of them is done. Each person has their
        own attempt at a daily deal, so there only their own games count.
        """
        twins = "" if game["origin"] == ORDINARY else game["origin"]
        others = [
            other
            for pile in PILES
            for other in self.games(pile)
            if other["key"] != game["key"] and (pile == DONE or other["origin"] != twins)
        ]
        if game["origin"] == "daily":
            rows = [_outline(other) for other in others if players_of(other) == players_of(game)]
        else:
            rows = [_outline(other) for other in others]
            # If an ordinary deal was discarded as a slip, it was this game, which another tab kept.
            rows += [row for row in self._forgotten() if twins or row != _as_a_slip(game)]
        return _outline(game)[1:] in [row[1:] for row in rows]

    # Games from elsewhere.

    def adopt(self, entry: "Entry", pile: str) -> None:
        """Keeps a copy from elsewhere if it is further on than ours. Call `trim` after the last."""
        game = entry["game"]
        our_pile, ours = self.find(game["key"])
        if ours is None:
            forgotten = self._forgotten()
            if game["moves"] and not (_outline(game) in forgotten or _as_a_slip(game) in forgotten):
                self._write(game, pile, entry["time"])
        elif our_pile != DONE and _is_further(game, pile, ours):
            self._move(game, pile, entry["time"])

    def trim(self, pile: str) -> None:
        """Removes the oldest games of a pile that is over its limits."""
        counts: dict[str, int] = {}
        too_many = []
        for game in self.games(pile):
            origin = game["origin"]
            counts[origin] = counts.get(origin, 0) + 1
            if counts[origin] > (MOST_ORDINARY if origin == ORDINARY else MOST_OF_ANOTHER_ORIGIN):
                too_many.append(game)
        for game in too_many:
            self._store.remove(self._copies.piles[pile].member(game["key"]))
        if too_many:
            self._remember([_outline(game) for game in too_many])

    def is_in_memory_only(self, key: int) -> bool:
        """Whether storage refused the latest copy of this game."""
        records = [family.member(key) for family in self._copies.piles.values()]
        return not all(self._store.has_saved(record) for record in records)

    def _on_table(self, store: Store) -> "SavedGame | None":
        game = store.read(self._copies.current)
        return self.latest(game) if game else None

    def _find(self, key: object) -> "tuple[str, Entry | None]":
        for pile in PILES:
            entry = self._store.read(self._copies.piles[pile].member(key))
            if entry:
                return pile, entry
        return "", None

    def _write(self, game: "SavedGame", pile: str, time: int) -> bool:
        entry = {"time": min(time, MAX_TIME), "game": game}
        return self._store.write(self._copies.piles[pile].member(game["key"]), entry)

    def _move(self, game: "SavedGame", pile: str, time: int) -> None:
        stored = self._write(game, pile, time)
        for other in PILES:
            record = self._copies.piles[other].member(game["key"])
            # If storage is full, the last copy that was stored must stay.
            if other != pile and (stored or not self._store.holds(record)):
                self._store.remove(record)

    def _remember(self, deals: list[list[int]]) -> None:
        """Notes the deals of games that were removed, since they would now be only practice."""
        self._store.write(self._copies.forgotten, (self._forgotten() + deals)[-MAX_FORGOTTEN:])

    def _forgotten(self) -> list[list[int]]:
        return self._store.read(self._copies.forgotten) or []


def _is_further(game: "SavedGame", pile: str, ours: "SavedGame") -> bool:
    """Whether a game in this pile has more moves than our copy, or has been counted as well."""
    is_counted = pile == DONE and game["moves"] == ours["moves"]
    return is_counted or len(game["moves"]) > len(ours["moves"])


def _leads_to(earlier: "SavedGame", later: "SavedGame") -> bool:
    if later["moves"] == earlier["moves"]:
        return _elapsed(later) >= _elapsed(earlier)
    return later["moves"][: len(earlier["moves"])] == earlier["moves"]


def _elapsed(game: "SavedGame") -> int:
    elapsed = game.get("elapsed")
    return elapsed if isinstance(elapsed, int) else 0


def players_of(game: "SavedGame") -> list[str]:
    """The id of each player. A guest's is empty."""
    return [seat.id for seat in or_none(lambda data: lineup_from_data(data, 1), game) or []]


def _outline(game: "SavedGame") -> list[int]:
    """A game's key, then what tells its deal from any other."""
    return [game["key"], game["seed"], len(game["cards"])]


def _as_a_slip(game: "SavedGame") -> list[int]:
    """The outline of a game that was discarded, and so never counted. It has no key."""
    return [0] + _outline(game)[1:]
