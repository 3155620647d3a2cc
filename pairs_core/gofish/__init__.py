"""Go Fish, with pairs or with books of four."""

from pairs_core.gofish.rules import Event, GoFish, View, shuffled_deck

__all__ = ["Event", "GoFish", "View", "shuffled_deck"]
