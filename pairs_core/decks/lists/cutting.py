"""Decides whether a list is a table or typed lines, and has it cut into rows accordingly."""

from pairs_core.decks.lists import guessing, markup, numbering, separators, tables, typed
from pairs_core.decks.lists.found import SOURCE, Found
from pairs_core.decks.lists.quoting import unguarded
from pairs_core.decks.lists.rows import SAMPLE, Listing, Row, is_blank
from pairs_core.decks.lists.separators import CLEAR, COMMA, NONE, SEMICOLON, TAB
from pairs_core.decks.lists.sides import filled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pairs_core.decks.lists.separators import Separator


def cut_list(lines: list[str], settings: dict[str, str], found: Found) -> Listing:
    is_html = markup.is_html(lines, settings, found)
    source = found.answers.get(SOURCE, "")
    listing = None if source else tables.markdown_table(lines)
    if listing is None:
        delimiter = _delimiter(lines, source, settings, is_html)
        if delimiter is None:
            rows = [Row(at, text, []) for at, text in enumerate(lines, 1) if not is_blank(text)]
            return _cut_typed(rows, None, is_html, found)
        rows = tables.rows_of(lines, delimiter)
        is_in_doubt = _looks_typed(rows, delimiter, source, "separator" in settings)
        likely = delimiter if is_in_doubt else None
        chosen = guessing.ask_for_separator(rows, delimiter, likely, found)
        if chosen not in tables.DELIMITERS + (delimiter, NONE):
            return _cut_typed(rows, chosen, is_html, found)
        if chosen != delimiter:
            rows = tables.rows_of(lines, chosen)
        if source == "csv":
            for row in [row for row in rows if "'" in row.text]:
                row.cells = [unguarded(cell) for cell in row.cells]
        listing = Listing(rows, chosen[0], True)
    numbering.offer_to_take_off_cells(listing.rows, found)
    if is_html or "html" in settings:
        plain = markup.as_shown if is_html else markup.without_anki_codes
        for row in listing.rows:
            row.cells = [plain(cell) for cell in row.cells]
    return listing


def _delimiter(
    lines: list[str], source: str, settings: dict[str, str], is_html: bool
) -> "Separator | None":
    """What stands between a table's cells. It is NONE for one column, and None for typed lines."""
    start = [line for line in lines if line.strip(" ")][: 5 * SAMPLE]
    if source == "tsv":
        return TAB if any("\t" in line for line in lines) else NONE
    declared = separators.named(settings.get("separator", ""))
    if declared:
        return declared
    if is_html:  # or the semicolon of &eacute; could pass for a delimiter
        start = [markup.as_shown(line) for line in start]
    return tables.delimiter_of_csv(start) if source == "csv" else tables.delimiter_of_text(start)


def _looks_typed(rows: list[Row], delimiter: "Separator", source: str, is_named: bool) -> bool:
    """Whether a table's rows could also be cut as typed lines. `is_named` is of its delimiter."""
    texts = guessing.sample_of(rows)
    if delimiter == NONE:
        below = texts[1:] or texts  # a heading may have no comma
        has_commas = source == "csv" and separators.best(below, (SEMICOLON, COMMA))
        has_pairs = separators.best(texts, CLEAR) and not all(map(separators.is_sum, texts))
        return bool(has_commas or has_pairs or tables.delimiter_of_text(texts))
    if source or is_named or delimiter == TAB:
        return False
    return any(separators.cut_by(rival, texts) == texts for rival in CLEAR if rival != delimiter)


def _cut_typed(rows: list[Row], chosen: "Separator | None", is_html: bool, found: Found) -> Listing:
    is_one_column = all(len(filled(row.cells)) == 1 for row in rows)
    for row in rows:
        text = filled(row.cells)[0] if is_one_column else row.text
        row.text = (markup.as_shown(text) if is_html else text).strip(" ")
    return typed.cut_lines(rows, found, chosen)
