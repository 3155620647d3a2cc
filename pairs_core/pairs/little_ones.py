"""Chooses the size of a small child's next game."""

from pairs_core.pairs.options import LITTLE_GRIDS
from pairs_core.pairs.review import par
from pairs_core.pairs.saves import SAVES
from pairs_core.pairs.table import PairsTable, table_from_data
from pairs_core.play.world import World
from pairs_core.saves.checks import usable
from pairs_core.saves.copies import DONE
from pairs_core.saves.keeper import players_of
from pairs_core.seats import Seat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pairs_core.shapes import SavedGame


def next_size(world: World, table: PairsTable) -> int:
    """Goes up after two easy wins in a row at one size, and down after two hard ones."""
    pairs = table.game.pairs
    if not (table.options["little"] and table.solo and table.over and pairs in LITTLE_GRIDS):
        return pairs
    earlier = [t for t in _games_of(world, table.seats[0]) if t.sitting.key != table.sitting.key]
    steps = [_step(each) for each in [table] + earlier[:1] if each.game.pairs == pairs]
    place = LITTLE_GRIDS.index(pairs)
    if len(steps) == 2 and steps[0] == steps[1]:
        place += steps[0]
    return LITTLE_GRIDS[place] if 0 <= place < len(LITTLE_GRIDS) else pairs


def size_for(world: World, child: Seat) -> int:
    """The size at which this child carries on, when it is their turn with the device again."""
    games = _games_of(world, child)
    return next_size(world, games[0]) if games else LITTLE_GRIDS[0]


def _games_of(world: World, child: Seat) -> list[PairsTable]:
    """The last two games for little ones that this child finished alone, latest first."""
    saved = SAVES.keeper(world).games(DONE)
    theirs = [game for game in saved if players_of(game) == [child.id] and _is_little(game)]
    return usable(theirs[:2], table_from_data)


def _is_little(game: "SavedGame") -> bool:
    return game["options"].get("little") is True


def _step(table: PairsTable) -> int:
    turns, perfect = table.game.turns, par(table.game) if table.over else 0
    if turns <= perfect + 1:
        return 1
    return -1 if turns > 2 * perfect else 0
