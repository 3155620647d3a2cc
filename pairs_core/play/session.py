"""Chooses the game on the table: resuming, dealing, following a link, going back."""

from pairs_core import text
from pairs_core.errors import BadData
from pairs_core.language import pgettext
from pairs_core.links import Link, written
from pairs_core.play.players import avatars, colours, correct_names, guides, without_the_removed
from pairs_core.play.saves import Saves
from pairs_core.play.setup import Setup
from pairs_core.play.unfinished import Unfinished
from pairs_core.play.world import World
from pairs_core.saves.copies import DONE, DROPPED, OPEN
from pairs_core.seats import Seat, seats_to_data
from pairs_core.table import Sitting, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from pairs_core.play.dealer import Dealer
    from pairs_core.shapes import SavedGame, Values


class Session:
    """Holds the current `table`, and its players' `names`, `colours` and `avatars` by seat.

    There is a table from the time that `start` returns.
    """

    def __init__(self, world: World, saves: Saves, dealer: "Dealer") -> None:
        self.game_name, self.setup = saves.name, Setup(world, saves)
        self.keeper = saves.keeper(world)
        self.table: Any = None
        self._world, self._dealer = world, dealer
        self._unfinished = Unfinished(world, saves, dealer.resume)
        self._linked: Table | None = None  # the deal that the page's address stands for

    @property
    def needs_decks(self) -> bool:
        """Whether resuming or dealing may now call for anything but playing cards."""
        saved = [self.keeper.on_this_tab(), self.keeper.on_last_tab()]
        choices = [self.setup.chosen] + [game["options"] for game in saved if game]
        return any(chosen.get("deck", "cards") != "cards" for chosen in choices)

    # Opening the page or a link.

    def start(self, link: Link) -> str:
        """Opens the link's game, or resumes a saved one, or deals. Returns any notice, or ""."""
        self._world.obey_erasure()
        self._erasure = self._world.last_erasure()
        reloaded = self._unfinished.resumed(self.keeper.on_this_tab())
        left = reloaded or self._unfinished.resumed(self.keeper.on_last_tab())
        is_outdated = left and self.setup.is_newer_than(left.sitting)
        is_done = left and ((left.over and not reloaded) or (is_outdated and not left.in_progress))
        if left and (is_done or self._has_the_wrong_players(left)):
            left = None
        self.table = None
        if left and left.moves:
            self._seat(left)
        elif left and not left.sitting.is_ordinary:  # it may have been handed to someone
            self._seat(self._dealer.renew(left))

        def without_the_link() -> None:
            if not self.table:
                self._seat(self._dealer.renew(left) if left else self._deal())
            if not reloaded:
                self.take_up_waiting()
            offered = self._dealer.offer_instead(self.table, reloaded is not None)
            if offered:
                self.open(offered)

        notice = self._follow_link(link, without_the_link)
        self.save()
        return notice or self._who_is_waiting()

    def open_link(self, link: Link) -> str:
        """Opens the game that a link names, or else an ordinary one. Returns any notice, or ""."""
        return self._follow_link(link, lambda: None)

    def open(self, dealt: Table) -> None:
        """Opens a deal that others may have too. It resumes if begun, and is practice if played."""
        table, usual = self.table, self.setup.lineup
        if len(usual) == len(dealt.seats) == 1 and not dealt.seats[0].name:
            dealt.seats[0].give_to(usual[0])
        if table and table.has_the_deal_of(dealt) and (table.moves or table.deck == dealt.deck):
            return
        begun = self._unfinished.with_the_deal_of(dealt, table)
        if not begun and self.keeper.was_played(dealt.to_data()):
            dealt.sitting.origin = "replay"
        self._switch(begun or dealt)

    @property
    def fragment(self) -> str:
        """What follows "#" in a link to the deal on the table."""
        return written(self._dealer.to_link(self.table))

    @property
    def is_linked(self) -> bool:
        """Whether the page's address opens the game that is on the table."""
        return self._linked is not None and self.table.has_the_deal_of(self._linked)

    def forget_link(self) -> None:
        self._linked = None

    def link_the_table(self) -> str:
        """Returns the table's `fragment`, and notes that the page's address now has it."""
        self._linked = self.table
        return self.fragment

    # Dealing.

    def new_game(self, options: "Values | None" = None) -> None:
        """Deals from the stored set-up, after storing these options in it."""
        self.setup.prefer(options or {})
        self._replace_with(self._deal())

    def set_up(self, lineup: list[Seat], options: "Values") -> None:
        """Stores the chosen seats and options, and deals a game in which a person goes first."""
        self.setup.seat_in_place_of(self.table.sitting, lineup)
        self.setup.choose(options)
        self.setup.count_deals(0)
        self.new_game()

    def again(self, changes: "Values", lineup: list[Seat] | None = None) -> None:
        """Deals a new game like the one on the table, apart from any changes and a new line-up.

        That becomes the stored set-up, but strangers from a link never unseat named people there.
        """
        options, seed = self.options | changes, self._world.random_seed
        if lineup:
            self.setup.seat_in_place_of(self.table.sitting, lineup)
        lineup, usual = lineup or self.lineup, self.setup.lineup
        if seats_to_data(lineup) == seats_to_data(usual):
            sitting = self.setup.next_sitting()
        else:
            sitting = Sitting(seed(), seed(), lineup, (self.table.sitting.first + 1) % len(lineup))
            if not any(seat.name for seat in usual):
                self.setup.seat(lineup)
                self.setup.count_deals(sitting.first)
        self.setup.prefer(options)
        self.setup.pass_the_deal()
        self._replace_with(self._dealer.deal(sitting, options))

    @property
    def lineup(self) -> list[Seat]:
        """The players of the next game. Seats from a link are replaced by the household's."""
        sitting, usual = self.table.sitting, self.setup.lineup
        is_from_a_link = not (sitting.is_ordinary or any(seat.name for seat in sitting.lineup))
        are_stand_ins = is_from_a_link and _kinds(sitting.lineup) == _kinds(usual)
        if are_stand_ins or self.setup.is_newer_than(sitting) or not self.table.keeps_its_players:
            return usual
        return self.setup.still_here(sitting.lineup)

    @property
    def options(self) -> "Values":
        """The options of the next game."""
        table: Table = self.table
        if self.setup.is_newer_than(table.sitting):
            return self.setup.options
        return table.next_options(self.setup.options)

    def replay(self) -> None:
        table, old = self.table, self.table.sitting
        lineup = without_the_removed(self._world.store, old.lineup, len(old.lineup))
        sitting = Sitting(self._world.random_seed(), old.seed, lineup, old.first, "replay")
        self._switch(self._dealer.deal(sitting, dict(table.options), table.own_deck))

    # Going back.

    @property
    def undoable(self) -> int | None:
        """The key of the game that Undo would bring back, if it is on offer."""
        return self._unfinished.undoable(self.table)

    def undo(self) -> None:
        """Brings back the dropped game, and makes its players those of the set-up again."""
        stray = self.table
        if self._switch_if_any(self._unfinished.with_key(self.undoable), DROPPED):
            self.keeper.discard(stray.to_data())
            table = self.table
            if self.setup.is_newer_than(table.sitting):  # the newcomers are still to play next
                return
            if table.sitting.is_ordinary or any(seat.name for seat in table.seats):
                self.setup.seat(table.sitting.lineup)
            if table.sitting.is_ordinary and table.own_deck is None:
                self.setup.prefer(self.options)

    def take_up(self, key: object) -> bool:
        """Resumes the saved game with this key, and returns whether it could."""
        return self._switch_if_any(self._unfinished.with_key(key))

    def unfinished(self) -> "Iterator[Table]":
        return self._unfinished.all(self.table)

    @property
    def has_waiting(self) -> bool:
        return self._unfinished.any_set_aside(self.table)

    def is_begun(self, dealt: Table) -> bool:
        on_table = self.table.in_progress and self.table.has_the_deal_of(dealt)
        return on_table or self._unfinished.with_the_deal_of(dealt, self.table) is not None

    def go_back(self) -> None:
        self._switch_if_any(self._unfinished.to_go_back_to(self.table))

    def take_up_waiting(self) -> None:
        """Swaps an untouched ordinary deal for an ordinary game that was set aside."""
        if _is_fresh(self.table):
            self._switch_if_any(self._unfinished.latest_ordinary(self.table))

    def take_up_restored(self) -> None:
        """After a restore, replaces a deal with no moves by the backup's game or set-up."""
        self.follow()
        self.take_up_waiting()
        table, setup = self.table, self.setup
        has_the_seats = seats_to_data(table.sitting.lineup) == seats_to_data(setup.lineup)
        has_the_options = table.options == setup.options and table.own_deck is None
        if _is_fresh(table) and not (has_the_seats and has_the_options):
            setup.count_deals(0)
            self.new_game()

    # Staying in step with storage.

    def save(self) -> None:
        """Saves the table, unless another tab has erased everything. Call it after each change."""
        if self._erasure == self._world.last_erasure():
            data = self.table.to_data()
            self.keeper.save(data)
            self._saved: SavedGame = data

    def uncounted(self) -> "list[SavedGame]":
        """The games that have ended, in this visit or an earlier one, and are in no record yet."""
        return [game for game in self.keeper.games(OPEN) if game["over"]]

    def settle(self, count: "Callable[[World, Any], None]") -> None:
        """Calls `count` on each uncounted game, and then files that game as done."""
        for data in self.uncounted():
            on_table = data["key"] == self.table.sitting.key and self.table.over
            table = self.table if on_table else self._unfinished.resumed(data)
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
            self.start(Link())
            return True
        latest, table = self.keeper.latest(self._saved), self.table
        further = self._unfinished.resumed(latest) if latest != self._saved else None
        if further:
            self._seat(further)
            self._saved = latest
        elif not table.sitting.is_ordinary and not table.moves:
            self._switch_if_any(self._unfinished.with_the_deal_of(table, table))
        if self.table.in_progress and self.keeper.find(self.table.sitting.key)[0] == DROPPED:
            self.keeper.file(self._saved, OPEN)  # another tab dropped it, but we still play it
        if self._has_the_wrong_players(self.table):
            self._switch(self._deal())
        self._seat(self.table)  # a name may have been corrected
        return False

    def recover(self) -> None:
        """Goes back to the game as it was last saved."""
        self._seat(self._unfinished.resumed(self._saved) or self._deal())

    def _follow_link(self, link: Link, otherwise: "Callable[[], None]") -> str:
        """If the link has no game, this calls `otherwise`, which must leave one on the table."""
        self._linked = None
        try:
            linked = self._dealer.from_link(link)
            reviewed = link.fields(["review"]).get("review")
            if reviewed and not self.take_up(reviewed):
                raise BadData(pgettext("broken link", "this browser does not have that game"))
        except BadData as error:
            otherwise()
            if not self.table.sitting.is_ordinary:
                self._switch(self._deal())
                self.take_up_waiting()
            return text.broken_link(str(error))
        if linked.options:
            self.new_game(linked.options)
        elif linked.table:
            self._linked = None if linked.table.sitting.is_ordinary else linked.table
            self.open(linked.table)
        elif not reviewed:
            otherwise()
            if self.table.sitting.origin == "link":  # the player has left its address
                self._switch_if_any(self._unfinished.latest_ordinary(self.table))
        return linked.remark

    def _deal(self) -> Table:
        table = self._dealer.deal(self.setup.next_sitting(), self.setup.options)
        self.setup.pass_the_deal()
        return table

    def _has_the_wrong_players(self, table: Table) -> bool:
        """Whether it is untouched, and someone has since been removed or has sat down."""
        setup, sitting = self.setup, table.sitting
        return _is_fresh(table) and (
            setup.is_newer_than(sitting) or setup.still_here(sitting.lineup) != sitting.lineup
        )

    def _who_is_waiting(self) -> str:
        """Names any players from another game whom the game in progress keeps from the table."""
        sitting = self.table.sitting
        if not self.setup.is_newer_than(sitting):
            return ""
        waiting = text.lineup_names(self.setup.lineup)
        return "" if waiting == text.lineup_names(sitting.lineup) else text.next_to_play(waiting)

    def _replace_with(self, table: Table) -> None:
        """Drops the game on the table for a new one, and offers Undo."""
        dropped = self.table
        earlier = self._unfinished.with_key(self.undoable) if dropped else None
        self._switch(table, DROPPED)
        if dropped:
            self._unfinished.offer_undo(dropped, earlier)

    def _switch_if_any(self, table: Table | None, pile: str = OPEN) -> bool:
        if table:
            self._switch(table, pile)
        return table is not None

    def _switch(self, table: Table, pile: str = OPEN) -> None:
        """Puts a game on the table, and files any unfinished one that was there on `pile`."""
        old = self.table
        if old and old.in_progress and old.sitting.key != table.sitting.key:
            self.keeper.file(old.to_data(), pile)
        self._unfinished.withdraw_undo()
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


def _is_fresh(table: Table) -> bool:
    """Whether it is an ordinary deal that nobody has touched."""
    return table.sitting.is_ordinary and not table.moves


def _kinds(seats: list[Seat]) -> list[str]:
    return sorted([seat.kind for seat in seats])
