"""Cuts lines that a person typed, where everything has to be guessed."""

from pairs_core.decks.lists import guessing, numbering
from pairs_core.decks.lists.found import Found, quote
from pairs_core.decks.lists.quoting import in_quotes
from pairs_core.decks.lists.rows import BLANK, SAMPLE, Listing, Row, first_and_rest
from pairs_core.decks.lists.separators import (
    BAR,
    CLEAR,
    COMMA,
    DASH,
    HYPHEN,
    NONE,
    SEMICOLON,
    TAB,
    USUAL,
    best,
    is_sum,
    split,
)
from pairs_core.decks.lists.sides import filled
from pairs_core.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pairs_core.decks.lists.separators import Separator


def cut_lines(rows: list[Row], found: Found, chosen: "Separator | None" = None) -> Listing:
    """Gives the rows their cells. The separator is asked for, unless it has been `chosen`."""
    first_is_unnumbered = numbering.take_off_lines(rows, found)
    guessed = None
    if chosen is None:
        rows = _unfolded(rows)
        texts = guessing.sample_of(rows)
        guessed = guessing.guess(texts)
        chosen = guessing.ask_for_separator(rows, guessed, guessing.likelier(texts, guessed), found)
    for row in rows:
        row.cells = split(row.text, chosen)
    if chosen != NONE or guessed == NONE:
        _cut_strays(rows, chosen, found)
    listing = Listing(rows, chosen[0], False)
    listing.first_is_unnumbered = first_is_unnumbered
    return listing


def _unfolded(rows: list[Row]) -> list[Row]:
    """Splits up a list that is written all on one line, perhaps under a title."""
    if len(rows) > 2 or best([row.text for row in rows[:-1]], CLEAR + (SEMICOLON, COMMA)):
        return rows
    line, text = rows[-1].line, rows[-1].text
    words: list[str] = []
    for between in (SEMICOLON, COMMA, BAR, TAB):
        parts = [part.strip(" ") for part in split(text, between) if part.strip(BLANK)]
        others = tuple([other for other in USUAL if other != between])
        paired = len([part for part in parts[:SAMPLE] if best([part], others)])
        if paired > 1 and 2 * paired > len(parts[:SAMPLE]):
            return rows[:-1] + [Row(line, part, []) for part in parts]
        if len(parts) > 2 and not paired:
            words = [in_quotes(part) if between[2] in part else part for part in parts]
    return rows[:-1] + [Row(line, word, []) for word in words] if words else rows


def _cut_strays(rows: list[Row], separator: "Separator", found: Found) -> None:
    """Asks whether to split each line that has a different separator from the rest."""
    uncut = [row for row in rows if len(row.cells) == 1]
    whole = "\n".join([row.text for row in uncut])
    known: list[Separator] = list(USUAL) + ([HYPHEN] if separator == DASH else [])
    others = [other for other in known if any(mark in whole for mark in other[2:])]
    strays = []
    for row in uncut:
        row.cells = split(row.text.strip(" \t,;") or row.text, NONE)
        cuts = [(other, filled(split(row.text, other))) for other in others]
        strays += [(row, other, cells) for other, cells in cuts if len(cells) > 1][:1]
    if separator != NONE and len(rows) > 2 and [stray[0] for stray in strays] == rows[:1]:
        return  # a title, such as "Unit 3: Animals"
    of_pairs = separator != NONE or 2 * len(strays) > len(rows)
    for row, other, cells in strays:
        if not of_pairs and other == COMMA and ", " in row.text:
            continue  # in a list of single phrases, a comma is only punctuation
        is_clear = (of_pairs or (other in CLEAR and other != DASH)) and not is_sum(row.text)
        cause = _("{text} has another separator than the other lines.").format(text=quote(row.text))
        answers = [("split", _("Two sides")), ("whole", _("Keep whole"))]
        likely, row.is_settled = "split" if is_clear else "whole", True
        if found.ask("stray", row.text, row.line, cause, answers, likely) == "split":
            row.cells = first_and_rest(row.text, cells)
