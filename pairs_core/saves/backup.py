"""An import path from the first release. It only passes names on."""

from pairs_core._released.saves import MAX_BYTES, check_size, erase, make_backup, restore_backup

__all__ = ["MAX_BYTES", "check_size", "erase", "make_backup", "restore_backup"]
