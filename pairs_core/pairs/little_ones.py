"""Chooses the size of a small child's next game."""

from pairs_core.pairs.game import PAIRS
from pairs_core.pairs.options import LITTLE_GRIDS
from pairs_core.pairs.review import par
from pairs_core.pairs.table import PairsTable, table_from_data
from pairs_core.play.world import World
from pairs_core.saves.checks import usable
from pairs_core.saves.copies import DONE

_LOOK_BACK = 10  # games, among which to find this child's last one


def next_size(world: World, table: PairsTable) -> int:
    """Goes up after two easy wins in a row at one size, and down after two hard ones."""
    pairs, games = table.game.pairs, [table]
    if not (table.options["little"] and table.solo and table.over and pairs in LITTLE_GRIDS):
        return pairs
    saved = [entry["game"] for entry in PAIRS.keeper(world).pile(DONE)[:_LOOK_BACK]]
    for other in usable(saved, table_from_data):
        is_theirs = other.solo and other.seats[0].id == table.seats[0].id
        if is_theirs and other.options["little"] and other.sitting.key != table.sitting.key:
            games.append(other)
    steps = [_step(each) for each in games[:2] if each.game.pairs == pairs]
    place = LITTLE_GRIDS.index(pairs) + (steps[0] if steps == [steps[0]] * 2 else 0)
    return LITTLE_GRIDS[place] if 0 <= place < len(LITTLE_GRIDS) else pairs


def _step(table: PairsTable) -> int:
    turns, perfect = table.game.turns, par(table.game) if table.over else 0
    return 1 if turns <= perfect + 1 else -1 if turns > 2 * perfect else 0
