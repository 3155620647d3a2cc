"""Which photos are still needed. Their bytes are the browser's business."""

from pairs_core.decks.library import Library
from pairs_core.decks.own import checked, photos_in
from pairs_core.games import GAMES
from pairs_core.play.world import World
from pairs_core.saves.checks import usable
from pairs_core.saves.copies import PILES


def photos_in_use(world: World, with_deleted: bool = True) -> list[str]:
    """By a deck, or by a kept game, whose deck may be gone."""
    library = Library(world)
    deleted = library.deleted() if with_deleted else []
    decks = [own for _, own in library.decks() + deleted]
    for game in GAMES:
        keeper = game.keeper(world)
        games = [entry["game"] for pile in PILES for entry in keeper.pile(pile)]
        games += [keeper.on_this_tab() or {}, keeper.on_last_tab() or {}]
        decks += usable([saved.get("own") for saved in games], checked)
    return sorted({photo for own in decks for photo in photos_in(own)})
