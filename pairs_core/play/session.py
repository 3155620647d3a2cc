"""Chooses the game on the table: resuming, dealing, following a link, going back."""

from pairs_core import text
from pairs_core.errors import BadData
from pairs_core.language import pgettext
from pairs_core.play.game import Game
from pairs_core.play.players import avatars, colours, correct_names, guides, without_the_removed
from pairs_core.play.setup import Setup
from pairs_core.play.world import DEVICE, World
from pairs_core.saves import links
from pairs_core.saves.checks import overlaid
from pairs_core.saves.copies import DONE, DROPPED, OPEN
from pairs_core.saves.store import Record
from pairs_core.seats import Seat, lineup_from_data, lineup_to_data, seats_to_data
from pairs_core.table import ORDINARY, Sitting, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from pairs_core.play.game import Dealer

    Data = dict[str, Any]

_MOVES_WITH_UNDO = 2  # Undo outlasts this many moves, so that stray taps do not remove it


class Session:
    """Holds the current `table`, and its players' `names`, `colours` and `avatars` by seat."""

    table: "Any"

    def __init__(self, world: World, game: Game, dealer: "Dealer") -> None:
        self.setup = Setup(world, game)
        self.keeper = game.keeper(world)
        self._world, self._dealer = world, dealer
        self._undo = Record("undo:" + game.name, DEVICE.clean)  # a game's key, in the tab's store
        self._saved: Data = {}

    # Opening the page or a link.

    def start(self, fragment: str = "") -> str:
        """Resumes a saved game or deals a new one. Returns what is wrong with the link, or ""."""
        self._world.obey_erasure()
        self._erasure = self._world.last_erasure()
        self.keeper.gather()
        reloaded = self._resume(self.keeper.on_this_tab())
        table = reloaded or self._resume(self.keeper.on_last_tab())
        if not table or (table.over and not reloaded) or self._awaits_someone_removed(table):
            table = self._deal()
        elif not table.moves:
            table = self._dealer.renew(table)
        self._seat(table)
        problem = self.open_link(fragment)
        if not reloaded:
            self.take_up_waiting()
        self.save()
        return problem

    def open_link(self, fragment: str) -> str:
        """Opens the game that a link names, or else an ordinary one. Returns any problem, or ""."""
        try:
            wanted = links.read_fields(fragment, ("review",)).get("review")
            linked = self._dealer.from_link(fragment)
            if wanted and not self.take_up(wanted):
                raise BadData(pgettext("broken link", "this browser does not have that game"))
        except BadData as error:
            if not self.table.sitting.is_ordinary:
                self._switch(self._deal())
                self.take_up_waiting()
            return str(error)
        if linked:
            self.open(linked)
        elif self.table.sitting.origin == "link" and not wanted:
            self._take_up_first(self._waiting(OPEN, ORDINARY))
        return ""

    def open(self, dealt: Table) -> None:
        """Opens a linked or daily deal. It resumes if begun, and is practice if played before."""
        table = self.table
        is_open = self._same_deal(table, dealt) and (table.moves or table.options == dealt.options)
        if not is_open and not self._take_up_first(self._begun(dealt)):
            if self.keeper.was_played(dealt.to_data()):
                dealt.sitting.origin = "replay"
            usual = self.setup.lineup
            if len(usual) == len(dealt.seats) == 1:
                dealt.seats[0].give_to(usual[0])
            self._switch(dealt)

    @property
    def fragment(self) -> str:
        """What follows "#" in a link to the deal on the table."""
        return self._dealer.to_link(self.table)

    def is_linked(self, fragment: str) -> bool:
        """Whether this link opens the game that is on the table."""
        try:
            linked = self._dealer.from_link(fragment)
        except BadData:
            return False
        return linked is not None and self._same_deal(self.table, linked)

    # Dealing.

    def new_game(self, options: "Data | None" = None) -> None:
        """Deals from the stored set-up, after storing these options in it."""
        self.setup.prefer(options or {})
        self._replace_with(self._deal())

    def again(self, changes: "Data") -> None:
        """Deals a new game like the one on the table, apart from these changes to its set-up.

        That becomes the stored set-up, but strangers from a link never unseat named people there.
        """
        old, lineup, seed = self.table.sitting, self.lineup, self._world.random_seed
        options = {name: changes.get(name, value) for name, value in self.options.items()}
        if "seats" in changes:
            lineup = lineup_from_data(changes, 1)
            self.setup.change(lineup_to_data(lineup))
        usual = self.setup.lineup
        if seats_to_data(lineup) == seats_to_data(usual):
            sitting = self.setup.next_sitting()
        else:
            sitting = Sitting(seed(), seed(), lineup, (old.first + 1) % len(lineup))
        table = self._dealer.deal(sitting, options)  # first, since it may have to wait for a deck
        if sitting.lineup is lineup and not any(seat.name for seat in usual):
            self.setup.change(overlaid({"dealt": sitting.first}, lineup_to_data(lineup)))
        self.setup.prefer(options)
        self.setup.pass_the_deal()
        self._replace_with(table)

    @property
    def lineup(self) -> list[Seat]:
        """Who plays next. It is those at the table, unless they only stand in for the set-up's."""
        sitting, usual = self.table.sitting, self.setup.lineup
        kinds = [sorted([seat.kind for seat in seats]) for seats in (sitting.lineup, usual)]
        is_linked = not (sitting.is_ordinary or any(seat.name for seat in sitting.lineup))
        stand_ins = is_linked and kinds[0] == kinds[1]
        return usual if stand_ins or self._is_daily else self.setup.still_here(sitting.lineup)

    @property
    def options(self) -> "Data":
        """The options of the next game. They are the table's, unless something forced those."""
        options, chosen = dict(self.table.options), self.setup.options
        if options.pop("own", None) and self.table.sitting.is_ordinary:
            options = overlaid({"faces": "own"}, chosen)  # a small deck may have cut the game short
        if self.table.round:  # a round of Learn may be smaller than was wanted
            options["pairs"] = chosen["pairs"]
        if self._is_daily:  # it has the usual rules, and cannot use every deck
            faces = chosen["faces"] if options["faces"] == "cards" else options["faces"]
            options = overlaid({"pairs": options["pairs"], "faces": faces}, chosen)
        for name in ("words", "sides"):  # only a table with the Words deck has these
            if name in options and options["faces"] != "words":
                options[name] = chosen[name]
        return options

    def set_up(self, changes: "Data") -> None:
        """Stores the chosen seats and options, and deals a game in which a person goes first."""
        self.setup.change(overlaid({"dealt": 0}, changes))
        self.new_game()

    def replay(self) -> None:
        old = self.table.sitting
        lineup = without_the_removed(self._world.store, old.lineup, len(old.lineup))
        sitting = Sitting(self._world.random_seed(), old.seed, lineup, old.first, "replay")
        self._switch(self._dealer.deal(sitting, self.table.options))

    # Going back.

    @property
    def undoable(self) -> int | None:
        """The key of the game that the latest deal replaced, for as long as Undo is on offer."""
        key = self._world.tab.read(self._undo)
        if key is None or self.table.moves_by_people() > _MOVES_WITH_UNDO:
            return None
        game = self.keeper.find(key)[1]
        return key if game and not game["over"] else None

    def undo(self) -> None:
        stray = self.table
        if self.take_up(self.undoable, DROPPED):
            self.keeper.discard(stray.to_data())

    def take_up(self, key: object, pile: str = OPEN) -> bool:
        """Resumes the saved game with this key, if it can, and files the current game on `pile`."""
        table = self._resume(self.keeper.find(key)[1])
        if table:
            self._switch(table, pile)
        return table is not None

    def unfinished(self) -> "Iterator[Table]":
        """Yields the other unfinished games: first those set aside, then those dropped."""
        for pile in (OPEN, DROPPED):
            yield from self._waiting(pile)

    @property
    def has_waiting(self) -> bool:
        return any(True for _ in self._waiting(OPEN))

    def is_begun(self, dealt: Table) -> bool:
        on_table = self.table.in_progress and self._same_deal(self.table, dealt)
        return on_table or any(True for _ in self._begun(dealt))

    def _begun(self, dealt: Table) -> "Iterator[Table]":
        """Yields the other unfinished games that have the same deal as `dealt`."""
        for pile in (OPEN, DROPPED):
            for table in self._waiting(pile, seed=dealt.sitting.seed):
                if self._same_deal(table, dealt):
                    yield table

    def go_back(self) -> None:
        """Resumes another unfinished game, for "Back to your game".

        From a finished game, or one that is not ordinary, it goes to the latest ordinary game. From
        there, repeated calls go round all the other unfinished games.
        """
        away = not self.table.sitting.is_ordinary or not self.table.in_progress
        if not (away and self._take_up_first(self._waiting(OPEN, ORDINARY))):
            waiting = list(self._waiting(OPEN))
            self._take_up_first(iter(waiting[-1:]) if waiting else self._waiting(DROPPED))

    def take_up_waiting(self) -> None:
        """Swaps an untouched ordinary deal for an ordinary game that was set aside."""
        if self.table.sitting.is_ordinary and not self.table.moves:
            self._take_up_first(self._waiting(OPEN, ORDINARY))

    def take_up_restored(self) -> None:
        """After a restore, replaces a deal with no moves by the backup's game or set-up."""
        self.follow()
        self.take_up_waiting()
        table, setup = self.table, self.setup
        as_set_up = seats_to_data(table.sitting.lineup) == seats_to_data(setup.lineup)
        untouched = table.sitting.is_ordinary and not table.moves
        if untouched and not (as_set_up and table.options == setup.options):
            self.set_up({})

    # Staying in step with storage.

    def save(self) -> None:
        """Saves the table, unless another tab has erased everything. Call it after each change."""
        if self._erasure == self._world.last_erasure():
            data = self.table.to_data()
            self.keeper.save(data)
            self._saved = data

    def uncounted(self) -> "list[Data]":
        """The games that have ended, in this visit or an earlier one, and are in no record yet."""
        return [entry["game"] for entry in self.keeper.pile(OPEN) if entry["game"]["over"]]

    def settle(self, count: "Callable[[World, Any], None]") -> None:
        """Calls `count` on each uncounted game, and then files that game as done."""
        for data in self.uncounted():
            on_table = data["key"] == self.table.sitting.key and self.table.over
            table = self.table if on_table else self._resume(data)
            if table and table.over and self.keeper.find(data["key"])[0] == OPEN:
                if self.keeper.was_played(data):
                    table.sitting.origin = "replay"
                count(self._world, table)
                self.keeper.file(table.to_data(), DONE)
                if on_table:
                    self.save()

    def follow(self) -> bool:
        """Catches up with whatever other tabs have done. Returns whether they erased it all."""
        if self._erasure != self._world.last_erasure():
            self._world.store.forget()
            self.start()
            return True
        self.keeper.gather()
        latest, table = self.keeper.latest(self._saved), self.table
        further = self._resume(latest) if latest != self._saved else None
        if further:
            self._seat(further)
            self._saved = latest
        elif not table.sitting.is_ordinary and not table.moves:
            self._take_up_first(self._begun(table))
        if self.table.in_progress and self.keeper.find(self.table.sitting.key)[0] == DROPPED:
            self.keeper.file(self._saved, OPEN)  # another tab dropped it, but we still play it
        if self._awaits_someone_removed(self.table):
            self._switch(self._deal())
        self._seat(self.table)  # a name may have been corrected
        return False

    def recover(self) -> None:
        """Goes back to the game as it was last saved."""
        self._seat(self._resume(self._saved) or self._deal())

    def _deal(self) -> Table:
        table = self._dealer.deal(self.setup.next_sitting(), self.setup.options)
        self.setup.pass_the_deal()  # last, since a deal that must wait for a deck is tried again
        return table

    def _awaits_someone_removed(self, table: Table) -> bool:
        lineup, is_fresh = table.sitting.lineup, table.sitting.is_ordinary and not table.moves
        return is_fresh and self.setup.still_here(lineup) != lineup

    @property
    def _is_daily(self) -> bool:
        return bool(self.table.day)

    def _replace_with(self, table: Table) -> None:
        """Drops the game on the table for a new one, and offers Undo.

        If Undo is on offer already, it keeps the earlier game unless people have played as much of
        this one. Otherwise this one was dealt by a slip, and is discarded.
        """
        old, earlier = self.table, self._resume(self.keeper.find(self.undoable)[1])
        self._switch(table, DROPPED)
        kept = old if old.in_progress else earlier
        if earlier and earlier.moves_by_people() > old.moves_by_people():
            kept = earlier
            self.keeper.discard(old.to_data())
        if kept:
            self._world.tab.write(self._undo, kept.sitting.key)

    def _resume(self, data: "Data | None") -> Table | None:
        try:
            return self._dealer.resume(data) if data else None
        except ValueError:
            return None

    def _waiting(self, pile: str, origin: str = "", seed: int | None = None) -> "Iterator[Table]":
        """Yields a pile's unfinished games, latest first. It is lazy because resuming is slow."""
        for game in [entry["game"] for entry in self.keeper.pile(pile)]:
            wanted = origin in ("", game["origin"]) and seed in (None, game["seed"])
            if wanted and game["key"] != self.table.sitting.key:
                table = self._resume(self.keeper.latest(game))
                if table and table.in_progress and not (pile == DROPPED and table.is_stray):
                    yield table

    def _take_up_first(self, tables: "Iterator[Table]") -> bool:
        for table in tables:
            self._switch(table)
            return True
        return False

    def _same_deal(self, one: Table, other: Table) -> bool:
        """Whether two tables have the same linked, daily or replayed deal.

        A daily deal is the same deal with any deck, and also when opened as a link after midnight.
        """
        mine, theirs = one.sitting, other.sitting
        kinds = [[seat.kind for seat in sitting.seats] for sitting in (mine, theirs)]
        alike = one.options == other.options or mine.origin == theirs.origin == "daily"
        return not mine.is_ordinary and mine.seed == theirs.seed and kinds[0] == kinds[1] and alike

    def _switch(self, table: Table, pile: str = OPEN) -> None:
        if self.table.in_progress and self.table.sitting.key != table.sitting.key:
            self.keeper.file(self.table.to_data(), pile)
        self._world.tab.remove(self._undo)
        self._seat(table)
        self.keeper.file(table.to_data(), OPEN)
        self.save()

    def _seat(self, table: Table) -> None:
        sitting, store = table.sitting, self._world.store
        correct_names(store, sitting.lineup)
        self.table, self.names = table, text.names(sitting)
        places = [sitting.place(seat) for seat in range(len(sitting.lineup))]
        tints, pictures = colours(store, sitting.lineup), avatars(store, sitting.lineup)
        self.colours = [tints[place] for place in places]
        self.avatars = [pictures[place] for place in places]
        helped = guides(store, sitting.lineup)
        table.guide([seat for seat, place in enumerate(places) if helped[place]])
