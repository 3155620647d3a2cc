"""How a finished game of Go Fish counts."""

from pairs_core.gofish import records
from pairs_core.gofish.game import GO_FISH
from pairs_core.gofish.table import GoFishTable
from pairs_core.play.results import count, count_wins, win_and_tie
from pairs_core.play.world import World
from pairs_core.seats import LEVELS


def count_result(world: World, table: GoFishTable) -> None:
    sitting, winners = table.sitting, table.game.winners
    if sitting.origin == "replay":
        return
    count_wins(world, GO_FISH, sitting, winners)
    if len(table.people) == 1:
        kinds = [seat.kind for seat in table.seats]
        strongest = [level for level in LEVELS if level in kinds][-1]
        count(world, records.AGAINST[strongest], sitting, win_and_tie(table.people[0], winners))
