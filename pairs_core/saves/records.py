"""Re-exports old names, so that this import path from the first release keeps working."""

from pairs_core._released.saves import GAME, SETTING_CHOICES, SETTINGS, SETUP, SHELF, all_records
from pairs_core.gofish.records import AGAINST as GOFISH_RESULTS
from pairs_core.pairs.records import BEST, DAILY
from pairs_core.pairs.records import TURNS_AND_PAR as PAIRS_RESULTS
from pairs_core.play.world import DEVICE
from pairs_core.saves.first_release import MAX_SHELVED, merge_shelves

__all__ = [
    "BEST", "DAILY", "DEVICE", "GAME", "GOFISH_RESULTS", "MAX_SHELVED", "PAIRS_RESULTS",
    "SETTINGS", "SETTING_CHOICES", "SETUP", "SHELF", "all_records", "merge_shelves",
]  # fmt: skip
