"""Re-exports an old name, so that this import path from the first release keeps working."""

from pairs_core._released.sessions import GoFishSession

__all__ = ["GoFishSession"]
