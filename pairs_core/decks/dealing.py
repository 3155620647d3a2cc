"""Which deck a game is played with."""

from pairs_core.decks import identity
from pairs_core.decks import own as owns
from pairs_core.decks.arrivals import take_in
from pairs_core.decks.builtin import builtin_deck
from pairs_core.decks.deck import Deck, Face
from pairs_core.decks.library import Library
from pairs_core.decks.links import read_deck, read_identity, write_deck
from pairs_core.errors import BadData, InvalidOption
from pairs_core.language import pgettext
from pairs_core.links import Link
from pairs_core.options import Option
from pairs_core.play.deck_choices import SIDES_OF_WORDS
from pairs_core.play.world import World
from pairs_core.saves.checks import or_none
from pairs_core.saves.store import Record
from pairs_core.table import Table
from pairs_core.text.decks import not_kept

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from pairs_core.links import Fields
    from pairs_core.shapes import Own, Values

    Chosen = Mapping[str, object]  # some or all of a game's options


_OF_A_DEAL = "link"  # the key of the few items that a link to one deal carries


class Arrival:
    """The deck of a link. `key` is "" if it is unknown. `own` is there unless it is built in."""

    def __init__(self, key: str, own: "Own | None" = None, remark: str = "") -> None:
        self.key, self.own, self.remark = key, own, remark


class Finder:
    """Finds decks by their keys and in links.

    `deck` is the option that chooses the deck: playing cards, the built-in decks, then "own".
    """

    def __init__(self, deck: Option) -> None:
        self._deck = deck
        self.keys = deck.values[:-1]
        self.built_in = deck.values[1:-1]

    def as_deck(self, key: str, own: "Own", options: "Chosen | None" = None) -> Deck:
        """Makes a stored deck playable in this game."""
        return owns.as_deck(key, own)

    def built_in_deck(self, key: str, options: "Chosen | None" = None) -> Deck:
        title, chosen = self._deck.label_of(key), options or {}
        if key not in self.built_in:
            return Deck(key, title, [])
        language, sides = chosen.get("words", "page"), chosen.get("sides", SIDES_OF_WORDS)
        return builtin_deck(key, title, str(language), str(sides))

    def deck_named(self, world: World, key: str, options: "Chosen | None" = None) -> Deck | None:
        """Returns a built-in or own deck, or None. The deck of playing cards has no items."""
        if key in self.keys:
            return self.built_in_deck(key, options)
        own = Library(world).find(key)
        return self.as_deck(key, own, options) if own else None

    def receive(self, world: World, link: Link) -> "Arrival":
        """Finds the deck that a link names or carries. A whole deck joins the shelf."""
        library, fields = Library(world), link.fields(("deck", "play", "sides"))
        named = fields["deck"]
        if named in self.keys:
            return Arrival(named)
        own = read_deck(link) if named == "own" else None
        if own is None:
            _show_as(library, named, fields.get("sides", "").split("-"))
            found = library.find(named)
            return Arrival(named if found else "", found)
        if link.has("seed") and not link.has("id") and fields.get("play") != "learn":
            return Arrival(_OF_A_DEAL, own)
        deck = read_identity(link, own)
        try:
            key = take_in(library, deck)
        except InvalidOption as error:
            return Arrival(library.let_pass(deck), own, not_kept(str(error)))
        _show_as(library, key, owns.looks_of(own)[0])
        return Arrival(key, own)


