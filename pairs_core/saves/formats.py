"""Tells whether an earlier release stored something, which `migrations.py` must then convert."""

from pairs_core.saves.checks import mapping
from pairs_core.saves.store import Record, Store

# How the names begin that only formats 1 to 7 have.
_OF_GAMES = ("game:", "table:", "shelf:", "open:", "dropped:", "done:")
_OF_CHOICES = ("settings", "setup:", "choice:")
# Formats 2 to 8 kept decks under these, with version 1 or 2.
_OF_DECKS = ("deck:", "visitor:", "bin:")
# Formats 7 to 9 kept courses and results under these, and each round of Learn as a saved game.
_OF_LEARN = ("learn:", "homework:")
A_ROUND, _SAVED_GAMES = '"round":{', Record("games:", mapping)
_RETIRED = _OF_GAMES + _OF_CHOICES + _OF_LEARN


def is_retired(name: str) -> bool:
    return name.startswith(_RETIRED)


def may_be_old(name: str) -> bool:
    return name.startswith(_RETIRED + _OF_DECKS)


def old_names(store: Store) -> list[str]:
    return [name for name in store.names() if may_be_old(name) and _is_known(store, name)]


def _is_known(store: Store, name: str) -> bool:
    return store.version_of(name) in ((1,) if is_retired(name) else (1, 2))


def has_old_data(store: Store, tab: Store) -> bool:
    has_old_draft = any(name.startswith("draft:") for name in tab.names())  # today's are shared
    return bool(has_old_draft or old_names(store) or old_names(tab) or has_old_rounds(store))


def has_old_rounds(store: Store) -> bool:
    return bool(store.mentioning(_SAVED_GAMES, A_ROUND))
