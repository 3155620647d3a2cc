"""The viewer's hand: one button for each rank held, updated in place."""

from pyscript import document

from app.browser import dom
from app.browser.roving import Roving
from app.shell.drawing import art
from app.shell.drawing.looks import Looks
from pairs_core.cards import RANKS
from pairs_core.text import gofish as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Element


class Hand:
    def __init__(self, looks: Looks) -> None:
        self.keys = Roving()
        self._looks = looks
        self._element = dom.by_id("hand")

    def clear(self) -> None:
        self._element.replaceChildren()
        self._element.removeAttribute("data-by-family")
        self.keys.reset([])
        self.ranks: list[str] = []
        self.open_family = ""  # the rank whose missing cards are on show, if they can be asked for
        self._buttons: dict[str, Element] = {}
        self._offered: dict[str, tuple[bool, bool, bool]] = {}
        self._drawn: dict[str, object] = {}
        self._held: tuple[list[str], list[str], list[str]] = ([], [], [])

    def hold(self, cards: list[str], fished: list[str], going: list[str]) -> None:
        """Shows the cards, marking those `fished`. Those `going` are opening sets, not buttons."""
        if (cards, fished, going) == self._held:
            return
        before, were_going = self._held[0], self._held[2]
        new = [card for card in cards if card not in before] if before else []
        held = [card[0] for card in cards]
        ranks = [rank for rank in RANKS if rank in held]
        stop = self.ranks[self.keys.index] if self.ranks else ""
        for rank in self.ranks:
            if rank not in ranks:
                self._buttons.pop(rank).remove()
                self._offered.pop(rank, None)
                self._drawn.pop(rank)
        if were_going:
            self._element.lastElementChild.remove()
        for place, rank in enumerate(ranks):
            alike = [card for card in cards if card[0] == rank]
            self._draw_rank(place, len(ranks), alike, new, fished)
        if going:
            dom.make("span", self._element, css="going").innerHTML = self._faces(going)
        self._held, self.ranks = (cards, fished, going), ranks
        index = ranks.index(stop) if stop in ranks else self.keys.index
        self.keys.reset([self._buttons[rank] for rank in ranks], index)
        count = max(len(ranks), 1)
        self._element.style.cssText = (
            f"--ranks:{count};--half:{-(-count // 2)};--third:{-(-count // 3)}"
        )

    def select(self, rank: str) -> None:
        self.keys.select(self.ranks.index(rank))

    def unfolds(self, rank: str) -> bool:
        """Whether a tap on this button only opens or closes a family. If so, it does that."""
        return False

    def point_at(self, rank: str) -> None:
        """Marks the card at which the teaching hand points."""
        for held, button in self._buttons.items():
            button.toggleAttribute("data-pointed", held == rank)

    def offer(self, can_ask: bool, chosen: str, hinted: str) -> None:
        for rank, button in self._buttons.items():
            state, before = (can_ask, rank == chosen, rank == hinted), self._offered.get(rank)
            self._offered[rank] = state
            if not before or before[0] != can_ask:
                dom.set_enabled(button, can_ask)
            if state[1:] != (before[1:] if before else (False, False)):
                dom.set_attribute(button, "aria-pressed", "true" if rank == chosen else None)
                button.toggleAttribute("data-hinted", rank == hinted)

    def _draw_rank(
        self, place: int, total: int, cards: list[str], new: list[str], fished: list[str]
    ) -> None:
        rank = cards[0][0]
        if rank not in self._buttons:
            button = self._buttons[rank] = document.createElement("button")
            button.setAttribute("data-rank", rank)
            self._element.insertBefore(button, self._element.children.item(place) or None)
        button, from_pond = self._buttons[rank], any(card in fished for card in cards)
        if self._drawn.get(rank) != (cards, from_pond):
            self._drawn[rank] = (cards, from_pond)
            button.innerHTML = self._faces(cards) + (art.icon("rod", "fished") if from_pond else "")
            dom.set_attribute(button, "data-count", str(len(cards)) if len(cards) > 1 else None)
            button.toggleAttribute("data-new", any(card in new for card in cards))
        dom.label(button, words.rank_label(cards, place + 1, total, self._looks.names))

    def _faces(self, cards: list[str]) -> str:
        return "".join([f'<span class="face">{self._looks.markup(card)}</span>' for card in cards])
