"""Where the cards of a grid lie."""

_FULL_PACK = 52


def can_lie_in(count: int, columns: int) -> bool:
    """Cards fill a rectangle. The full pack may instead leave out the corners of 7 by 8."""
    return count % columns == 0 or (count == _FULL_PACK and columns in (7, 8))


def rows_of(count: int, columns: int) -> int:
    return (count + columns - 1) // columns


def cells_of(count: int, columns: int) -> list[int]:
    """The cell of each card. Cells are numbered in reading order, including any empty ones."""
    cells = columns * rows_of(count, columns)
    empty = (0, columns - 1, cells - columns, cells - 1) if cells > count else ()
    return [cell for cell in range(cells) if cell not in empty]
