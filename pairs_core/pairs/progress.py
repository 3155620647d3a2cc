"""Builds Pairs' part of the Progress sheet: turns over par, slips, and whether they are falling."""

from pairs_core.days import Moment
from pairs_core.pairs import records
from pairs_core.pairs.daily import DailyHistory
from pairs_core.pairs.decks import DEALING
from pairs_core.pairs.review import par
from pairs_core.pairs.saves import SAVES
from pairs_core.pairs.table import table_from_data
from pairs_core.play.progress import Block
from pairs_core.play.world import World
from pairs_core.saves import tally
from pairs_core.saves.copies import DONE
from pairs_core.saves.store import Store
from pairs_core.text import pairs_results as words
from pairs_core.text.pairs import grid_title

GAMES_FOR_A_TREND = 10
MOST_LISTED = 20
# A change is clear at this many standard errors. Steady play gets there about 1 time in 20.
_CLEAR_CHANGE = 2.4


def blocks(world: World) -> list[Block]:
    """The records of the whole device."""
    found = _charted(world, records.grids_of_device(world.store), [""])
    return found + _streak(world, [""]) + _recent_games(world)


def blocks_of_person(world: World, ids: list[str]) -> list[Block]:
    """The games that the person with these ids has played alone."""
    families = [family.member(each + ":") for each in ids for family in records.PERSONAL[:2]]
    grids = {grid for family in families for grid in records.grids_in(world.store, family)}
    in_order = sorted(grids, key=lambda grid: (grid[0] != "cards", grid))
    return _charted(world, in_order, ids) + _streak(world, ids)


def trend(over_par: list[int]) -> int | None:
    """Compares the later half of the games with the earlier: -1 is better, 1 worse, 0 unclear."""
    if len(over_par) < GAMES_FOR_A_TREND:
        return None
    half = len(over_par) // 2
    earlier, later = over_par[-2 * half : -half], over_par[-half:]
    change = (sum(later) - sum(earlier)) / half
    spread = sum([sum([n * n for n in part]) - sum(part) ** 2 / half for part in (earlier, later)])
    clear = change**2 > _CLEAR_CHANGE**2 * spread / (half * (half - 1)) and abs(change) >= 0.5
    return (1 if change > 0 else -1) if clear else 0


def _streak(world: World, ids: list[str]) -> list[Block]:
    history = DailyHistory(world, ids)
    line = words.streak_line(history.streak, history.longest_streak)
    return [Block("line", line)] if history.longest_streak else []


def _charted(world: World, grids: list[tuple[str, int]], ids: list[str]) -> list[Block]:
    found = []
    for key, pairs in grids:
        deck = DEALING.deck_named(world, key)
        if deck:
            found += _grid(world.store, key, deck.title if deck.items else "", pairs, ids)
    if any(block.kind == "chart" for block in found):
        found.append(Block("aside", words.CHART_KEY))
    return found


def _grid(store: Store, deck: str, title: str, pairs: int, ids: list[str]) -> list[Block]:
    kinds = zip(*[records.of_grid(deck, pairs, each) for each in ids])
    best, results, slips = [store.read_merged(list(kind)) for kind in kinds]
    games, turns, _ = tally.totals(results, 2)
    if not (games or best):
        return []
    record = words.grid_record(games, turns, best)
    found = [Block("heading", grid_title(title, pairs)), Block("line", record)]
    seconds = records.best_time_of(store, deck, pairs, ids)
    if seconds is not None:
        found.append(Block("line", words.best_time_line(seconds)))
    if results and results["recent"]:
        slips_by_key = {row[2]: row[3] for row in slips["recent"]} if slips else {}
        rows = [(max(row[3] - row[4], 0), slips_by_key.get(row[2])) for row in results["recent"]]
        over_par = [row[0] for row in rows]
        said = words.trend_line(trend(over_par), over_par, GAMES_FOR_A_TREND)
        found += [Block("chart", words.chart_label(pairs, rows), rows), Block("aside", said)]
    return found


def _recent_games(world: World) -> list[Block]:
    rows: list[tuple[str, str, str]] = []
    for entry in SAVES.keeper(world).pile(DONE):
        try:
            table = table_from_data(entry["game"])
        except ValueError:
            continue
        if table.solo and table.over and not table.is_open:
            day = Moment(entry["time"], world.now().zone).day
            title, detail = words.past_game(table, DEALING.title_of(table), par(table.game), day)
            rows.append((title, detail, f"review={table.sitting.key}"))
        if len(rows) == MOST_LISTED:
            break
    return [Block("links", words.RECENT_GAMES, rows)] if rows else []
