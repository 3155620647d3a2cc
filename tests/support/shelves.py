"""Decks on their way between browsers, without a page."""

from pairs_core.backup.writing import deck_file_pieces
from pairs_core.decks.library import Library
from pairs_core.shelf.sharing import Sharing


def link_to(world, key, **choices):
    """What follows "#" in the link that Share would send."""
    sharing = Sharing(world, key)
    for name, value in choices.items():
        sharing.choose(name, value)
    return sharing.link("").partition("#")[2]


def deck_file(world, *keys):
    return "".join(text for _, text, _ in deck_file_pieces(Library(world), list(keys))) + "}"


def on_the_shelf(world):
    return [(own["name"], own["revision"], own["mine"]) for _, own in Library(world).decks()]
