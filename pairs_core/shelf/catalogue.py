"""The decks of both games as one shelf, and the results that belong to none of them."""

from pairs_core.decks import site_decks
from pairs_core.decks.deck import Deck
from pairs_core.decks.library import Library
from pairs_core.gofish.decks import DEALING as GO_FISH_DECKS
from pairs_core.gofish.options import DECK
from pairs_core.learn import subjects
from pairs_core.learn.homework import HANDED_IN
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


def earlier_results(world: World) -> list[tuple[str, int]]:
    """The name of each subject that has results and no deck, with its number of pupils."""
    names = set(world.store.endings(HANDED_IN))
    if names:
        keys = Library(world).stored_keys() + site_decks.names() + list(Bin(world).decks())
        names -= {subjects.name_for(key) for key in keys}
    if names:
        decks = [deck_for(world, key) if key == "words" else Deck(key, "", []) for key in BUILT_IN]
        names -= {subjects.Subject(world, deck).name for deck in decks}
    counts = [(name, len(world.store.read(HANDED_IN.member(name)) or [])) for name in sorted(names)]
    return [(name, pupils) for name, pupils in counts if pupils]
