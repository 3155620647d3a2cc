"""Decks in links, as text. It runs on every Python."""

from pairs_core.decks.links import read_deck, write_deck
from pairs_core.links import Link, written


def carrying(deck):
    return written(write_deck(deck))


def deck_in(fragment):
    return read_deck(Link(fragment))
