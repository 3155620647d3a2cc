"""Which deck a game of Pairs is played with."""

from pairs_core.decks import own as owns
from pairs_core.decks.builtin import builtin_deck
from pairs_core.decks.deck import Deck, Face
from pairs_core.decks.library import Library
from pairs_core.decks.links import read_deck, write_deck
from pairs_core.errors import BadData
from pairs_core.pairs.options import DECK, GRID
from pairs_core.pairs.records import OWN_DECK
from pairs_core.pairs.table import PairsTable
from pairs_core.play.world import World
from pairs_core.saves.checks import overlaid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pairs_core.decks.own import Own

    Options = dict[str, Any]

BUILT_IN = DECK.values[1:-1]


def deck_named(world: World, key: str) -> Deck | None:
    """A built-in deck, or one of the player's. Playing cards have no items."""
    if key in DECK.values[:-1]:
        title = DECK.labels[DECK.values.index(key)]
        return builtin_deck(key, title) if key in BUILT_IN else Deck(key, title, [])
    own = Library(world).find(key)
    return owns.as_deck(key, own) if own else None


def largest_grid(deck: Deck | None, wanted: int = 12) -> int:
    """Of those that the deck has items for, and no larger than wanted. 0 if there is none."""
    most = deck.most_pairs if deck and deck.items else wanted
    return max([0] + [pairs for pairs in GRID.values if pairs <= min(most, wanted)])


def choose(world: World, key: str) -> "Options":
    """The options that deal this deck. One that is gone gives way to playing cards."""
    if key in DECK.values[:-1] or not Library(world).find(key):
        return {"faces": key if key in BUILT_IN else "cards"}
    world.store.write(OWN_DECK, int(key))
    return {"faces": "own"}


def source_of(world: World, table: PairsTable) -> str:
    """The deck that the next deal comes from, to go on with the one on the table."""
    library = Library(world)
    if "own" not in table.options or library.find(table.deck):
        return table.deck
    own = _own_of(table)
    return (own and library.holding(own)) or "cards"


def with_own_deck(world: World, options: "Options", seed: int) -> "Options":
    """Adds the chosen deck's items for this seed, on the largest grid that it allows."""
    key = str(world.store.read(OWN_DECK))
    own = Library(world).find(key)
    deck = owns.as_deck(key, own) if own else None
    pairs = largest_grid(deck, options["pairs"])
    if not (own and deck and pairs):
        return overlaid({"faces": "cards"}, options)
    part = overlaid({"id": key, "items": [own["items"][n] for n in deck.pick(pairs, seed)]}, own)
    part.pop("time", None)
    return overlaid({"pairs": pairs, "own": part}, options)


def with_linked_deck(options: "Options", fragment: str, seed: int) -> "Options":
    own = read_deck(fragment)
    picked = owns.as_deck("", own).pick(options["pairs"], seed) if own else []
    if not own or len(picked) != options["pairs"]:
        raise BadData("its deck has too few cards")
    part = overlaid({"id": "link", "items": [own["items"][n] for n in picked]}, own)
    return overlaid({"own": part}, options)


def deck_for_link(table: PairsTable) -> str:
    """Empty for photos, which never go in a link: their deal is shared as playing cards."""
    own = _own_of(table)
    return "&" + write_deck(own) if own and not own.get("photos") else ""


def is_out_of_date(world: World, table: PairsTable) -> bool:
    """Whether the table's own deck has been edited or deleted since it was dealt."""
    own = _own_of(table)
    return own is not None and Library(world).holding(own) is None


def faces_of(table: PairsTable) -> dict[str, Face]:
    """Each card's face. Empty for playing cards, and for a deck too damaged to fill the grid."""
    own, key = _own_of(table), table.options["faces"]
    deck = owns.as_deck(key, own) if own else builtin_deck(key) if key in BUILT_IN else None
    faces = deck.faces(table.game.cards, table.sitting.seed) if deck else {}
    return faces if len(faces) == len(table.game.cards) else {}


def title_of(table: PairsTable) -> str:
    own, key = _own_of(table), table.options["faces"]
    return (
        str(own["name"]) if own else DECK.labels[DECK.values.index(key)] if key in BUILT_IN else ""
    )


def _own_of(table: PairsTable) -> "Own | None":
    try:
        return owns.checked(table.options.get("own"))
    except BadData:
        return None
