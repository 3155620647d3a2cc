"""What can be chosen in Pairs."""

from pairs_core.options import Option, Options

GRID = Option("pairs", "Grid", ((6, "Short"), (8, "Medium"), (12, "Long")), 6)
OPTIONS = Options([GRID], version_1={"pairs": (6, 8, 12)})
