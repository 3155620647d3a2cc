"""Which photos are still needed. The browser stores their bytes."""

from pairs_core.decks.library import Library
from pairs_core.decks.own import checked, photos_in
from pairs_core.games import GAMES
from pairs_core.play.world import World
from pairs_core.saves.checks import usable
from pairs_core.saves.copies import PILES


def photos_of(value: object) -> list[str]:
    """The photos in a stored value. Only a deck, a saved game or a pile's entry has any."""
    for field in ("game", "own"):  # an entry holds a game, which holds its part of a deck
        value = value.get(field, value) if isinstance(value, dict) else None
    decks = [value] if isinstance(value, dict) and value.get("photos") else []
    return [photo for own in usable(decks, checked) for photo in photos_in(own)]


def photos_in_use(world: World) -> list[str]:
    """Those in any deck, even a lately deleted one, and those in any saved game."""
    library = Library(world)
    values: list[object] = [own for _, own in library.decks() + library.deleted()]
    for keeper in [game.keeper(world) for game in GAMES]:
        values += [entry for pile in PILES for entry in keeper.pile(pile)]
        values += [keeper.on_this_tab(), keeper.on_last_tab()]
    return sorted({photo for value in values for photo in photos_of(value)})
