"""Finds the rows at the top of a list that give its title or name its columns."""

from pairs_core.decks.lists.found import Found, quote
from pairs_core.decks.lists.heading_words import ASIDES, SIDES
from pairs_core.decks.lists.rows import SAMPLE, Listing, Row, mostly_pairs
from pairs_core.decks.lists.separators import ARROW, DASH, EQUALS
from pairs_core.decks.lists.sides import filled, is_capital, is_digits, tidy_side
from pairs_core.language import _, lower_case, ngettext, pgettext

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

MOST_HEADING_ROWS = 6
_ONLY_TYPED = (ARROW[0], EQUALS[0], DASH[0])  # no spreadsheet writes these

_language_named: "Callable[[str], str]" = lambda _name: ""  # noqa: E731


def use_language_names_of(language_named: "Callable[[str], str]") -> None:
    """The page passes the browser's way to find a language's code from its name in lower case."""
    global _language_named
    _language_named = language_named


def take_heading(listing: Listing, found: Found) -> list[str]:
    """Removes the heading's rows, and sets the title. Returns the columns' names, if any."""
    rows = listing.rows[:SAMPLE]
    titles = 1 if len(rows) > 1 and not found.title and _starts_with_a_title(listing) else 0
    top, last = titles, min(MOST_HEADING_ROWS, len(rows)) - 1
    while top < last and len(filled(rows[top].cells)) < 2 and mostly_pairs(rows[top:]):
        top += 1  # a date or a class may stand between the title and the columns' names
    is_header = listing.has_heading
    if is_header is None:
        is_header = _is_header(rows[top], rows[top + 1 :], listing.separator in _ONLY_TYPED)
    elif not is_header:
        is_header = None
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
    found.lines += [row.line for row in listing.rows[:taken]]
    listing.rows = listing.rows[taken:]
    if titles:
        rows[0].is_settled = len(filled(rows[0].cells)) == 1
        found.title = (about if rows[0].is_settled else rows[0].text) if taken else ""
    return rows[taken - 1].cells if taken > titles else []


def weight_of(name: str) -> int:
    """1 if a column of this name is likely to be a side, -1 if it is not, and 0 if unknown."""
    text = _plain(name).split("(")[0]
    if _language_named(text.strip(" ")):
        return 1
    words = text.rstrip(" :12").split()
    asides = [word for word in words if f" {word} " in ASIDES]
    sides = [word for word in words if f" {word} " in SIDES or _language_named(word)]
    # Short words may stand beside a known one, as in "side a" and "po polsku".
    if not all(word in asides or word in sides or len(word) < 3 for word in words):
        return 0
    return -1 if asides else 1 if sides else 0


def language_in(name: str) -> str:
    """The code of the language that a column's name has, as in "Word (French)", or ""."""
    text = _plain(name).replace("(", " ").replace(")", " ").strip(" :")
    codes = [_language_named(part) for part in [text] + text.split()] if text else []
    return next((code for code in codes if code), "")


def _plain(name: str) -> str:
    text = lower_case(tidy_side(name[:40])).replace("\u0307", "").replace("ı", "i")
    return text.replace("_", " ").replace("/", " ").replace("（", "(").replace("）", ")")


def _starts_with_a_title(listing: Listing) -> bool:
    rows = listing.rows[:SAMPLE]
    cells = filled(rows[0].cells)
    gaps = [b.line - a.line - a.text.count("\n") for a, b in zip(rows, rows[1:4])]
    stands_apart = listing.first_is_unnumbered or (len(gaps) > 1 and gaps[0] > max(gaps[1:]))
    if listing.has_heading and not mostly_pairs(rows):
        return False
    if len(cells) == 1:
        above_pairs = mostly_pairs(rows[1:]) and (mostly_pairs(rows) or len(rows) > 3)
        return stands_apart or cells[0].endswith(":") or rows[0].text.endswith(":") or above_pairs
    # As in "Unit 3 - Pets". A gap alone does not make a title of a pair.
    unlike = is_capital(cells[0]) and not is_capital(rows[1].text)
    likely = listing.first_is_unnumbered or (stands_apart and unlike)
    return likely and not listing.has_heading and not _names_columns(cells)


def _names_columns(cells: list[str]) -> bool:
    weights = [weight_of(cell) for cell in cells[:SAMPLE]]
    return 1 in weights and weights.count(1) + weights.count(-1) >= 2


def _is_header(top: Row, below: list[Row], is_typed: bool) -> bool | None:
    """Guesses whether a row names the columns. None means that nothing suggests it."""
    cells = filled(top.cells)[:SAMPLE]
    has_a_name = any(weight_of(cell) == 1 for cell in cells)
    if len(cells) == 1 and "a" <= cells[0] < "{" and cells[0] not in ("word", "words", "term"):
        return None  # a lone "name" is more likely a spelling word than a heading
    if _names_columns(cells) or (has_a_name and len(cells) == 1 and below):
        # If the next row has such words too, this may be a list of, say, languages.
        following = [cell for row in below[:1] for cell in filled(row.cells)[:SAMPLE]]
        return 2 * len([cell for cell in following if weight_of(cell) == 1]) < max(
            1, len(following)
        )
    if len(cells) > 1 and len(below) > 1 and all(cell.endswith(":") for cell in cells):
        return True
    if len(cells) < 2 or is_typed:
        return None
    if len(below) > 1:
        for at, cell in enumerate(top.cells):
            if cell >= "A" and all(is_digits(row.cell(at)) for row in below):
                return True
        capitals = all(is_capital(cell) for cell in cells)
        if capitals and not any(is_capital(cell) for row in below for cell in row.cells):
            return has_a_name
    return False if has_a_name else None
