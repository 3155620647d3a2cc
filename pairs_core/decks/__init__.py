"""The decks that give cards their faces: the built-in ones, and a player's own."""

from pairs_core.decks.lists import read_list, write_list

__all__ = ["read_list", "write_list"]
