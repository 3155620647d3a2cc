"""Cuts rows into cells as the csv module does, which MicroPython lacks.

There are two differences, and both keep what a person wrote. Spaces may stand around a quoted
cell. Quotation marks that do not enclose a whole cell are part of its text.
"""

_MOST_CELLS = 20_000  # more than a sheet has columns, or a list has rows
_FORMULA_SIGNS = tuple("=+-@＝＋－＠")


def cut_row(lines: list[str], start: int, mark: str) -> tuple[list[str], int]:
    """Returns the cells of the row that starts on that line, and where the next row starts."""
    pieces = lines[start].split(mark, _MOST_CELLS)
    if '"' not in lines[start]:
        return pieces, start + 1
    cells, line, at = [], start, 0
    while at < len(pieces):
        cell = pieces[at]
        if cell.lstrip(" ").startswith('"'):
            enclosed = _quoted_cell(lines, line, pieces, at, mark)
            if enclosed:
                cell, line, pieces, at = enclosed
        cells.append(cell)
        at += 1
    return cells, line + 1


def cut_line(text: str, mark: str) -> list[str]:
    return cut_row([text], 0, mark)[0]


def in_quotes(cell: str) -> str:
    return '"' + cell.replace('"', '""') + '"'


def _quoted_cell(
    lines: list[str], line: int, pieces: list[str], at: int, mark: str
) -> tuple[str, int, list[str], int] | None:
    """Joins pieces, from the one that opens a quotation to the one that closes it.

    Returns the cell, and the line, its pieces and the piece where the cell ends. Returns None if
    the quotation is never closed, or is closed in the middle of a piece.
    """
    piece, inside = pieces[at].lstrip(" ")[1:], []
    while '"' not in piece.replace('""', ""):
        if at + 1 < len(pieces):
            inside += [piece, mark]
            at += 1
        elif line + 1 < len(lines):
            inside += [piece, "\n"]
            line, at = line + 1, 0
            pieces = lines[line].split(mark, _MOST_CELLS)
        else:
            return None
        piece = pieces[at]
    last = piece.rstrip(" ")
    if not last.endswith('"') or '"' in last[:-1].replace('""', ""):
        return None
    return ("".join(inside) + last[:-1]).replace('""', '"'), line, pieces, at


def guarded(cell: str) -> str:
    """A cell that a spreadsheet would take for a formula gets an apostrophe, and so stays text."""
    return "'" + cell if cell.lstrip("'").startswith(_FORMULA_SIGNS) else cell


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and guarded(cell[1:]) == cell else cell
