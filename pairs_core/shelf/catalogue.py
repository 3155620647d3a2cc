"""The decks of both games as one shelf, and the results that belong to none of them."""

from pairs_core.decks import site_decks
from pairs_core.decks.deck import Deck
from pairs_core.decks.library import Library
from pairs_core.gofish.decks import DEALING as GO_FISH_DECKS
from pairs_core.gofish.options import DECK
from pairs_core.learn import subjects
from pairs_core.learn.homework import HANDED_IN
from pairs_core.learn.results import Results
from pairs_core.pairs.decks import DEALING as PAIRS_DECKS
from pairs_core.play.world import World
from pairs_core.shelf.deleting import Bin
from pairs_core.shelf.sharing import Sharing

BUILT_IN = PAIRS_DECKS.keys + tuple([k for k in GO_FISH_DECKS.keys if k not in PAIRS_DECKS.keys])


def title_of(key: str) -> str:
    """That of a built-in deck."""
    return DECK.label_of(key)


def deck_for(world: World, key: str) -> Deck:
    """A deck with both of its sides, or with no items if it is gone. Words is as it is shared."""
    options = Sharing(world, key).of_the_words_deck if key == "words" else {}
    deck = PAIRS_DECKS.deck_named(world, key, options) or GO_FISH_DECKS.deck_named(world, key)
    return deck or Deck(key, "", [])


def pupils_of(world: World, key: str) -> int:
    """How many pupils' results are stored for a deck of the player's."""
    return len(Results(world.store, subjects.name_for(key)).rows)


def with_results(world: World) -> list[str]:
    """The names of the subjects that have any, with the oldest deck first. None is in the bin."""
    binned = {subjects.name_for(key) for key in Bin(world).decks()}
    names = [name for name in world.store.endings(HANDED_IN) if name not in binned]
    decks = {name: Library(world).stored(subjects.key_of(name)) for name in names}
    times = {name: deck["time"] for name, deck in decks.items() if deck}
    return sorted(names, key=lambda name: (times.get(name, 0), name))


def earlier_results(world: World) -> list[tuple[str, int]]:
    """The name of each subject that has results and no deck, with its number of pupils."""
    names = set(world.store.endings(HANDED_IN))
    if names:
        keys = Library(world).stored_keys() + site_decks.names() + list(Bin(world).decks())
        names -= {subjects.name_for(key) for key in keys}
    if names:
        decks = [deck_for(world, key) if key == "words" else Deck(key, "", []) for key in BUILT_IN]
        names -= {subjects.Subject(world, deck).name for deck in decks}
    counts = [(name, len(Results(world.store, name).rows)) for name in sorted(names)]
    return [(name, pupils) for name, pupils in counts if pupils]
