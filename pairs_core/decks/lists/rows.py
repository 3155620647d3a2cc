"""A word list once it has been cut into rows of cells."""

from pairs_core.decks.lists.sides import filled, is_digits, tidy_side

BLANK = " \t\n,;|"  # a line that has nothing else is an empty row
SAMPLE = 40  # the rows that decide how a list is read


class Row:
    def __init__(self, line: int, text: str, cells: list[str]) -> None:
        self.line, self.text, self.cells = line, text, cells
        self.is_settled = False  # true if its cells are its sides, whatever the other rows have

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Listing:
    """`separator` is the code of what stood between the cells.

    If it `is_table`, a program wrote the cells. Otherwise they were guessed from typed lines.
    """

    def __init__(self, rows: list[Row], separator: str, is_table: bool) -> None:
        self.rows, self.separator, self.is_table = rows, separator, is_table
        self.has_heading: bool | None = None  # None unless its format says so
        self.first_is_unnumbered = False


def is_blank(line: str) -> bool:
    """A line that is only ruled counts too."""
    return not line.strip(BLANK) or (("---" in line or "===" in line) and not line.strip(" |:+-="))


def mostly_pairs(rows: list[Row]) -> bool:
    pairs = len([row for row in rows if len(row.cells) - row.cells.count("") > 1])
    return 2 * pairs >= max(1, len(rows))


def first_and_rest(text: str, cells: list[str]) -> list[str]:
    """Joins the cells after the first, in the way that they are joined in the line's text."""
    cells = [cell.strip(" ") for cell in filled(cells)]
    if len(cells) < 3:
        return cells
    between = text.partition(cells[0])[2].partition(cells[1])[2].partition(cells[2])[0].strip('"')
    return [cells[0], tidy_side((between if 0 < len(between) < 6 else " ").join(cells[1:]))]


def counts_up(cells: list[str]) -> bool:
    """Whether these are row numbers, though some rows may have been deleted."""
    if not all(is_digits(cell) and len(cell) < 7 for cell in cells):
        return False
    steps = [int(b) - int(a) for a, b in zip(cells, cells[1:])]
    return 2 * steps.count(1) >= len(steps) if steps else cells == ["1"]


def keeps_repeating(cells: list[str]) -> bool:
    """Whether these sort the rows into kinds, as "noun" and "verb" do."""
    return 3 * len(set(cells)) <= 2 * len(cells)
