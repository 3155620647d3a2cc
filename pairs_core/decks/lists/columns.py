"""Chooses the columns of a list that go on the cards."""

from pairs_core.decks.lists.found import Found, quote
from pairs_core.decks.lists.headings import language_in, weight_of
from pairs_core.decks.lists.limits import MAX_ROWS
from pairs_core.decks.lists.markup import MEDIA
from pairs_core.decks.lists.rows import Listing, Row, counts_up, first_and_rest, keeps_repeating
from pairs_core.decks.lists.separators import COMMA, EQUALS, TAB
from pairs_core.decks.lists.sides import filled
from pairs_core.language import _
from pairs_core.text import listed

_NUMBER_HEADINGS = ("", "#", "no", "no.", "nr", "nr.", "lp.", "n°", "№", "id", "row")
_MOST_COLUMNS = 40
_ROWS_WEIGHED = 200


class _Column:
    """`at` counts from 0. `name` is from the heading, and is None if there is no heading."""

    def __init__(self, at: int, name: str | None, rows: list[Row]) -> None:
        self.at, self.name = at, name
        self.cells = [row.cell(at) for row in rows[:_ROWS_WEIGHED]]
        words = [cell for cell in self.cells if cell and cell != MEDIA]
        self.is_usual = 2 * len(words) >= len(self.cells)
        self.is_rare = 4 * len(filled(self.cells)) < len(self.cells)
        first = name or next(row.cell(at) for row in rows if row.cell(at))
        self.label = quote("…" if first == MEDIA else first)
        # The two columns that rank lowest go on the cards.
        self.rank = not self.is_usual, -weight_of(name or ""), keeps_repeating(words), at


def take_columns(listing: Listing, names: list[str], found: Found) -> bool:
    """Leaves each row one or two cells. Returns whether the list is meant to be of pairs."""
    rows = [row for row in listing.rows if not row.is_settled]
    if not listing.is_table:
        rows = [row for row in rows if len(row.cells) > 1]
    used = sorted({at for row in rows for at, cell in enumerate(row.cells) if cell})
    heading = Row(0, "", names)
    columns = [
        _Column(at, heading.cell(at) if names else None, rows) for at in used[:_MOST_COLUMNS]
    ]
    chosen = _ask(listing, rows, columns, found) if len(columns) > 1 else _code(columns)
    if chosen == "each":
        words = [(row.line, cell) for row in listing.rows for cell in filled(row.cells)]
        listing.rows = [Row(line, word, [word]) for line, word in words[: MAX_ROWS + 1]]
    elif chosen == "rest":
        for row in rows:
            row.cells = first_and_rest(row.text, row.cells)
    elif chosen:
        places = [int(number) - 1 for number in chosen.split("+")]
        for row in rows:
            row.cells = [row.cell(at) for at in places]
        found.languages = [language_in(heading.cell(at)) for at in (places[0], places[-1])]
    return ("+" in chosen or chosen == "rest") and 2 * len(rows) >= len(listing.rows)


def _ask(listing: Listing, rows: list[Row], columns: list[_Column], found: Found) -> str:
    wanted, cause = _without_row_numbers(listing, columns)
    kept = sorted(sorted(wanted, key=lambda each: each.rank)[:2], key=lambda each: each.at)
    likely, line = _code(kept), rows[0].line
    if listing.is_table and len(kept) == 2 and kept[1].is_rare and not kept[1].name:
        kept = kept[:1]  # a few notes beside a list of single words
    left_out = [column.at for column in wanted if column not in kept]
    if left_out:
        line = next(row.line for row in rows if any(row.cell(at) for at in left_out))
        cause = _("Some columns are left off the cards. Check the columns.")
        likely = (_for_uneven_lines(listing, rows, columns) if wanted == columns else "") or _code(
            kept
        )
    twos = [[a, b] for a in columns for b in columns if a.at < b.at]
    twos = [two for two in twos if two[0] in columns[:4] or two == kept]
    answers = [(_code(two), listed([column.label for column in two])) for two in twos]
    # Translators: the entries of a list called "Columns". {text} is the first word of a column.
    answers += [(_code([each]), _("Only {text}").format(text=each.label)) for each in columns]
    if len(columns) > 2:
        answers.append(("rest", _("The first, and all the rest")))
    answers.append(("each", _("Match each word with itself")))
    return found.ask("columns", "", line, cause, answers, likely)


def _without_row_numbers(listing: Listing, columns: list[_Column]) -> tuple[list[_Column], str]:
    """Returns the columns that may be wanted, and any doubt about the first."""
    first, usual = columns[0], len([column for column in columns if column.is_usual])
    numbers = [cell.strip("(.)") for cell in first.cells]
    if len(numbers) < 2 or listing.separator == EQUALS[0] or not counts_up(numbers):
        return columns, ""
    is_named = first.name is not None and first.name.lower() in _NUMBER_HEADINGS
    is_sure = is_named or (usual > 2 and numbers[0] in ("0", "1"))
    is_likely = is_named or usual > 2 or (numbers != first.cells and not listing.is_table)
    doubt = "" if is_sure else _("The first column may only number the rows.")
    return columns[1:] if is_likely else columns, doubt


def _for_uneven_lines(listing: Listing, rows: list[Row], columns: list[_Column]) -> str:
    """If typed lines have different numbers of parts, their separator is also among the words."""
    is_uneven = len({len(row.cells) for row in rows}) > 1 and all(
        row.cells[1:2] != [""] for row in rows
    )
    if listing.is_table or listing.separator == TAB[0] or not is_uneven:
        return ""
    if len([column for column in columns if column.is_usual]) < 3 or len(rows) < 3:
        return "rest"
    return "each" if listing.separator == COMMA[0] and ", " in rows[0].text else ""


def _code(columns: list[_Column]) -> str:
    return "+".join([str(column.at + 1) for column in columns])
