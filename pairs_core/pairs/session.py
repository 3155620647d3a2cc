"""Re-exports an old name, so that this import path from the first release keeps working."""

from pairs_core._released.sessions import PairsSession

__all__ = ["PairsSession"]
