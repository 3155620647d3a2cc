"""Tells whether an earlier release stored something, which `migrations.py` must then convert."""

from pairs_core.saves.store import Store

# How the names begin that only formats 1 to 7 have.
_OF_GAMES = ("game:", "table:", "shelf:", "open:", "dropped:", "done:")
_OF_CHOICES = ("settings", "setup:", "choice:")
# Decks have kept their names, and gone on to version 2.
_OF_DECKS = ("deck:", "visitor:", "bin:")


def is_retired(name: str) -> bool:
    return name.startswith(_OF_GAMES + _OF_CHOICES)


def may_be_old(name: str) -> bool:
    return is_retired(name) or name.startswith(_OF_DECKS)


def old_names(store: Store) -> list[str]:
    return [name for name in store.names() if may_be_old(name) and store.version_of(name) == 1]


def has_old_data(store: Store, tab: Store) -> bool:
    has_old_draft = any(name.startswith("draft:") for name in tab.names())  # today's are shared
    return bool(has_old_draft or old_names(store) or old_names(tab))
