"""A released import path. See `pairs_core.compat`."""

from pairs_core.compat import PairsSession

__all__ = ["PairsSession"]
