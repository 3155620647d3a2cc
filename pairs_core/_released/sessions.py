"""The first release's sessions."""

from pairs_core._released.saves import SHELF
from pairs_core.games import GAMES
from pairs_core.gofish import records as gofish_records
from pairs_core.gofish.dealer import GoFishDealer
from pairs_core.gofish.decks import DEALING as GO_FISH_DECKS
from pairs_core.pairs import results
from pairs_core.pairs.dealer import PairsDealer
from pairs_core.pairs.decks import DEALING as PAIRS_DECKS
from pairs_core.pairs.records import best_record
from pairs_core.play import session
from pairs_core.play.world import World
from pairs_core.saves.checks import overlaid
from pairs_core.saves.copies import DROPPED, OPEN
from pairs_core.saves.first_release import merge_shelves
from pairs_core.seats import PERSON, Seat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pairs_core.gofish.table import GoFishTable
    from pairs_core.pairs.table import PairsTable

    Data = dict[str, Any]

_PARTS: "dict[str, Any]" = {
    "pairs": (PairsDealer, PAIRS_DECKS, results.count_result),
    "gofish": (GoFishDealer, GO_FISH_DECKS, gofish_records.count_result),
}


class Session:
    """The old Session API. Saving also counts results, and updates the first release's shelf."""

    name: str
    usual_setup: "Data"

    def __init__(self, world: World) -> None:
        game = next(game for game in GAMES if game.name == self.name)
        self.world, self.store = world, world.store
        dealer, decks, self._count = _PARTS[self.name]
        self._dealer = dealer(world, lambda: decks)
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
        return self._then_save(self._session.start(fragment))

    def open_link(self, fragment: str) -> str:
        return self._then_save(self._session.open_link(fragment))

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
        ordinary = [game for game in self.shelved() if game["origin"] == "own"]
        for game in ordinary if only_own else ordinary + self.shelved():
            if self._session.take_up(game["key"]):
                break
        self.save()

    def take_up_shelved(self) -> None:
        if self.table.sitting.is_ordinary and not self.table.moves:
            self.go_back(only_own=True)

    def follow(self) -> None:
        self._session.follow()

    def save(self) -> None:
        self._session.save()
        self._session.settle(self._count)
        shelf = [game for game in self.shelved() if "options" not in game]
        if shelf != (self.store.read(SHELF[self.name]) or []):
            self.store.write(SHELF[self.name], shelf)

    def _then_save(self, result: str) -> str:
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
        best: int | None = self.store.read(best_record(pairs))
        return best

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
