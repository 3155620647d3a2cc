"""How a finished game of Pairs counts, and what its players are told about it."""

from pairs_core import text
from pairs_core.decks.dealing import source_of
from pairs_core.decks.own import files_in
from pairs_core.pairs import records
from pairs_core.pairs.daily import DailyHistory
from pairs_core.pairs.decks import DEALING
from pairs_core.pairs.options import GRID
from pairs_core.pairs.review import par, review, slips, stars
from pairs_core.pairs.rules import SIZES
from pairs_core.pairs.saves import SAVES
from pairs_core.pairs.table import VERDICTS, PairsTable
from pairs_core.play.results import TICK, Outcome, count, count_wins
from pairs_core.play.settings import SETTINGS
from pairs_core.play.world import World
from pairs_core.saves import tally
from pairs_core.saves.copies import OPEN
from pairs_core.text import pairs_results as words
from pairs_core.text.pairs import turn_count


def count_result(world: World, table: PairsTable) -> None:
    """Adds a finished game to the records. A game played alone also gets its `verdict`."""
    store, game, sitting = world.store, table.game, table.sitting
    if table.is_open:  # it takes no memory
        return
    if not table.solo:
        if sitting.origin != "replay" and not table.is_together:
            count_wins(world, SAVES.name, sitting, game.winners)
        return
    # Another tab may count this game between any two writes here. Storing the verdict first stops
    # that tab from mistaking this game's result for an earlier one.
    keeper = SAVES.keeper(world)
    pile, kept = keeper.find(sitting.key)
    stored = kept.get("verdict") if kept and pile == OPEN and sitting.origin != "replay" else ""
    table.verdict = str(stored) if stored in VERDICTS else _verdict(world, table)
    if pile == OPEN:
        keeper.file(table.to_data(), OPEN)
    if table.verdict == "practice" or game.look:  # a first look would flatter every figure
        return
    if sitting.origin == "daily":
        _daily_history(world, table).add(table)
    if table.was_guided:
        return
    for owner in {"", records.owners(store, table.seats[0])[0]}:
        best, turns_and_par, slip_counts = records.of_grid(table.deck, game.pairs, owner)
        count(world, turns_and_par, sitting, [game.turns, par(game)])
        count(world, slip_counts, sitting, [slips(game)])
        if may_set_a_best(table):
            store.add(best, game.turns)
            if table.options["clock"]:
                store.add(records.time_record(table.deck, game.pairs, owner), table.seconds)


def may_set_a_best(table: PairsTable) -> bool:
    return table.sitting.is_ordinary and not (table.game.look or table.was_guided)


def _verdict(world: World, table: PairsTable) -> str:
    store, game, origin = world.store, table.game, table.sitting.origin
    again = origin == "daily" and _daily_history(world, table).attempt(table.day, game.pairs)
    # A backup can bring back an unfinished copy of a game that is counted but no longer kept.
    turns_and_par = store.read(records.of_grid(table.deck, game.pairs)[1])
    if origin == "replay" or again or tally.has_game(turns_and_par, table.sitting.key):
        return "practice"
    best = records.best_of(store, table.deck, game.pairs, records.owners(store, table.seats[0]))
    return "best" if may_set_a_best(table) and (best is None or game.turns < best) else "counted"


def _daily_history(world: World, table: PairsTable) -> DailyHistory:
    return DailyHistory(world, records.owners(world.store, table.seats[0]))


def outcome(world: World, table: PairsTable, called: list[str]) -> Outcome:
    game, notes = table.game, []
    if table.day or table.sitting.origin == "daily":
        history = _daily_history(world, table)
        first = history.attempt(table.day, game.pairs)
        notes.append(words.daily_line(first, table.verdict == "counted", history.streak))
    if table.options["clock"] and SETTINGS.read(world.store).get("calm") != "on":
        notes.insert(0, _time_line(world, table))
    if not table.is_open and (table.verdict == "practice" or table.sitting.origin == "replay"):
        notes.append(text.PRACTICE)
    if table.is_together:
        return starred(table, sorted(range(game.players), key=table.sitting.place), notes)
    if not table.solo:
        title = text.winners_line(called, game.winners)
        return Outcome(title, game.winners, words.scores_line(called, game.scores), notes)
    if table.is_open:
        result = Outcome(words.ALL_FOUND, [0], "", notes)
        result.stars = TICK
        return result
    result = starred(table, [0], notes)
    result.has_review = not result.is_flawless
    larger = _next_size(world, table) if result.stars == 3 else None
    if larger:
        result.offer = (words.try_size(larger), "grid", larger)
    elif table.day:
        result.offer = (words.CALENDAR, "daily", table.day)
    return result


def starred(table: PairsTable, seats: list[int], notes: list[str]) -> Outcome:
    """The outcome of a game that these seats have played against par."""
    game, perfect, earned = table.game, par(table.game), stars(table.game)
    if game.pairs < SIZES[0] or table.options["little"]:  # these keep no score
        result = Outcome(words.ALL_FOUND, seats, "", notes)
    else:
        figures = [(turn_count(game.turns), game.turns), (words.par_of(perfect), perfect)]
        score = text.with_full_stop(text.with_commas([phrase for phrase, _ in figures]))
        if table.solo and (game.look or table.was_guided):
            notes = notes + [words.AFTER_A_LOOK if game.look else words.WITH_A_GUIDE]
        title = words.result_title(table, earned, game.turns == perfect)
        result = Outcome(title, seats, score, notes)
        result.figures = figures
    result.stars, result.is_flawless = earned, game.turns == perfect
    return result


def _time_line(world: World, table: PairsTable) -> str:
    ids = records.owners(world.store, table.seats[0])
    best = records.best_time_of(world.store, table.deck, table.game.pairs, ids)
    is_counted = table.verdict in ("best", "counted") and may_set_a_best(table)
    return words.time_line(table.seconds, best, is_counted and best == table.seconds)


def _next_size(world: World, table: PairsTable) -> int | None:
    """The grid after Long, or after a larger one, if the deck can fill it."""
    larger = [pairs for pairs in GRID.values if pairs > table.game.pairs >= SIZES[-1]]
    if larger and DEALING.largest(DEALING.deck_named(world, source_of(world, table))) >= larger[0]:
        return int(larger[0])
    return None


def summary(table: PairsTable, title: str) -> str:
    """Returns the text to share. It names the deck by `title`, unless the deck has files."""
    if table.is_together:
        return text.running([words.star_signs(stars(table.game)), words.players_summary(table)])
    if not table.solo:
        return words.players_summary(table)
    deck = "" if files_in(table.own_deck) else title
    if table.is_open:
        return words.summary(table, turn_count(table.game.turns), [], deck)
    marks = [turn.mark for turn in review(table.game)]
    score = words.result_line(table.game.turns, par(table.game), marks.count("slip"))
    time = words.time_line(table.seconds) if table.options["clock"] else ""
    line = text.running([score, time, words.star_signs(stars(table.game))])
    return words.summary(table, line, marks, deck)
