"""Reads a word list, asking wherever it is unclear, and writes a list back."""

from pairs_core.decks.lists.limits import MAX_PAIRS, MAX_SIDE
from pairs_core.decks.lists.reading import read_list
from pairs_core.decks.lists.sides import tidy_side
from pairs_core.decks.lists.writing import write_list

__all__ = ["MAX_PAIRS", "MAX_SIDE", "read_list", "tidy_side", "write_list"]
