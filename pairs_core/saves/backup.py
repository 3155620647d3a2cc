"""A released import path. See `pairs_core.compat`."""

from pairs_core.backup import MAX_BYTES, check_size, make_backup
from pairs_core.compat import erase, restore_backup

__all__ = ["MAX_BYTES", "check_size", "erase", "make_backup", "restore_backup"]