class Dealing(Finder):
    """Finds the deck that a game is played with, and puts its faces on the cards.

    `size` is the option for how many items play. `chosen` stores the key of the player's deck that
    "own" stands for.
    """

    def __init__(self, deck: Option, size: Option, chosen: Record) -> None:
        super().__init__(deck)
        self._size, self._chosen = size, chosen

    def largest(self, deck: Deck | None, wanted: int = 0) -> int:
        """Returns the largest game size, up to `wanted`, that the deck can fill, or else 0."""
        wanted = wanted or max(self._size.values)
        most = deck.most_pairs if deck and deck.key != "cards" else wanted
        return max([0] + [size for size in self._size.values if size <= min(most, wanted)])

    def choose(self, world: World, key: str) -> "Values":
        """Stores the choice of deck and returns the options that deal it.

        If the deck has been deleted, the options deal playing cards.
        """
        if key in self.keys or not Library(world).find(key):
            return {"deck": key if key in self.built_in else "cards"}
        world.store.write(self._chosen, key)
        Library(world).note_use(key)
        return {"deck": "own"}

    def chosen_key(self, world: World, options: "Chosen") -> str:
        """Returns the key of the deck that these options deal."""
        return str(world.store.read(self._chosen) if options["deck"] == "own" else options["deck"])

    def with_deck(self, world: World, options: "Values", seed: int) -> "tuple[Values, Own | None]":
        """Fits the options to their deck. For a player's own, it adds the part that the seed picks.

        A small deck reduces the game's size. One that is gone or too small means playing cards.
        """
        key = self.chosen_key(world, options)
        own, deck = Library(world).find(key), self.deck_named(world, key, options)
        size = self.largest(deck, self._size.number_in(options))
        if not (deck and size):
            return options | {"deck": "cards"}, None
        part = owns.part_of(own, key, deck.pick(size, seed)) if own else None
        return options | {self._size.name: size}, part

    # Links.

    def size_of(self, own: "Own", options: "Chosen") -> int:
        """The largest game size that a deck from a link can fill, or else 0."""
        return self.largest(self.as_deck("", own, options))

    def linked_part(self, arrival: Arrival, options: "Chosen", seed: int) -> "Own":
        """The part of a link's deck that the link deals."""
        own, size = arrival.own, self._size.number_in(options)
        picked = self.as_deck("", own, options).pick(size, seed) if own else []
        if not own or len(picked) != size:
            raise BadData(pgettext("broken link", "its deck has too few cards"))
        return owns.part_of(own, arrival.key, picked)

    def fields_of_deck(self, table: Table) -> "Fields":
        """The fields that carry a table's own deck in a link. One with files has none."""
        own = _own_of(table)
        return write_deck(own) if own and not owns.files_of(own) else []

    # The deck on a table.

    def faces_of(self, table: Table) -> dict[str, Face]:
        """Maps each card to its face. The map is empty for playing cards or a damaged deck."""
        own, key, cards = _own_of(table), table.deck, table.cards
        deck = self.as_deck("own", own, table.options) if own else None
        if table.own_deck is None and key in self.built_in:
            deck = self.built_in_deck(key, table.options)
        faces = deck.faces(cards, table.sitting.seed, table.by_colour) if deck else {}
        return faces if all(card in faces for card in cards) else {}

    def has_one_face(self, table: Table) -> bool:
        """Whether the two cards of each pair are identical, in a game with a player's own deck."""
        own = _own_of(table)
        return own is not None and all(len(item) == 1 for item in self.as_deck("", own).items)

    def title_of(self, table: Table) -> str:
        own, key = _own_of(table), table.options["deck"]
        if own:
            return own["name"]
        return self._deck.label_of(key) if key in self.built_in else ""


def source_of(world: World, table: Table) -> str:
    """Returns the key of the deck to deal next: the table's deck, or "cards" if that is gone.

    The items of a link to one deal are dealt again, as a deck that only this tab has.
    """
    library = Library(world)
    if table.own_deck is None or library.find(table.deck):
        return table.deck
    own = _own_of(table) if table.deck == _OF_A_DEAL else None
    return library.let_pass(identity.by_contents(own)) if own else "cards"


def is_out_of_date(world: World, table: Table) -> bool:
    """Whether the player's own deck on this table has been edited or deleted since the deal."""
    own, now = _own_of(table), Library(world).find(table.deck)
    if own is None or now is None:
        return own is not None
    is_alike = owns.contents(own) == owns.contents(now) | {"items": own["items"]}
    return not (is_alike and all(item in now["items"] for item in own["items"]))


def _show_as(library: Library, key: str, sides: list[str]) -> None:
    """Takes what a link says that the sides show, unless that would leave no game."""
    own = library.find(key)
    if own and sides != owns.looks_of(own)[0]:
        shown = owns.contents(own) | {"sides": sides}
        if owns.has_good_looks(shown) and owns.as_deck(key, shown).most_pairs >= owns.LEAST_PAIRS:
            library.show_as(key, sides)


def _own_of(table: Table) -> "Own | None":
    return or_none(owns.checked, table.own_deck)
