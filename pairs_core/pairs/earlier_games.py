"""Gives people the games that they played before everyone had a Best of their own."""

from pairs_core.pairs import records
from pairs_core.pairs.game import PAIRS
from pairs_core.pairs.results import may_set_a_best
from pairs_core.pairs.table import table_from_data
from pairs_core.play.world import World
from pairs_core.saves import tally
from pairs_core.saves.checks import usable
from pairs_core.saves.copies import DONE
from pairs_core.saves.store import Store
from pairs_core.seats import lineup_from_data

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def credit(world: World) -> "Iterator[None]":
    """Copies each kept game that has a name on it from the device's records to that person's.

    Doing so again changes nothing. It yields after each game, to allow a pause.
    """
    store = world.store
    for saved in [entry["game"] for entry in PAIRS.keeper(world).pile(DONE)]:
        seats = (usable([saved], lambda data: lineup_from_data(data, 1)) or [[]])[0]
        ids = records.owners(store, seats[0]) if len(seats) == 1 else [""]
        for table in usable([saved], table_from_data) if ids[0] else []:
            grid = (table.deck, table.game.pairs)
            own = records.of_grid(grid[0], grid[1], ids[0])
            for shared, personal in zip(records.of_grid(*grid)[1:], own[1:]):
                recent = (store.read(shared) or {}).get("recent", [])
                rows = [row for row in recent if row[2] == saved["key"]]
                if rows and not tally.has_game(store.read(personal), saved["key"]):
                    store.merge(personal, {"recent": rows, "older": []})
            is_better = table.game.turns < (store.read(own[0]) or records.MAX_TURNS)
            if is_better and table.verdict in ("best", "counted") and may_set_a_best(table):
                store.merge(own[0], table.game.turns)
            yield None


def has_games_of_nobody(store: Store) -> bool:
    """Whether the device's records have more games played alone than all its people's have."""
    others = records.OTHER_TURNS_AND_PAR
    shared = list(records.TURNS_AND_PAR.values()) + [
        others.member(e) for e in store.endings(others)
    ]
    own = [records.PERSONAL[1].member(ending) for ending in store.endings(records.PERSONAL[1])]
    games = [sum([tally.totals(store.read(r), 2)[0] for r in group]) for group in (shared, own)]
    return games[0] > games[1]
