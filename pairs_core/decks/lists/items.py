"""Makes an item of each row, and says why any row is left out."""

from pairs_core.decks.lists.found import Found, quote
from pairs_core.decks.lists.limits import MAX_SIDE
from pairs_core.decks.lists.lookup import Lookup
from pairs_core.decks.lists.markup import MEDIA
from pairs_core.decks.lists.rows import Row
from pairs_core.decks.lists.sides import are_tidy, composed, tidy_side
from pairs_core.language import _, lower_case, ngettext

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pairs_core.decks.lists.found import Item

NO_TEXT = _("This card has no text, so it is left out.")
_ONLY_MEDIA = _("{text} has only a picture or a sound on its other side, so it is left out.")
_ALSO_ON = _("{text} is also on line {line}. If you keep both, they are never in the same game.")
_BUT_FOR_CAPITALS = _("{text} is on line {line} with other capitals. Both may be in one game.")
_AT_ONCE = 50  # cells that are checked together, since most need no tidying


def take_items(rows: list[Row], of_pairs: bool, found: Found) -> None:
    """If the list is `of_pairs`, a row with one side is asked about."""
    sides, folded = _sides([cell for row in rows for cell in row.cells])
    line_of_item, line_of_side, line_of_folded = Lookup(), Lookup(), Lookup()
    end = 0
    for row in rows:
        start, end = end, end + len(row.cells)
        places = [at for at in range(start, end) if sides[at]]
        item = tuple([sides[at] for at in places])
        fault = _fault_of(item, row, line_of_item.get("\n".join(item)))
        if fault:
            found.note(row.line, fault)
            continue
        line_of_item.add("\n".join(item), row.line)
        if len(item) == 1 and of_pairs and not row.is_settled and _is_left_single(item, row, found):
            continue
        if "\ufffd" in item[0] or "\ufffd" in item[-1]:
            cause = _("{text} has a letter that was lost when the list was saved.")
            found.note(row.line, cause.format(text=quote(" ".join(item))))
        alike = [at for at in places if line_of_folded.get(folded[at])]
        if alike:
            same = [at for at in alike if line_of_side.get(sides[at])]
            at = (same or alike)[0]
            line = line_of_side.get(sides[at]) or line_of_folded.get(folded[at])
            cause = (_ALSO_ON if same else _BUT_FOR_CAPITALS).format(
                text=quote(sides[at]), line=line
            )
            answers = [("keep", _("Keep both")), ("skip", _("Leave this line out"))]
            if found.ask("partners", "\n".join(item), row.line, cause, answers) == "skip":
                continue
        for at in places:
            line_of_side.add(sides[at], row.line)
            line_of_folded.add(folded[at], row.line)
        found.items.append(item)
        found.lines.append(row.line)


def _sides(cells: list[str]) -> tuple[list[str], list[str]]:
    """Returns the side that each cell gives, and each of those in lower case."""
    sides = []
    for start in range(0, len(cells), _AT_ONCE):
        some = cells[start : start + _AT_ONCE]
        sides += some if are_tidy(some) else [tidy_side(cell) for cell in some]
    whole = "\n".join(sides)
    plain = composed(whole)
    if plain != whole:  # an accent is stored in its other way, so each word gets its first spelling
        first = Lookup()
        sides = [sides[first.add(key, at)] for at, key in enumerate(plain.split("\n"))]
    return sides, lower_case(plain).split("\n")


def _fault_of(item: "Item", row: Row, earlier_line: int) -> str:
    if not item:
        return NO_TEXT
    if MEDIA in row.cells:
        return _ONLY_MEDIA.format(text=quote(item[0]))
    for side in item:
        if len(side) > MAX_SIDE:
            cause = ngettext(
                "{text} is longer than {count} character, so line {line} is left out.",
                "{text} is longer than {count} characters, so line {line} is left out.",
                MAX_SIDE,
            )
            return cause.format(text=quote(side), count=MAX_SIDE, line=row.line)
    if earlier_line:
        cause = _("{text} repeats line {line}, so it is left out.")
        return cause.format(text=quote(item[0]), line=earlier_line)
    return ""


def _is_left_single(item: "Item", row: Row, found: Found) -> bool:
    cause = _("{text} has no partner.").format(text=quote(item[0]))
    answers = [("skip", _("Leave it out")), ("self", _("Match it with itself"))]
    return found.ask("missing", item[0], row.line, cause, answers) == "skip"
