"""What is stored about finished games of Go Fish, and how the Progress sheet shows it."""

from pairs_core import text
from pairs_core.gofish.saves import SAVES
from pairs_core.gofish.table import GoFishTable
from pairs_core.play.progress import Block, outcomes
from pairs_core.play.results import Outcome, count, count_wins, win_and_tie
from pairs_core.play.world import World
from pairs_core.saves import tally
from pairs_core.seats import LEVELS
from pairs_core.text import gofish as told
from pairs_core.text import sheets as words

# The results of games with one person in them, filed by the level of the strongest computer.
AGAINST = {level: tally.record("results:gofish:" + level, tally.WINS_AND_TIES) for level in LEVELS}
ALL = [AGAINST[level] for level in LEVELS]


def outcome(table: GoFishTable, called: list[str]) -> Outcome:
    game, is_practice = table.game, table.sitting.origin == "replay"
    notes = [told.why_it_ended(game, called), text.PRACTICE if is_practice else ""]
    title = text.winners_line(called, game.winners)
    return Outcome(title, game.winners, told.scores_line(game, called), notes)


def count_result(world: World, table: GoFishTable) -> None:
    sitting, winners = table.sitting, table.game.winners
    if sitting.origin == "replay":
        return
    count_wins(world, SAVES.name, sitting, winners)
    if len(table.people) == 1:
        kinds = [seat.kind for seat in table.seats]
        strongest = [level for level in LEVELS if level in kinds][-1]
        count(world, AGAINST[strongest], sitting, win_and_tie(table.people[0], winners))


def blocks(world: World) -> list[Block]:
    played = [(level, world.store.read(AGAINST[level])) for level in LEVELS]
    rows = [outcomes(text.LEVEL_NAMES[level], results) for level, results in played if results]
    header = [[words.AGAINST] + words.OUTCOMES]
    return [Block("figures", words.AGAINST_COMPUTERS, header + rows)] if rows else []
