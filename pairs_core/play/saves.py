"""Where one game keeps its set-up and its saved games."""

from pairs_core.errors import BadData
from pairs_core.options import Options
from pairs_core.play.world import World
from pairs_core.saves.checks import mapping, usable, whole
from pairs_core.saves.choices import Choices
from pairs_core.saves.copies import Copies
from pairs_core.saves.keeper import Keeper
from pairs_core.saves.store import Record
from pairs_core.seats import lineup_from_data, lineup_to_data

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pairs_core.shapes import Lineup


class Saves:
    """The records that a game needs in order to be played. Its results are not among them.

    `name` is used in storage keys and folder names. `usual_seats` is the default line-up, and its
    length is the fewest that may play.
    """

    def __init__(self, name: str, options: Options, usual_seats: list[str]) -> None:
        self.name = name
        self.options = options
        self.usual_seats = usual_seats
        self.chosen = Choices(name, options)
        self.lineup = Record("lineup:" + name, self._clean_lineup)
        # The number of games dealt to that line-up, which passes the first turn round the table.
        self.deals = Record("deals:" + name, _clean_number)
        # The key of the deck that is dealt when the chosen deck is "own".
        self.own_deck = Record("own-deck:" + name, _clean_key)
        # The keys of the games that were dealt before players came over from another game.
        self.outdated = Record("outdated:" + name, lambda keys: usable(keys, _clean_number))
        self.copies = Copies(name)

    def keeper(self, world: World) -> Keeper:
        return Keeper(self.copies, world.store, world.tab, lambda: world.now().time)

    def _clean_lineup(self, value: object) -> "Lineup":
        seats = lineup_from_data(mapping(value), len(self.usual_seats))
        if len(seats) == 1 and not seats[0].is_person:
            raise BadData("a computer does not play alone")
        return lineup_to_data(seats)


def _clean_key(value: object) -> str | int:
    return value if isinstance(value, str) else _clean_number(value)


def _clean_number(value: object) -> int:
    return whole(value, 0, 10**12)
