"""Lists whose cells a program wrote: sheets, CSV and Markdown tables. No cell is cut again."""

from pairs_core.decks.lists import numbering, separators
from pairs_core.decks.lists.quoting import cut_row
from pairs_core.decks.lists.rows import SAMPLE, Listing, Row, is_blank
from pairs_core.decks.lists.separators import BAR, COMMA, NONE, SEMICOLON, TAB
from pairs_core.decks.lists.sides import filled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pairs_core.decks.lists.separators import Separator

DELIMITERS = (TAB, SEMICOLON, COMMA, BAR)
_MOST_TITLES = 3


def rows_of(lines: list[str], delimiter: "Separator") -> list[Row]:
    """With NONE, each row is one cell."""
    mark = "\n" if delimiter == NONE else delimiter[2]
    rows, start = [], 0
    while start < len(lines):
        cells, end = cut_row(lines, start, mark)
        if not is_blank(lines[start]):
            rows.append(Row(start + 1, "\n".join(lines[start:end]), cells))
        start = end
    return rows


def delimiter_of_csv(lines: list[str]) -> "Separator":
    """Which mark a CSV file has between its cells. It is NONE if there is one column."""
    fit = _best_fit(lines)
    if fit.is_spaced:  # no program wrote that, so it may be the punctuation of one column
        is_on_every_row = fit.is_regular and len(fit.texts) == len(fit.rows)
        is_cut = is_on_every_row and not separators.are_phrases(fit.texts)
    else:
        is_cut = 2 * len(fit.texts) >= len(fit.rows)
    return fit.delimiter if is_cut and fit.texts else NONE


def delimiter_of_text(lines: list[str]) -> "Separator | None":
    """Which mark stands between the cells, if text of unknown origin is plainly a table."""
    fit = _best_fit(lines)
    pairs = [row for row in fit.rows if len(filled(row.cells)) > 1]
    is_one_sum = len(fit.rows) == 1 and separators.is_sum(fit.rows[0].text)
    if not (len(fit.texts) > 1 or is_one_sum) or 2 * len(pairs) < len(fit.rows):
        return None
    if fit.delimiter == TAB:
        return None if numbering.is_from_a_word_processor(fit.texts) else TAB
    if fit.is_spaced or not fit.is_regular or numbering.is_listed(fit.texts):
        return None
    return None if separators.are_numbers_with(fit.delimiter, fit.texts) else fit.delimiter


def markdown_table(lines: list[str]) -> Listing | None:
    """A table is known by the rule under its heading. Any further tables lose their headings."""
    ruled = [at for at, line in enumerate(lines) if "|" in line and _is_rule(line)]
    if not ruled or "|" not in "".join(lines[ruled[0] - 1 : ruled[0]]):
        return None
    left_out = set(ruled + [at - 1 for at in ruled[1:] if at > 1 and "|" not in lines[at - 2]])
    rows = [
        Row(at + 1, line, _markdown_cells(line))
        for at, line in enumerate(lines)
        if at not in left_out and not is_blank(line) and not line.startswith("```")
    ]
    listing = Listing(rows, BAR[0], True)
    listing.has_heading = not is_blank(lines[ruled[0] - 1])
    return listing


class _Fit:
    """How well a delimiter cuts the first rows. `texts` are the rows that it cuts."""

    def __init__(self, lines: list[str], delimiter: "Separator") -> None:
        self.delimiter, self.rows = delimiter, rows_of(lines, delimiter)[:SAMPLE]
        cut = [row for row in self.rows if len(row.cells) > 1]
        self.texts = [row.text for row in cut]
        widths = [len(row.cells) for row in cut]
        alike = max([0] + [widths.count(width) for width in widths])
        titles = self.rows.index(cut[0]) if cut else 0
        self.is_regular = alike == len(self.rows) - titles and titles <= min(_MOST_TITLES, alike)
        spaced = len([row for row in cut if row.cells[1].startswith(" ")])
        self.is_spaced = delimiter != TAB and 2 * spaced > len(cut)
        # The wrong delimiter cuts through quoted cells, which leaves odd quotation marks.
        broken = len([cell for row in cut for cell in row.cells if cell.count('"') % 2])
        # Words seldom hold a tab, so it needs only to be there.
        is_tabbed = delimiter == TAB and 2 * len(cut) >= len(self.rows)
        share = 100 * alike // max(1, len(self.rows))
        self.score = is_tabbed, share, -broken, not self.is_spaced, -DELIMITERS.index(delimiter)


def _best_fit(lines: list[str]) -> _Fit:
    whole = "".join(lines)
    fits = [_Fit(lines, each) for each in DELIMITERS if each[2] in whole] or [_Fit(lines, TAB)]
    return max(fits, key=lambda fit: fit.score)


def _is_rule(line: str) -> bool:
    return not line.strip(" |:-") and all("-" in cell for cell in filled(line.split("|")) or [""])


def _markdown_cells(line: str) -> list[str]:
    line = line.strip(" ").replace("\\|", "\n")
    cells = (line[1:] if line.startswith("|") else line).split("|")
    return [_without_emphasis(cell.replace("\n", "|").strip(" ")) for cell in cells]


def _without_emphasis(cell: str) -> str:
    for mark in ("**", "*", "`"):
        parts = cell.split(mark)
        if len(parts) == 3 and parts[1] and not (parts[0] or parts[2]):
            cell = parts[1]
    return cell
