"""Re-exports old names, so that this import path from the first release keeps working."""

from pairs_core._released.saves import MAX_BYTES, check_size, erase, make_backup, restore_backup

__all__ = ["MAX_BYTES", "check_size", "erase", "make_backup", "restore_backup"]
