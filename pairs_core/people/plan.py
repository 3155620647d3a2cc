"""The next game while it is being chosen: its way to play, its players and its deck.

A way to play only lends what it brings. The player's own deck, size and seats are kept apart, and
come back when another way is chosen.
"""

from pairs_core.people.seating import Seating
from pairs_core.play.draft import Draft
from pairs_core.play.game import Game
from pairs_core.play.preset import Preset
from pairs_core.play.setup import Setup
from pairs_core.play.world import World
from pairs_core.saves.checks import mapping, whole
from pairs_core.saves.store import Record
from pairs_core.seats import MAX_SEATS, Seat, facts_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pairs_core.shapes import Values


def _clean(value: object) -> "dict[str, Any]":
    lent = mapping(value)
    return {
        "way": str(lent.get("way")),
        "deck": str(lent.get("deck", "")),
        "options": mapping(lent.get("options")),
        "seats": whole(lent.get("seats"), 0, MAX_SEATS),
    }


# By game: the way that was last dealt, the player's own deck and options, and the seats it added.
LENT = Record("way:", _clean)


class Plan:
    """`deck` is the key of the deck to deal. `own_deck` is the player's choice of one, or ""."""

    def __init__(
        self, world: World, game: Game, wanted: "Values", lineup: list[Seat], deck: str
    ) -> None:
        self._world, self._game = world, game
        self.seating = Seating(lineup, len(game.saves.usual_seats))
        self.draft = Draft(game.saves.options, wanted, len(lineup))
        self.count_players()
        self._use_deck(deck)
        self._way = self.marked
        if self._way:
            self.draft.hold(self._way)
        self._own_options: Values = {}  # those that the way to play has replaced
        self.own_deck = "" if deck == "cards" else deck
        self._recall(world.store.read(LENT.member(game.name)))

    @property
    def offered(self) -> list[Preset]:
        """The ways that these players can play."""
        return [way for way in self._game.presets if way.can_seat(self.seating.chosen)]

    @property
    def marked(self) -> Preset | None:
        """The way that the options make. Where a limit makes two alike, it is the plainer."""
        matching = [way for way in self.offered if self.draft.matches(way)]
        return matching[-1] if matching else None

    @property
    def options(self) -> "Values":
        """Every option as it is wanted. This stores the choice of deck that they go with."""
        return self.draft.wanted | self._game.dealing.choose(self._world, self.deck)

    def take(self, way: Preset) -> None:
        self.seating.lend(way.extra_seats(self.seating.chosen))
        self.count_players()
        if way is not self._way or not self.draft.matches(way):
            self.draft.wanted.update(self._own_options)
            self._own_options = {name: self.draft.wanted[name] for name in way.start}
            self.draft.take(way)
        self._way = way
        suits = self.own_deck and self._suits(self.own_deck)
        self._use_deck(self.own_deck if suits else way.deck)

    def pick(self, name: str, value: object) -> None:
        self._own_options.pop(name, None)
        self.draft.pick(name, value)

    def choose_deck(self, key: str) -> None:
        self.own_deck = key
        self._use_deck(key)

    def refresh_deck(self) -> None:
        """Call this when the deck may have been edited, or an option has changed its sides."""
        self._use_deck(self.deck)

    def count_players(self) -> None:
        for fact, number in facts_of(self.seating.seats).items():
            self.draft.learn(fact, number)

    def remember(self) -> None:
        """Stores what the way to play has lent, so that a later plan can take it back."""
        # Undo can bring back any way to play, so this has whatever any of them would replace.
        own = {name: self.draft.wanted[name] for way in self._game.presets for name in way.start}
        lent = {
            "way": self._way.key if self._way else "",
            "deck": self.own_deck,
            "options": own | self._own_options,
            "seats": len(self.seating.seats) - len(self.seating.chosen),
        }
        self._world.store.write(LENT.member(self._game.name), lent)

    # For those who come from another game.

    def welcome(self, newcomers: list[Seat]) -> None:
        """Seats these players in place of those who are here."""
        self.seating = Seating(newcomers, len(self._game.saves.usual_seats))
        if self._way and not self._way.can_seat(newcomers):
            self.take(self.offered[-1])  # the plainest
        self.seating.lend(self._way.extra_seats(newcomers) if self._way else [])
        self.count_players()

    def offer_deck(self, key: str) -> None:
        """Makes it the player's deck if this game can play it, and deals it if the way allows."""
        if key == "cards":
            self.own_deck = key
            self._use_deck(self._way.deck if self._way else key)
        elif self._facts_of(key)["items"]:
            self.own_deck = key
            self._use_deck(key if self._suits(key) else self.deck)

    def _recall(self, lent: "dict[str, Any] | None") -> None:
        """Works out what is only lent. A link may have brought another way since it was stored."""
        ways = [way for way in self._game.presets if lent and way.key == lent["way"]]
        ways += [self._way] if self._way else []
        lenders = [way for way in ways if way.deck == self.own_deck]
        if lenders:
            self.own_deck = lent["deck"] if lent and lent["deck"] != "cards" else ""
        if not ways:
            return
        way, options = (lenders or ways[::-1])[0], self._game.saves.options
        self._way = way
        own = options.complete(options.known(lent["options"] if lent else {}))
        for name in way.start:
            if self.draft.suits(way, name):
                self._own_options[name] = own[name]
        seats = self.seating.seats
        if lent and lent["seats"] and len(seats) == way.players:
            added = [seat for seat in seats[-lent["seats"] :] if not seat.name]
            self.seating.mark_as_lent(added)

    def _suits(self, key: str) -> bool:
        facts = self._facts_of(key)
        return bool(facts["items"]) and (not self._way or self.draft.allows(self._way, facts))

    def _use_deck(self, key: str) -> None:
        self.deck = key
        for fact, value in self._facts_of(key).items():
            self.draft.learn(fact, value)

    def _facts_of(self, key: str) -> "Values":
        """What the options' limits may ask about a deck. One that is gone has no items."""
        dealing = self._game.dealing
        deck = dealing.deck_named(self._world, key, self.draft.wanted)
        return {
            "deck": key if key in dealing.keys else "own",
            "items": dealing.largest(deck) if deck else 0,
            "alike": not (deck and deck.is_two_sided),
        }


def stored_plan(world: World, game: Game, lineup: list[Seat] | None = None) -> Plan:
    setup = Setup(world, game.saves)
    wanted, seats = setup.wanted, lineup or setup.lineup
    return Plan(world, game, wanted, seats, game.dealing.chosen_key(world, wanted))
