"""How a finished game of Pairs counts, and what has been counted of the daily deals."""

from pairs_core.pairs import records
from pairs_core.pairs.bests import best_record
from pairs_core.pairs.game import PAIRS
from pairs_core.pairs.review import par, slips
from pairs_core.pairs.table import PairsTable
from pairs_core.play.results import count, count_wins
from pairs_core.play.world import World
from pairs_core.saves import daily, tally
from pairs_core.saves.copies import DONE


def count_result(world: World, table: PairsTable) -> None:
    """Sets the verdict of a game played alone."""
    store, game, sitting = world.store, table.game, table.sitting
    if not table.solo:
        if sitting.origin != "replay":
            count_wins(world, PAIRS, sitting, game.winners)
        return
    again = sitting.origin == "daily" and daily_result(world, table.day, game.pairs) is not None
    # A backup can bring back a game that the first release has counted since.
    turns_and_par, slip_counts = records.tallies(table.deck, game.pairs)
    counted = tally.has_game(store.read(turns_and_par), sitting.key)
    if sitting.origin == "replay" or again or counted:
        table.verdict = "practice"
        return
    table.verdict = "counted"
    if game.look:  # it is another game, and would flatter every figure
        return
    count(world, turns_and_par, sitting, [game.turns, par(game)])
    count(world, slip_counts, sitting, [slips(game)])
    if sitting.origin == "daily":
        known, now = store.read(records.DAILY), world.now()
        store.add(records.DAILY, daily.one_result(known, table.day, game.pairs, game.turns, now))
    elif sitting.origin == "own":
        best = store.read(best_record(game.pairs, table.deck))
        if best is None or game.turns < best:
            table.verdict = "best"
            store.add(best_record(game.pairs, table.deck), game.turns)


def daily_result(world: World, day: int, pairs: int) -> int | None:
    """The turns of that day's first attempt."""
    return daily.first_result(world.store.read(records.DAILY), day, pairs)


def daily_attempt(world: World, day: int, pairs: int) -> int | None:
    """The key of the game that counted for that day, if it is kept."""
    wanted = ["daily", day, "counted", 2 * pairs, 2 * (daily_result(world, day, pairs) or 0)]
    for game in [entry["game"] for entry in PAIRS.keeper(world).pile(DONE)]:
        facts = [game["origin"], game.get("day"), game.get("verdict")]
        if facts + [len(game["cards"]), len(game["moves"])] == wanted:
            return int(game["key"])
    return None


def streak(world: World) -> int:
    return daily.streak(world.store.read(records.DAILY), world.now())
