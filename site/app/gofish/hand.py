"""The viewer's hand: one button for each rank held, updated in place."""

from pyscript import document

from app.browser import dom
from app.browser.roving import Roving
from app.shell import art
from pairs_core.cards import RANKS
from pairs_core.gofish import words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Element

_MOST_IN_ONE_ROW = 6  # on a phone


class Hand:
    def __init__(self) -> None:
        self.keys = Roving()
        self.ranks: list[str] = []
        self._element = dom.by_id("hand")
        self._buttons: dict[str, Element] = {}
        self._cards: list[str] = []
        self._offered: dict[str, tuple[bool, bool, bool]] = {}

    def clear(self) -> None:
        self._element.replaceChildren()
        self._buttons, self._offered, self._cards, self.ranks = {}, {}, [], []
        self.keys.reset([])

    def hold(self, cards: list[str]) -> None:
        if cards == self._cards:
            return
        new = [card for card in cards if card not in self._cards] if self._cards else []
        held = [card[0] for card in cards]
        ranks = [rank for rank in RANKS if rank in held]
        stop = self.ranks[self.keys.index] if self.ranks else ""
        for rank in self.ranks:
            if rank not in ranks:
                self._buttons.pop(rank).remove()
                self._offered.pop(rank, None)
        for place, rank in enumerate(ranks):
            self._draw_rank(place, len(ranks), [card for card in cards if card[0] == rank], new)
        self._cards, self.ranks = cards, ranks
        index = ranks.index(stop) if stop in ranks else self.keys.index
        self.keys.reset([self._buttons[rank] for rank in ranks], index)
        count = max(len(ranks), 1)
        rows = 1 if count <= _MOST_IN_ONE_ROW else 2
        self._element.style.cssText = f"--ranks:{count};--rows:{rows};--per-row:{-(-count // rows)}"

    def offer(self, can_ask: bool, chosen: str, hinted: str) -> None:
        for rank, button in self._buttons.items():
            state, before = (can_ask, rank == chosen, rank == hinted), self._offered.get(rank)
            self._offered[rank] = state
            if not before or before[0] != can_ask:
                dom.set_enabled(button, can_ask)
            if state[1:] != (before[1:] if before else (False, False)):
                dom.set_attribute(button, "aria-pressed", "true" if rank == chosen else None)
                button.toggleAttribute("data-hinted", rank == hinted)

    def _draw_rank(self, place: int, total: int, cards: list[str], new: list[str]) -> None:
        rank = cards[0][0]
        if rank not in self._buttons:
            button = self._buttons[rank] = document.createElement("button")
            button.setAttribute("data-rank", rank)
            self._element.insertBefore(button, self._element.children.item(place) or None)
        button = self._buttons[rank]
        if cards != [card for card in self._cards if card[0] == rank]:
            faces = [f'<span class="face">{art.face(card)}</span>' for card in cards]
            button.innerHTML = "".join(faces)
            dom.set_attribute(button, "data-count", str(len(cards)) if len(cards) > 1 else None)
        button.toggleAttribute("data-new", any(card in new for card in cards))
        button.setAttribute("aria-label", words.rank_label(cards, place + 1, total))
