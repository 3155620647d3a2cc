"""Updating a deck that was made here from one that has arrived, with all that belongs to both."""

from pairs_core.decks import arrivals
from pairs_core.decks.library import DECKS, Library
from pairs_core.learn import subjects
from pairs_core.play.world import World


def update_from(world: World, key: str) -> str:
    """Makes one deck of the arrival with this key and its rival, and returns the key of that deck.

    Raises InvalidOption if storage is full.
    """
    library = Library(world)
    rival = arrivals.rival_of(library, key)
    if not rival:  # another tab has answered
        return key
    arrivals.update_rival(library, key)
    world.store.remove(DECKS.member(key))  # this makes room for the copies
    subjects.copy(world, key, rival)
    subjects.forget(world, key)
    return rival
