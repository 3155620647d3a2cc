"""A released import path. See `pairs_core.compat`."""

from pairs_core.compat import GoFishSession

__all__ = ["GoFishSession"]
