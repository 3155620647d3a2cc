"""Which photos and recordings are still needed. The browser stores their bytes."""

from pairs_core.decks.drafts import Drafts
from pairs_core.decks.library import Library
from pairs_core.decks.own import files_in, files_of
from pairs_core.games import GAMES
from pairs_core.play.world import World
from pairs_core.saves.copies import PILES
from pairs_core.shelf.deleting import Bin


def files_in_use(world: World) -> list[str]:
    """Those in any draft, in any deck, even a lately deleted one, and in any saved game."""
    decks = Library(world).decks() + list(Bin(world).decks().items())
    files = Drafts(world).files() + [file for _, own in decks for file in files_of(own)]
    for game in GAMES:
        keeper = game.saves.keeper(world)
        for saved in keeper.games(*PILES) + [keeper.on_this_tab(), keeper.on_last_tab()]:
            files += files_in(saved)
    return sorted(set(files))
