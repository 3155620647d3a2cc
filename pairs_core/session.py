"""A released import path. See `pairs_core.compat`."""

from pairs_core.compat import Session
from pairs_core.play.world import World

__all__ = ["Session", "World"]
