"""An import path from the first release. It only passes names on."""

from pairs_core._released.sessions import PairsSession

__all__ = ["PairsSession"]
