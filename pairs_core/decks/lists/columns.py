"""Chooses the columns of a list that go on the cards."""

from pairs_core.decks.lists.found import Found, quote
from pairs_core.decks.lists.rows import MAX_LINES, Listing, Row, counts_up, first_and_rest
from pairs_core.decks.lists.separators import COMMA, EQUALS, TAB
from pairs_core.decks.lists.sides import filled
from pairs_core.language import _
from pairs_core.text import listed

_NUMBER_HEADINGS = ("", "#", "no", "no.", "nr", "nr.", "lp.", "n°", "№", "id", "row")


def take_columns(listing: Listing, names: list[str], found: Found) -> bool:
    """Leaves each row one or two cells. Returns whether the list is meant to be of pairs."""
    table = [row for row in listing.rows if len(row.cells) > 1 and not row.is_settled]
    used = sorted({at for row in table for at, cell in enumerate(row.cells) if cell})
    cells = {at: ["".join(row.cells[at : at + 1]) for row in table] for at in used}
    if len(used) < 2:
        return False
    usual = [at for at in used if 2 * len(filled(cells[at])) >= len(table)]
    wanted, line, cause = used, table[0].line, ""
    numbers = [cell.strip("(.)") for cell in cells[used[0]]]
    if len(table) > 1 and listing.separator != EQUALS and counts_up(numbers):
        is_named = bool(names) and "".join(names[used[0] :][:1]).lower() in _NUMBER_HEADINGS
        if not (is_named or (len(usual) > 2 and numbers[0] in ("0", "1"))):
            cause = _("The first column may only number the rows.")
        if is_named or len(usual) > 2 or numbers != cells[used[0]]:
            wanted = used[1:]
    kept = sorted(sorted(wanted, key=lambda at: (at not in usual, at))[:2])
    likely = _code(kept)
    if len(wanted) > 2:
        line = next(row.line for row in table if any(_cells(row, set(wanted) - set(kept))))
        cause = _("This has more than two parts, and a pair has two sides. Check the columns.")
        # A program writes as many cells in each row, so here the separator is among the words.
        is_typed = len({len(row.cells) for row in table}) > 1 and listing.separator != TAB
        if is_typed and all(row.cells[1] for row in table) and wanted == used:
            is_prose = listing.separator == COMMA and ", " in table[0].text
            likely = "rest" if len(usual) < 3 or len(table) < 3 else "each" if is_prose else likely
    labels = {at: quote(filled(names[at : at + 1] + cells[at])[0]) for at in used}
    choices = [[a, b] for a in used for b in used if a < b and (a in used[:3] or [a, b] == kept)]
    answers = [(_code(both), listed([labels[at] for at in both])) for both in choices]
    # Translators: the entries of a list called "Columns". {text} is the first word of a column.
    answers += [(_code([at]), _("Only {text}").format(text=labels[at])) for at in used]
    answers += [("rest", _("The first, and all the rest"))] if len(used) > 2 else []
    answers.append(("each", _("Match each word with itself")))
    chosen = found.ask("columns", "", line, cause, answers, likely)
    if chosen == "each":
        words = [(row.line, cell) for row in listing.rows for cell in filled(row.cells)]
        listing.rows = [Row(line, word, [word]) for line, word in words[:MAX_LINES]]
    for row in [] if chosen == "each" else table:
        if chosen == "rest":
            row.cells = first_and_rest(row.text, filled(row.cells))
        else:
            row.cells = _cells(row, {int(number) - 1 for number in chosen.split("+")})
    return ("+" in chosen or chosen == "rest") and 2 * len(table) >= len(listing.rows)


def _code(columns: list[int]) -> str:
    return "+".join([str(at + 1) for at in columns])


def _cells(row: Row, columns: set[int]) -> list[str]:
    return [cell for at, cell in enumerate(row.cells) if at in columns]
