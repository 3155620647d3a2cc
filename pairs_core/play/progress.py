"""What a game puts on the Progress sheet, as plain blocks."""

from pairs_core import text
from pairs_core.play.game import Game
from pairs_core.play.results import stored_name, wins_of
from pairs_core.saves import people, tally
from pairs_core.saves.store import Store
from pairs_core.seats import MAX_SEATS
from pairs_core.text import sheets as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Block:
    """One piece of the Progress sheet. `words` is its text, or its label if it has `rows`.

    | kind                 | rows                                                      |
    | heading, line, aside | none                                                      |
    | figures              | the column titles, then rows that each start with a title |
    | chart                | for each game, a bar's height, and a dot's or None        |
    | links                | a title, a detail and an address                          |
    """

    def __init__(self, kind: str, words: str, rows: "list[Any] | None" = None) -> None:
        self.kind = kind
        self.words = words
        self.rows = rows or []


def outcomes(title: str, results: "dict[str, Any] | None") -> list[object]:
    """Returns a row of figures: the title, then the wins, ties and losses."""
    games, wins, ties = tally.totals(results, 2)
    return [title, wins, ties, max(0, games - wins - ties)]


def wins_by_person(store: Store, game: Game) -> list[Block]:
    household = store.read(people.PEOPLE) or []
    totals: dict[str, Any] = {}
    for called in store.endings(wins_of(game)):
        person, results = people.find(household, called), store.read(wins_of(game).member(called))
        if results and not (person and person["gone"]):
            name = person["name"] if person else called
            totals[name] = tally.merge(totals.get(name, results), results)
    rows = [
        outcomes(name if people.find(household, name) else _translated(name), totals[name])
        for name in sorted(totals)
    ]
    header = [[words.PLAYER] + words.OUTCOMES]
    return [Block("figures", words.wins_title(game.title), header + rows)] if rows else []


def _translated(stored: str) -> str:
    """Translates "You" or "Player 2", the English names under which guests' results are kept."""
    for place in range(MAX_SEATS):
        for alone in (True, False):
            if stored == stored_name(True, place, alone):
                return text.usual_name(True, place, alone)
    return stored
