"""The grid of Pairs cards. They are updated in place, so focus and animation survive."""

from app import art, dom
from pairs_core.pairs import COLUMNS
from pairs_core.table import Sitting
from pairs_core.text import pairs as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pairs_core.pairs.table import Face

_FACE_DOWN = ("down", "", -1)


class Board:
    def __init__(self) -> None:
        self.cards = dom.Roving(COLUMNS)
        self._grid = dom.by_id("grid")
        self.cards.reset(dom.find_all(self._grid, "[data-card]"))
        self._drawn: list[Face | None] = [_FACE_DOWN] * len(self.cards.items)

    def take_early_taps(self) -> list[int]:
        """The positions tapped while Python was loading, in order."""
        taps = []
        for card in dom.find_all(self._grid, "[data-early]"):
            taps.append((card.getAttribute("data-early"), self.cards.items.index(card)))
            card.removeAttribute("data-early")
        return [position for _, position in sorted(taps)]

    def lay(self, count: int, sitting: Sitting, names: list[str]) -> None:
        self._sitting, self._names = sitting, names
        if count == len(self._drawn):
            self._drawn = [face if face == _FACE_DOWN else None for face in self._drawn]
            return
        # New elements, as cards that moved to make room would count as a layout shift.
        row = self._grid.firstElementChild
        self._grid.replaceChildren()
        for _ in range(count // COLUMNS):
            self._grid.append(row.cloneNode(True))
        dom.by_id("table").setAttribute("data-rows", str(count // COLUMNS))
        self.cards.reset(dom.find_all(self._grid, "[data-card]"))
        self._drawn = [None] * count

    def draw(self, faces: "list[Face]") -> None:
        """Besides the table's states, a face may be "partner": face up and pointed out."""
        for position, face in enumerate(faces):
            if face != self._drawn[position]:
                self._drawn[position] = face
                self._draw_card(position, face)

    def _draw_card(self, position: int, face: "Face") -> None:
        state, card, seat = face
        button, note, place = self.cards.items[position], "", None
        is_partner = state == "partner"
        if is_partner:
            state, note = "up", words.PARTNER
        elif seat >= 0 and len(self._names) > 1:
            place, note = self._sitting.place(seat), words.matched_by(self._names[seat])
        button.firstElementChild.innerHTML = art.face(card) if card else ""
        dom.set_attribute(button, "data-tag", note if is_partner else None)
        dom.set_attribute(button, "data-number", None if place is None else str(place + 1))
        button.setAttribute("data-card", state)
        button.setAttribute("aria-label", words.card_label(position, state, card, note))
        dom.set_attribute(button, "data-player", None if place is None else str(place))
