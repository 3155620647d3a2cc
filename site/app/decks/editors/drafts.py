"""Decks that are still being made. They outlast a closed sheet and a reload."""

from pairs_core.saves.checks import mapping
from pairs_core.saves.store import Record, Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Drafts:
    """Keeps an editor's drafts in this tab's store, by the deck's id, or None for a new deck."""

    def __init__(self, tab: Store, editor: str) -> None:
        self._tab = tab
        self._family = Record(f"draft:{editor}:", mapping)

    def get(self, key: str | None) -> "dict[str, Any] | None":
        draft: dict[str, Any] | None = self._tab.read(self._family.member(key))
        return draft

    def put(self, key: str | None, draft: "dict[str, Any]") -> None:
        self._tab.write(self._family.member(key), draft)

    def drop(self, key: str | None) -> None:
        self._tab.remove(self._family.member(key))
