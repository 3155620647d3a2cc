"""Pairs, the memory game."""

from pairs_core.pairs.rules import COLUMNS, SIZES, Flip, Pairs, View, deal

__all__ = ["COLUMNS", "SIZES", "Flip", "Pairs", "View", "deal"]
