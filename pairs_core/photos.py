"""Which photos are still needed. The browser stores their bytes."""

from pairs_core.decks.library import Library
from pairs_core.decks.own import photos_in
from pairs_core.games import GAMES
from pairs_core.play.world import World
from pairs_core.saves.copies import PILES


def photos_in_use(world: World) -> list[str]:
    """Those in any deck, even a lately deleted one, and those in any saved game."""
    library = Library(world)
    values: list[object] = [own for _, own in library.decks() + library.deleted()]
    for keeper in [game.keeper(world) for game in GAMES]:
        values += [entry for pile in PILES for entry in keeper.pile(pile)]
        values += [keeper.on_this_tab(), keeper.on_last_tab()]
    return sorted({photo for value in values for photo in photos_in(value)})
