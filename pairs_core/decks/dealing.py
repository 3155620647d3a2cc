"""Which deck a game is played with."""

from pairs_core.decks import own as owns
from pairs_core.decks.builtin import builtin_deck
from pairs_core.decks.deck import Deck, Face
from pairs_core.decks.library import Library
from pairs_core.decks.links import read_deck, write_deck
from pairs_core.errors import BadData
from pairs_core.language import pgettext
from pairs_core.options import Option
from pairs_core.play.deck_choices import SIDES_OF_WORDS
from pairs_core.play.world import World
from pairs_core.saves.checks import overlaid, usable, whole
from pairs_core.saves.store import Record
from pairs_core.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from pairs_core.decks.own import Own

    Options = dict[str, Any]


class Dealing:
    """Finds the deck that a game is played with, and puts its faces on the cards.

    `deck` is the option that chooses the deck: playing cards, the built-in decks, then "own".
    `size` is the option for how many items play. `chosen` stores the id of the player's deck that
    "own" stands for. `cards` lists a table's cards.
    """

    def __init__(
        self,
        deck: Option,
        size: Option,
        chosen: Record,
        cards: "Callable[[Any], list[str]]",
    ) -> None:
        self._deck, self._size, self._chosen = deck, size, chosen
        self._cards = cards
        self.keys = deck.values[:-1]
        self.built_in = deck.values[1:-1]

    def as_deck(self, key: str, own: "Own", options: "Options | None" = None) -> Deck:
        """Makes a stored deck playable in this game."""
        return owns.as_deck(key, own)

    def built_in_deck(self, key: str, options: "Options | None" = None) -> Deck:
        title = self._deck.labels[self.keys.index(key)]
        chosen = overlaid(options or {}, {"words": "page", "sides": SIDES_OF_WORDS})
        if key not in self.built_in:
            return Deck(key, title, [])
        return builtin_deck(key, title, chosen["words"], chosen["sides"])

    def deck_named(self, world: World, key: str, options: "Options | None" = None) -> Deck | None:
        """Returns a built-in or own deck, or None. The deck of playing cards has no items."""
        if key in self.keys:
            return self.built_in_deck(key, options)
        own = Library(world).find(key)
        return self.as_deck(key, own, options) if own else None

    def largest(self, deck: Deck | None, wanted: int = 0) -> int:
        """Returns the largest game size, up to `wanted`, that the deck can fill, or else 0."""
        wanted = wanted or max(self._size.values)
        most = deck.most_pairs if deck and deck.key != "cards" else wanted
        return max([0] + [size for size in self._size.values if size <= min(most, wanted)])

    def choose(self, world: World, key: str) -> "Options":
        """Stores the choice of deck and returns the options that deal it.

        If the deck has been deleted, the options deal playing cards.
        """
        if key in self.keys or not Library(world).find(key):
            return {"faces": key if key in self.built_in else "cards"}
        world.store.write(self._chosen, int(key))
        return {"faces": "own"}

    def chosen_key(self, world: World, options: "Options") -> str:
        """Returns the key of the deck that these options deal."""
        return str(
            world.store.read(self._chosen) if options["faces"] == "own" else options["faces"]
        )

    def with_deck(self, world: World, options: "Options", seed: int) -> "Options":
        """Returns the options, with the items that this seed picks if the deck is a player's own.

        A small deck reduces the game's size. One that is gone or too small means playing cards.
        """
        key = self.chosen_key(world, options)
        own, deck = Library(world).find(key), self.deck_named(world, key, options)
        size = self.largest(deck, options.get(self._size.name, 0))
        if not (deck and size):
            return overlaid({"faces": "cards"}, options)
        if not own:
            return overlaid({self._size.name: size}, options)
        items = [own["items"][n] for n in deck.pick(size, seed)]
        part = overlaid({"id": key, "items": items}, own)
        part.pop("time", None)
        return overlaid({self._size.name: size, "own": part}, options)

    def with_linked_deck(self, options: "Options", fragment: str, seed: int) -> "Options":
        own, size = read_deck(fragment), options[self._size.name]
        picked = self.as_deck("", own, options).pick(size, seed) if own else []
        if not own or len(picked) != size:
            raise BadData(pgettext("broken link", "its deck has too few cards"))
        part = overlaid({"id": "link", "items": [own["items"][n] for n in picked]}, own)
        return overlaid({"own": part}, options)

    def size_in_link(self, fragment: str, options: "Options | None" = None) -> int:
        """The largest size that the deck in a link can fill, or 0 if it has no such deck."""
        own = read_deck(fragment)
        return self.largest(self.as_deck("", own, options)) if own else 0

    def deck_for_link(self, table: Table) -> str:
        """Returns a link's part for an own deck. It is "" if the deck has any files."""
        own = _own_of(table)
        return "&" + write_deck(own) if own and not owns.files_of(own) else ""

    def faces_of(self, table: Table) -> dict[str, Face]:
        """Maps each card to its face. The map is empty for playing cards or a damaged deck."""
        own, key, cards = _own_of(table), table.options["faces"], self._cards(table)
        deck = self.as_deck(key, own, table.options) if own else None
        if key in self.built_in:
            deck = self.built_in_deck(key, table.options)
            last = len(deck.items) - 1
            items = usable(table.round.get("items"), lambda number: whole(number, 0, last))
            deck.items = [deck.items[n] for n in items] or deck.items
        faces = deck.faces(cards, table.sitting.seed) if deck else {}
        return faces if all(card in faces for card in cards) else {}

    def has_one_face(self, table: Table) -> bool:
        """Whether the two cards of each pair are identical, in a game with a player's own deck."""
        own = _own_of(table)
        return own is not None and all(len(item) == 1 for item in self.as_deck("", own).items)

    def title_of(self, table: Table) -> str:
        own, key = _own_of(table), table.options["faces"]
        if own:
            return str(own["name"])
        return str(self._deck.labels[self.keys.index(key)]) if key in self.built_in else ""


def source_of(world: World, table: Table) -> str:
    """Returns the key of the deck to deal next: the table's deck, or "cards" if that is gone."""
    library = Library(world)
    if "own" not in table.options or library.find(table.deck):
        return table.deck
    own = _own_of(table)
    return (own and library.holding(own)) or "cards"


def is_out_of_date(world: World, table: Table) -> bool:
    """Whether the player's own deck on this table has been edited or deleted since the deal."""
    own = _own_of(table)
    return own is not None and Library(world).holding(own) is None


def _own_of(table: Table) -> "Own | None":
    try:
        return owns.checked(table.options.get("own"))
    except BadData:
        return None
