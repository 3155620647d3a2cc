"""An import path from the first release. It only passes names on."""

from pairs_core._released.sessions import GoFishSession

__all__ = ["GoFishSession"]
