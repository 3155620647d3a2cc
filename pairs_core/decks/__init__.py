"""Decks that people make from their own word lists."""

from pairs_core.decks.lists import read_list, write_list

__all__ = ["read_list", "write_list"]
