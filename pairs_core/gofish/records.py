"""What is stored about games of Go Fish, besides each person's wins."""

from pairs_core.decks.library import chosen_record
from pairs_core.saves import tally
from pairs_core.seats import LEVELS

# A lone person's results, by the strongest computer at the table.
AGAINST = {level: tally.record("results:gofish:" + level, tally.WINS_AND_TIES) for level in LEVELS}
OWN_DECK = chosen_record("gofish")
ALL = [AGAINST[level] for level in LEVELS] + [OWN_DECK]
