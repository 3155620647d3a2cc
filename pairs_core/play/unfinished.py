"""The games that a player can go back to: by Undo, by "Back to your game" or from the menu."""

from pairs_core.play.saves import Saves
from pairs_core.play.world import World
from pairs_core.rng import MAX_SEED
from pairs_core.saves.checks import or_none, whole
from pairs_core.saves.copies import DROPPED, OPEN
from pairs_core.saves.store import Record
from pairs_core.table import ORDINARY, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from pairs_core.shapes import SavedGame

_MOVES_WITH_UNDO = 2  # Undo outlasts this many moves, so that stray taps do not remove it


class Unfinished:
    """Finds saved games other than the `current` one, which is on the table.

    `resume` rebuilds a saved game's table. That is slow, so games are yielded one at a time.
    """

    def __init__(self, world: World, saves: Saves, resume: "Callable[[SavedGame], Table]") -> None:
        self._keeper, self._tab, self._resume = saves.keeper(world), world.tab, resume
        # In the tab's store: the key of the game that Undo brings back.
        self._undo = Record("undo:" + saves.name, lambda key: whole(key, 0, MAX_SEED))

    def resumed(self, game: "SavedGame | None") -> Table | None:
        """A saved game's table, or None if there is no game or it cannot be played."""
        return or_none(self._resume, game) if game else None

    def with_key(self, key: object) -> Table | None:
        return self.resumed(self._keeper.find(key)[1])

    def all(self, current: Table) -> "Iterator[Table]":
        """Yields first the games that were set aside, and then those that were dropped."""
        yield from self._in_pile(OPEN, current)
        yield from self._in_pile(DROPPED, current)

    def any_set_aside(self, current: Table) -> bool:
        return _first(self._in_pile(OPEN, current)) is not None

    def latest_ordinary(self, current: Table | None) -> Table | None:
        """The ordinary game that was set aside last."""
        return _first(self._in_pile(OPEN, current, lambda game: game["origin"] == ORDINARY))

    def with_the_deal_of(self, dealt: Table, current: Table | None) -> Table | None:
        for pile in (OPEN, DROPPED):
            alike = self._in_pile(pile, current, lambda game: game["seed"] == dealt.sitting.seed)
            for table in alike:
                if table.has_the_deal_of(dealt):
                    return table
        return None

    def to_go_back_to(self, current: Table) -> Table | None:
        """The game for "Back to your game".

        From a finished game, or one that is not ordinary, it is the latest ordinary game. From
        there, going back again and again goes round all the other unfinished games.
        """
        if not (current.sitting.is_ordinary and current.in_progress):
            ordinary = self.latest_ordinary(current)
            if ordinary:
                return ordinary
        set_aside = list(self._in_pile(OPEN, current))
        return set_aside[-1] if set_aside else _first(self._in_pile(DROPPED, current))

    # Undo.

    def undoable(self, current: Table) -> int | None:
        """The key of the game that the latest deal replaced, for as long as Undo is on offer."""
        key: int | None = self._tab.read(self._undo)
        if key is None or current.moves_by_people() > _MOVES_WITH_UNDO:
            return None
        game = self._keeper.find(key)[1]
        return key if game and not game["over"] else None

    def offer_undo(self, dropped: Table, earlier: Table | None) -> None:
        """Offers to bring back a game that was just dropped.

        `earlier` is the game that was on offer until now. It stays on offer unless people have
        played as much of the dropped one, which was otherwise dealt by a slip.
        """
        kept = dropped if dropped.in_progress else earlier
        if earlier and earlier.moves_by_people() > dropped.moves_by_people():
            kept = earlier
            self._keeper.discard(dropped.to_data())
        if kept:
            self._tab.write(self._undo, kept.sitting.key)

    def withdraw_undo(self) -> None:
        self._tab.remove(self._undo)

    def _in_pile(
        self,
        pile: str,
        current: Table | None,
        is_wanted: "Callable[[SavedGame], bool]" = lambda game: True,
    ) -> "Iterator[Table]":
        for game in self._keeper.games(pile):
            if is_wanted(game) and not (current and current.sitting.key == game["key"]):
                table = self.resumed(self._keeper.latest(game))
                if table and table.in_progress and not (pile == DROPPED and table.is_stray):
                    yield table


def _first(tables: "Iterator[Table]") -> Table | None:
    for table in tables:
        return table
    return None
