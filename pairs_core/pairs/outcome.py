"""How a game of Pairs ended, for its players and for sharing."""

from pairs_core.pairs import result_words as words
from pairs_core.pairs.decks import deck_for_link, title_of
from pairs_core.pairs.results import daily_result, streak
from pairs_core.pairs.review import par, review, slips
from pairs_core.pairs.table import PairsTable
from pairs_core.play import text
from pairs_core.play.world import World


def outcome(world: World, table: PairsTable, called: list[str]) -> tuple[str, str, bool]:
    """A title, a line, and whether there is something to celebrate."""
    game = table.game
    if table.solo:
        title, happy = words.result_title(table), True
        said = [_score_line(table), words.over_par_line(review(game))]
    else:
        title = text.winners_line(called, game.winners)
        happy = any(table.seats[seat].is_person for seat in game.winners)
        said = [words.scores_line(called, game.scores)]
    if table.day or table.sitting.origin == "daily":
        first = daily_result(world, table.day, game.pairs)
        said.append(words.daily_line(first, table.verdict == "counted", streak(world)))
    if table.solo and game.look:
        said.append(words.AFTER_A_LOOK)
    if table.verdict == "practice" or table.sitting.origin == "replay":
        said.append(text.PRACTICE)
    return title, text.running(said), happy


def summary(table: PairsTable) -> str:
    if not table.solo:
        return words.players_summary(table)
    marks = [turn.mark for turn in review(table.game)]
    deck = title_of(table) if deck_for_link(table) or "own" not in table.options else ""
    return words.summary(table, _score_line(table), marks, deck)


def _score_line(table: PairsTable) -> str:
    return words.result_line(table.game.turns, par(table.game), slips(table.game))
