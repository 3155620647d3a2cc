"""Finds the rows at the top of a list that give its title or name its columns."""

from pairs_core.decks.lists.found import Found, quote
from pairs_core.decks.lists.heading_words import WORDS
from pairs_core.decks.lists.rows import Listing, mostly_pairs
from pairs_core.decks.lists.separators import TYPED
from pairs_core.decks.lists.sides import filled, is_digits, tidy_side
from pairs_core.language import _, lower_case, ngettext, pgettext


def take_heading(listing: Listing, found: Found) -> list[str]:
    """Removes the heading's rows, and sets the title. Returns the columns' names, if any."""
    rows = listing.rows
    top = titles = int(len(rows) > 1 and not found.title and _starts_with_a_title(listing))
    while top < min(5, len(rows) - 1) and len(filled(rows[top].cells)) < 2 and mostly_pairs(rows):
        top += 1  # a date or a class may stand between the title and the columns' names
    below = [row.cells for row in rows[top + 1 :]]
    is_anki, typed = "html" in listing.settings, listing.separator in TYPED
    is_header = None if is_anki else _is_header(rows[top].cells, below, typed)
    likely = top + 1 if is_header else titles
    doubted = rows[0 if is_header is None else top]
    text = ", ".join(filled(doubted.cells))
    cause = _("{text} may be a heading, or belong on the cards.").format(text=quote(text))
    # Translators: the entries of a list called "Heading", for rows that do not go on the cards.
    answers = [("keep", pgettext("heading", "None")), ("1", _("The first row"))]
    for count in range(2, max(likely, min(3, len(rows) - 1)) + 1):
        label = ngettext("The first {count} row", "The first {count} rows", count)
        answers.append((str(count), label.format(count=count)))
    cause = cause if titles or is_header is not None else ""
    about = ", ".join(filled(rows[0].cells))
    chosen = found.ask("header", about, doubted.line, cause, answers, answers[likely][0])
    taken = 0 if chosen == "keep" else int(chosen)
    listing.rows = rows[taken:]
    if titles:
        rows[0].is_settled = len(filled(rows[0].cells)) == 1
        found.title = (about if rows[0].is_settled else tidy_side(rows[0].text)) if taken else ""
    return rows[taken - 1].cells if taken > titles else []


def _starts_with_a_title(listing: Listing) -> bool:
    rows = listing.rows
    cells = filled(rows[0].cells)
    if len(cells) == 1:
        above_pairs = mostly_pairs(rows[1:]) and (mostly_pairs(rows) or len(rows) > 3)
        return listing.first_stands_apart or rows[0].text.endswith(":") or above_pairs
    # As in "Unit 3 - Pets". A gap alone does not make a title of a pair.
    unlike = _is_capital(cells[0]) and not _is_capital(rows[1].text)
    likely = listing.first_is_unnumbered or (listing.first_stands_apart and unlike)
    return likely and not all(_is_heading(cell) for cell in cells)


def _is_header(top: list[str], below: list[list[str]], typed: bool) -> bool | None:
    """Guesses whether a row names the columns. None means that nothing suggests it."""
    cells = filled(top)
    known = len([cell for cell in cells if _is_heading(cell)])
    if len(cells) == 1 and "a" <= cells[0] < "{" and cells[0] not in ("word", "words", "term"):
        return None  # a lone "name" is more likely a spelling word than a heading
    if known >= (2 if len(cells) > 1 or not below else 1):
        # If the next row has such words too, this may be a list of, say, languages.
        return not any(_is_heading(cell) for row in below[:1] for cell in row)
    if len(cells) > 1 and len(below) > 1 and all(cell.endswith(":") for cell in cells):
        return True
    if len(cells) < 2 or typed:
        return None
    if len(below) > 1:
        for at, cell in enumerate(top):
            if cell >= "A" and all(is_digits("".join(row[at : at + 1])) for row in below):
                return True
        capitals = all(_is_capital(cell) for cell in cells)
        if capitals and not any(_is_capital(cell) for row in below for cell in row):
            return bool(known)
    return False if known else None


def _is_capital(text: str) -> bool:
    return "A" <= text < "[" or "À" <= text < "ß" or "Α" <= text < "Ϊ" or "Ѐ" <= text < "а"


def _is_heading(cell: str) -> bool:
    text = (
        lower_case(cell[:40])
        .replace("\u0307", "")
        .replace("ı", "i")
        .replace("_", " ")
        .replace("/", " ")
    )
    words = text.split("(")[0].split("（")[0].rstrip(" :12").split(" ")
    known = [word for word in words if " " + word + " " in WORDS]
    # Short words may stand beside a known one, as in "side a" and "po polsku".
    return bool(known) and all(word in known or len(word) < 3 for word in words)
