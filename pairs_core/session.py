"""Which game is on the table: starting, resuming, setting aside and saving.

The game on the table is saved twice. The tab's own copy lets each tab reload into its own game;
the shared copy outlives the tab. An unfinished game that makes way for another goes on a shelf.
"""

from pairs_core.errors import BadData
from pairs_core.saves import records, tally
from pairs_core.saves.checks import overlaid
from pairs_core.saves.daily import Moment
from pairs_core.saves.store import Record, Store
from pairs_core.seats import Seat, opener, seats_from_data
from pairs_core.table import Sitting, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Data = dict[str, Any]


class World:
    """All that a session needs from outside."""

    def __init__(
        self,
        store: Store,
        tab: Store,
        random_seed: "Callable[[], int]",
        now: "Callable[[], Moment]",
    ) -> None:
        self.store = store
        self.tab = tab
        self.random_seed = random_seed
        self.now = now


class Session:
    name: str
    usual_setup: "Data"
    table: Table

    def __init__(self, world: World) -> None:
        self.world = world
        self.store = world.store
        self._game = records.GAME[self.name]
        self._shelf = records.SHELF[self.name]
        self._saved: Data | None = None  # the shared copy as this tab last saw it
        self._recorded = False

    # What each game provides.

    def _deal(self) -> Table:
        """A new game, as the set-up says."""
        raise NotImplementedError

    def _deal_again(self, sitting: Sitting) -> Table:
        """The cards and options of the game on the table, for another sitting."""
        raise NotImplementedError

    def _deal_link(self, fragment: str) -> Table | None:
        """The game that a link names; None if it names none. Raises BadData if it is broken."""
        raise NotImplementedError

    def _from_data(self, data: "Data") -> Table:
        raise NotImplementedError

    def _fragment(self, table: "Any") -> str:
        raise NotImplementedError

    def _record_result(self) -> None:
        raise NotImplementedError

    # Choosing the game.

    def start(self, fragment: str = "") -> str:
        """Resumes or deals. Returns what is wrong with the link, if anything is."""
        self._saved = self.store.read(self._game)
        # With the shared copy gone the data was erased, and the tab's copy goes with it.
        own = self.world.tab.read(self._game) if self._saved else None
        if own and self._is_further_on(self._saved, own["key"], own["moves"]):
            own = self._saved
        table = self._resume(own)
        reloaded = table is not None
        if reloaded:
            self._saved = None  # it may be another tab's game, which saving must not lose
        else:
            table = self._resume(self._saved)
            table = None if not table or table.over else table
        self._seat(self._renew(table) if table and not table.moves else table or self._deal())
        problem = self.open_link(fragment)
        if not reloaded:
            self.take_up_shelved()
        self.save()
        return problem

    def open_link(self, fragment: str) -> str:
        """Follows the address. One that names no deal means the player's own game."""
        try:
            linked = self._deal_link(fragment)
        except BadData as error:
            if self.table.sitting.origin != "own":
                self._switch(self._deal(), True)
                self.take_up_shelved()
            return str(error)
        if linked:
            self._open(linked)
        elif self.table.sitting.origin == "link":
            self.go_back(only_own=True)
        return ""

    def new_game(self) -> None:
        # Putting a daily deal down must not earn a second first attempt.
        self._switch(self._deal(), self.table.sitting.origin == "daily")

    def replay(self) -> None:
        old = self.table.sitting
        sitting = Sitting(self.world.random_seed(), old.seed, old.lineup, old.first, "replay")
        self._switch(self._deal_again(sitting), True)

    def shelved(self) -> "list[Data]":
        key = self.table.sitting.key
        return [game for game in self.store.read(self._shelf) or [] if game["key"] != key]

    def go_back(self, only_own: bool = False) -> None:
        """Takes up the latest game that was set aside, an ordinary one before any other."""
        own = [data for data in self.shelved() if data.get("origin") == "own"]
        for data in own if only_own else own + self.shelved():
            table = self._resume(data)
            if table:
                self._switch(table, True)
                return
            self._unshelve(data["key"])

    def take_up_shelved(self) -> None:
        """Swaps an untouched ordinary deal for an ordinary game that was set aside."""
        if self.table.sitting.origin == "own" and not self.table.moves:
            self.go_back(only_own=True)

    def follow(self) -> None:
        """Keeps up with another tab that has played this very game further."""
        shared = self.store.read(self._game)
        if self._is_further_on(shared, self.table.sitting.key, self.table.moves):
            table = self._resume(shared)
            if table:
                self._saved = shared
                self._seat(table)
                self.world.tab.write(self._game, shared)

    @property
    def fragment(self) -> str:
        """What follows "#" in a link to the deal on the table."""
        return self._fragment(self.table)

    def is_linked(self, fragment: str) -> bool:
        """Whether this link opens the game that is on the table."""
        try:
            return self._same_deal(self.table, self._deal_link(fragment))
        except BadData:
            return False

    def _same_deal(self, one: Table | None, other: Table | None) -> bool:
        # A daily deal that is opened after midnight is the same deal, though it is a link by then.
        known = [t for t in (one, other) if t and t.sitting.origin in ("link", "daily")]
        return len(known) == 2 and self._fragment(one) == self._fragment(other)

    def _open(self, dealt: Table) -> None:
        """Puts a known deal on the table, or the same deal from where it was left."""
        if not self._same_deal(self.table, dealt):
            shelved = [self._resume(data) for data in self.shelved()]
            begun = [table for table in shelved if table and self._same_deal(table, dealt)]
            self._switch(begun[0] if begun else dealt, True)

    def _renew(self, table: Table) -> Table:
        """An untouched game may be open in another tab too; a new key keeps the two apart."""
        table.sitting.key = self.world.random_seed()
        return table

    def _resume(self, data: "Data | None") -> Table | None:
        try:
            return self._from_data(data) if data else None
        except ValueError:
            return None

    def _switch(self, table: Table, keep_current: bool) -> None:
        if keep_current and self.table.in_progress:
            self._shelve(self.table.to_data())
        else:
            self._unshelve(self.table.sitting.key)
        self._unshelve(table.sitting.key)
        self._seat(table)
        self.save()

    def _seat(self, table: Table) -> None:
        self.table = table
        self._recorded = table.over

    @staticmethod
    def _is_further_on(data: "Data | None", key: int, moves: "list[Any]") -> bool:
        return data is not None and data["key"] == key and len(data["moves"]) > len(moves)

    # The set-up.

    @property
    def setup(self) -> "Data":
        return overlaid(self.store.read(records.SETUP[self.name]) or {}, self.usual_setup)

    @property
    def lineup(self) -> list[Seat]:
        return seats_from_data(self.setup["seats"], 1)

    def set_up(self, changes: "Data") -> None:
        """Remembers the changes and deals, with a person to open."""
        self._change_setup(overlaid({"dealt": 0}, changes))
        self.new_game()

    def _change_setup(self, changes: "Data") -> None:
        record = records.SETUP[self.name]
        self.store.write(record, record.clean(overlaid(changes, self.store.read(record))))

    def _new_sitting(self) -> Sitting:
        lineup, dealt = self.lineup, self.setup["dealt"]
        if len(lineup) > 1:
            self._change_setup({"dealt": (dealt + 1) % 12})  # 12 suits two, three or four seats
        seed = self.world.random_seed
        return Sitting(seed(), seed(), lineup, opener(lineup, dealt))

    # Saving.

    def save(self) -> None:
        """Call after every change to the table."""
        if self.table.over and not self._recorded:
            self._recorded = True
            self._record_result()
        data, shared = self.table.to_data(), self.store.read(self._game)
        if shared is not self._saved:  # another tab has saved since: its game must not be lost
            if shared and shared["key"] != data["key"]:
                self._shelve(shared)
            self._unshelve(data["key"])
        self.store.write(self._game, data)
        self.world.tab.write(self._game, data)
        self._saved = data

    def _shelve(self, game: "Data") -> None:
        shelf = self.store.read(self._shelf) or []
        merged = records.merge_shelves([game], shelf)
        if merged != shelf:
            self.store.write(self._shelf, merged)

    def _unshelve(self, key: int) -> None:
        shelf = self.store.read(self._shelf) or []
        if any(game["key"] == key for game in shelf):
            self.store.write(self._shelf, [game for game in shelf if game["key"] != key])

    def _count(self, record: Record, figures: list[int]) -> None:
        device = self.store.read(records.DEVICE)
        if device is None:
            device = self.world.random_seed()
            self.store.write(records.DEVICE, device)
        known, time = self.store.read(record), self.world.now().time
        self.store.add(record, tally.one_game(known, time, device, self.table.sitting.key, figures))
