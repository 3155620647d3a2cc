"""Re-exports old names, so that this import path from the first release keeps working."""

from pairs_core._released.sessions import Session
from pairs_core.play.world import World

__all__ = ["Session", "World"]
