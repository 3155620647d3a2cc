"""The list of games. No other shared code names a particular game."""

from pairs_core.gofish import records as gofish_records
from pairs_core.gofish.game import GO_FISH
from pairs_core.pairs import earlier_games
from pairs_core.pairs import progress as pairs_progress
from pairs_core.pairs import records as pairs_records
from pairs_core.pairs.game import PAIRS

GAMES = (PAIRS, GO_FISH)
# The records that hold each game's results. They go in a backup.
RESULTS = {PAIRS: pairs_records.ALL, GO_FISH: gofish_records.ALL}
# The function that builds each game's part of the Progress sheet.
PROGRESS = {PAIRS: pairs_progress.blocks, GO_FISH: gofish_records.blocks}
# For a game that can be played alone, the function that builds one person's part of that sheet.
PROGRESS_ALONE = {PAIRS: pairs_progress.blocks_of_person}
# For a game that needs it, the steps that bring the results of earlier releases up to date.
CATCH_UP = {PAIRS: earlier_games.credit}
