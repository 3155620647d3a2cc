"""What is stored about games of Go Fish, besides each person's wins."""

from pairs_core.saves import tally
from pairs_core.seats import LEVELS

# A lone person's results, by the strongest computer at the table.
AGAINST = {level: tally.record("results:gofish:" + level, tally.WINS_AND_TIES) for level in LEVELS}
ALL = [AGAINST[level] for level in LEVELS]
