"""Released names that the site no longer uses, built on what replaced them.

Players never download this. The modules at the old import paths only point here, or to wherever
a name has moved.
"""

from pairs_core import backup
from pairs_core.games import GAMES
from pairs_core.gofish import records as gofish_records
from pairs_core.gofish.dealer import GoFishDealer
from pairs_core.pairs import records as pairs_records
from pairs_core.pairs import results
from pairs_core.pairs import words as pairs_words
from pairs_core.pairs.dealer import PairsDealer
from pairs_core.pairs.game import PAIRS
from pairs_core.pairs.result_words import turn_label, turn_reason
from pairs_core.pairs.review import Turn
from pairs_core.pairs.rules import Flip
from pairs_core.pairs.words import PLAIN, Naming
from pairs_core.play import session, settings
from pairs_core.play.world import DEVICE, World
from pairs_core.saves.checks import overlaid
from pairs_core.saves.copies import DROPPED, OPEN, merge_shelves
from pairs_core.saves.days import Moment
from pairs_core.saves.store import Backend, Record, Store
from pairs_core.seats import PERSON, Seat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pairs_core.gofish.table import GoFishTable
    from pairs_core.pairs.table import PairsTable

    Data = dict[str, Any]

# saves.records

SETTINGS = settings.SETTINGS.record
SETTING_CHOICES = settings.SETTINGS.options.version_1
SETUP = {game.name: game.setup.record for game in GAMES}
GAME = {game.name: game.copies.game for game in GAMES}
SHELF = {game.name: game.copies.shelf for game in GAMES}


def all_records() -> list[Record]:
    """Those of the first release."""
    records = [SETTINGS, DEVICE, pairs_records.DAILY] + list(gofish_records.AGAINST.values())
    for group in (pairs_records.BEST, pairs_records.TURNS_AND_PAR, SETUP, GAME, SHELF):
        records.extend(group.values())
    return sorted(records, key=lambda record: record.name)


# saves.backup


def restore_backup(store: Store, data: bytes) -> int:
    world = World(store, Store(Backend()), lambda: 0, lambda: Moment(0, 0))
    damaged = backup.restore_backup(world, data).damaged
    for record, value in backup.read_backup(data)[0]:
        for name, shelf in SHELF.items():
            if record in (GAME[name], shelf):
                store.merge(shelf, value if record is shelf else shelf.clean([value]))
    return damaged


def erase(store: Store) -> None:
    for record in all_records():  # a backend need not be able to list its keys
        store.remove(record)
    store.erase()


# text, which is English


def sentence(words: str) -> str:
    return words[:1].upper() + words[1:]


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def as_object(name: str) -> str:
    return "you" if name == "You" else name


def scores_line(called: list[str], scores: list[int], noun: str) -> str:
    order = sorted(range(len(scores)), key=lambda seat: (-scores[seat], seat))
    return ", ".join([f"{called[seat]}: {counted(scores[seat], noun)}" for seat in order]) + "."


def flipped(table: "PairsTable", flip: Flip, called: list[str], naming: Naming = PLAIN) -> str:
    said = pairs_words.flipped(table, flip, called, naming)
    return sentence(said) if table.solo else said


def turn_story(number: int, turn: Turn, cards: list[str], naming: Naming = PLAIN) -> str:
    turned = sentence(f"{naming.card(cards[turn.first])}, then {naming.card(cards[turn.second])}")
    return f"{turn_label(number, turn)}. {turned}. {turn_reason(turn, naming)}"


def seat_field(place: int) -> str:
    return f"Player {place + 1}"


def name_field(place: int) -> str:
    return f"Name of player {place + 1}"


def chart_label(pairs: int, games: list[tuple[int, int]]) -> str:
    scores = "; ".join([f"{turns} against {par}" for turns, par in games])
    return f"Turns against par with {pairs} pairs, oldest first: {scores}."


# session, pairs.session and gofish.session


class Session:
    """A session that counts a result as it saves, and lists what it has set aside on the shelf."""

    name: str
    usual_setup: "Data"

    def __init__(self, world: World) -> None:
        game = next(game for game in GAMES if game.name == self.name)
        self.world, self.store = world, world.store
        self._dealer: Any = PairsDealer(world) if game is PAIRS else GoFishDealer(world)
        self._session = session.Session(world, game, self._dealer)

    @property
    def table(self) -> "Any":
        return self._session.table

    @table.setter
    def table(self, table: "Any") -> None:
        self._session.table = table

    @property
    def fragment(self) -> str:
        return self._session.fragment

    @property
    def setup(self) -> "Data":
        return overlaid(self._session.setup.chosen, self.usual_setup)

    @property
    def lineup(self) -> list[Seat]:
        return self._session.setup.lineup

    def start(self, fragment: str = "") -> str:
        return str(self._then_save(self._session.start(fragment)))

    def open_link(self, fragment: str) -> str:
        return str(self._then_save(self._session.open_link(fragment)))

    def is_linked(self, fragment: str) -> bool:
        return self._session.is_linked(fragment)

    def new_game(self) -> None:
        self._session.new_game()
        self.save()

    def replay(self) -> None:
        self._session.replay()
        self.save()

    def set_up(self, changes: "Data") -> None:
        self._session.setup.change(overlaid(overlaid({"dealt": 0}, changes), self.setup))
        self.new_game()

    def shelved(self) -> "list[Data]":
        keeper, key = self._session.keeper, self.table.sitting.key
        dailies = [entry for entry in keeper.pile(DROPPED) if entry["game"]["origin"] == "daily"]
        games = [entry["game"] for entry in keeper.pile(OPEN) + dailies]
        return merge_shelves([game for game in games if game["key"] != key], [])

    def go_back(self, only_own: bool = False) -> None:
        self._session.keeper.gather()
        own = [game for game in self.shelved() if game["origin"] == "own"]
        for game in own if only_own else own + self.shelved():
            if self._session.take_up(game["key"]):
                break
        self.save()

    def take_up_shelved(self) -> None:
        if self.table.sitting.origin == "own" and not self.table.moves:
            self.go_back(only_own=True)

    def follow(self) -> None:
        self._session.follow()

    def save(self) -> None:
        self._session.save()
        self._session.settle()
        shelf = [game for game in self.shelved() if "options" not in game]
        if shelf != (self.store.read(SHELF[self.name]) or []):
            self.store.write(SHELF[self.name], shelf)

    def _then_save(self, result: object) -> object:
        self.save()
        return result


class PairsSession(Session):
    name = "pairs"
    usual_setup = {"pairs": 6, "seats": [[PERSON, ""]], "dealt": 0}
    table: "PairsTable"

    @property
    def streak(self) -> int:
        return results.streak(self.world)

    def best(self, pairs: int) -> int | None:
        return PairsDealer(self.world).best(pairs)

    def choose_grid(self, pairs: int) -> None:
        self._session.setup.change({"pairs": pairs})
        super().new_game()

    def new_game(self) -> None:
        self.choose_grid(self.table.game.pairs)

    def open_daily(self, pairs: int) -> None:
        self._session.open(self._dealer.daily(pairs))
        self.save()

    def daily_result(self, pairs: int, day: int | None = None) -> int | None:
        return results.daily_result(self.world, self.world.now().day if day is None else day, pairs)

    def daily_is_begun(self, pairs: int) -> bool:
        return self._session.is_begun(self._dealer.daily(pairs))


class GoFishSession(Session):
    name = "gofish"
    usual_setup = {
        "seats": [[PERSON, ""], ["normal", ""]],
        "hand_size": 7,
        "set_size": 2,
        "give_all": False,
        "dealt": 0,
    }
    table: "GoFishTable"
