"""An import path from the first release. It only passes names on."""

from pairs_core._released.sessions import Session
from pairs_core.play.world import World

__all__ = ["Session", "World"]
