"""What a game puts on the Progress sheet, as plain blocks."""

from pairs_core import text
from pairs_core.play.results import stored_name, wins_of
from pairs_core.saves import people, tally
from pairs_core.saves.store import Record, Store
from pairs_core.seats import MAX_NAME, MAX_SEATS
from pairs_core.text import sheets as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Guests' results are kept under English names, such as "Player 2". These are their translations.
_GUESTS = {
    stored_name(True, place, alone): text.usual_name(True, place, alone)
    for place in range(MAX_SEATS)
    for alone in (True, False)
}


class Block:
    """One piece of the Progress sheet. `words` is its text, or its label if it has `rows`.

    | kind                 | rows                                                      |
    | heading, line, aside | none                                                      |
    | figures              | the column titles, then rows that each start with a title |
    | chart                | for each game, a bar's height, and a dot's or None        |
    | links                | a title, a detail and a fragment of the game's address    |
    """

    def __init__(self, kind: str, words: str, rows: "list[Any] | None" = None) -> None:
        self.kind = kind
        self.words = words
        self.rows = rows or []


def outcomes(title: str, results: "dict[str, Any] | None") -> list[object]:
    """Returns a row of figures: the title, then the wins and ties. Nobody's losses are listed."""
    _games, wins, ties = tally.totals(results, 2)
    return [title, wins, ties]


def wins_by_person(store: Store, game: str, title: str) -> list[Block]:
    """Returns a table of the people on the list, and then of guests, or nothing if none played."""
    household, family = store.read(people.PEOPLE) or [], wins_of(game)
    found: dict[tuple[bool, str, str], list[Record]] = {}
    for key in store.endings(family):
        is_guests = key in _GUESTS and not any(key in people.ids_of(p) for p in household)
        person = None if is_guests else people.find(household, key)
        if person and not person["gone"]:
            found.setdefault((False, person["name"], person["id"]), []).append(family.member(key))
        elif not person and len(key) <= MAX_NAME:  # a longer one is the id of somebody forgotten
            found[True, _GUESTS.get(key, key), key] = [family.member(key)]
    totals = [(who[1], store.read_merged(found[who])) for who in sorted(found)]
    rows = [outcomes(name, results) for name, results in totals if results]
    header = [[words.PLAYER] + words.OUTCOMES]
    return [Block("figures", words.wins_title(title), header + rows)] if rows else []
