"""The grid of Pairs cards. They are updated in place, so focus and animation survive."""

from app.browser import dom
from app.browser.roving import Roving
from app.shell.drawing import art
from app.shell.drawing.looks import Looks
from pairs_core.pairs.places import cells_of, rows_of
from pairs_core.play.session import Session
from pairs_core.text import pairs as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Element
    from pairs_core.pairs.table import Shown

FACE_DOWN = ("down", "", -1)


class Board:
    def __init__(self, looks: Looks) -> None:
        self._grid = dom.by_id("grid")
        columns = self._grid.firstElementChild.childElementCount  # as boot.js painted it
        self._looks, self.naming = looks, words.Naming(looks.names, columns)
        self._early: list[tuple[str, tuple[int, int], int]] = []
        self.cards = Roving(columns)
        self.cards.reset(dom.find_all(self._grid, "[data-card]"))
        self.naming.cells = self.cards.cells = cells_of(len(self.cards.items), columns)
        self._drawn: list[Shown | None] = [FACE_DOWN] * len(self.cards.items)

    def early_taps(self) -> "list[Element]":
        """The cards tapped while the page was loading, in order, if the grid is as it was then."""
        self._note_early_taps()
        taps, self._early = sorted(self._early), []
        return [self.cards.items[place] for _, shape, place in taps if shape == self._shape()]

    def _shape(self) -> tuple[int, int]:
        return len(self.cards.items), self.cards.columns

    def _note_early_taps(self) -> None:
        for card in dom.find_all(self._grid, "[data-early]"):
            order = card.getAttribute("data-early")
            self._early.append((order, self._shape(), self.cards.items.index(card)))
            card.removeAttribute("data-early")

    def lay(self, session: Session, columns: int, is_turned: bool) -> None:
        """Lays the session's cards in rows of `columns`. If `is_turned`, rows show as columns."""
        self._names, self._colours, self._avatars = session.names, session.colours, session.avatars
        self._labels: dict[tuple[int, str, str], str] = {}  # by position, state and card
        count, self._is_open = len(session.table.game.cards), session.table.is_open
        if (count, columns) == self._shape() and is_turned == self.cards.is_turned:
            self._drawn = [face if face == FACE_DOWN else None for face in self._drawn]
            return
        if (count, columns) != self._shape():
            self._build(count, columns)
        self.naming.columns = self.cards.columns = columns
        self.naming.cells = self.cards.cells = cells_of(count, columns)
        self.naming.is_turned = self.cards.is_turned = is_turned
        self._drawn = [None] * count
        across = rows_of(count, columns) if is_turned else columns
        dom.by_id("table").style.cssText = f"--rows:{rows_of(count, across)};--columns:{across}"
        dom.flag("grid", "data-turned", is_turned)
        # A turned grid's rows are not those on the screen, so only the labels give a card's place.
        dom.mark("grid", "role", "toolbar" if is_turned else "grid")
        for selector, role in ((":scope > *", "row"), (":scope > * > *", "gridcell")):
            for part in dom.find_all(self._grid, selector):
                part.setAttribute("role", "none" if is_turned else role)

    def label(self, is_on: bool) -> None:
        """Writes each card's place on it, as "B2", for a class to call out."""
        if is_on or self.naming.has_labels:
            self.naming.has_labels, self._drawn = is_on, [None] * len(self._drawn)
            for position, card in enumerate(self.cards.items):
                dom.set_attribute(
                    card, "data-place", self.naming.place(position) if is_on else None
                )

    def _build(self, count: int, columns: int) -> None:
        # New elements, as cards that moved to make room would count as a layout shift.
        self._note_early_taps()
        row = self._grid.firstElementChild.cloneNode(False)
        for _ in range(columns):
            row.append(self.cards.items[0].parentElement.cloneNode(True))
        self._grid.replaceChildren()
        for _ in range(rows_of(count, columns)):
            self._grid.append(row.cloneNode(True))
        cells = cells_of(count, columns)
        for cell, card in enumerate(dom.find_all(self._grid, "[data-card]")):
            if cell not in cells:
                card.remove()
        self.cards.reset(dom.find_all(self._grid, "[data-card]"))

    def prepare(self, cards: list[str]) -> None:
        """Works out every card's markup and labels now, so that no later tap has to."""
        if self._labels:
            return
        for position, card in enumerate(cards):
            self._looks.markup(card)
            for key in (position, "up", card), (position, "matched", card), (position, "down", ""):
                self._labels[key] = words.label_of_card(key[0], key[1], key[2], "", self.naming)

    def draw(self, faces: "list[Shown]") -> None:
        for position, face in enumerate(faces):
            before = self._drawn[position]
            if face != before:
                self._drawn[position] = None  # in case of a fault half-way
                self._draw_card(position, face, before)
                self._drawn[position] = face

    def _draw_card(self, position: int, face: "Shown", before: "Shown | None") -> None:
        state, card, seat = face
        button, note, colour = self.cards.items[position], "", None
        if state == "pointed":
            note = words.POINTED
        elif state == "up" and self._is_open:
            note = words.CHOSEN
        elif seat >= 0 and len(self._names) > 1:
            colour, note = str(self._colours[seat]), words.matched_by(self._names[seat])
        if not before or card != before[1]:
            button.firstElementChild.innerHTML = self._looks.markup(card) if card else ""
        if not before or (seat != before[2] and len(self._names) > 1):
            dom.set_attribute(button, "data-colour", colour)
            if button.childElementCount > 1:
                button.lastElementChild.remove()
            if colour:
                dom.make("span", button, css="token").innerHTML = art.token(self._avatars[seat])
        if not before or "pointed" in (state, before[0]):
            button.toggleAttribute("data-pointed", state == "pointed")
        button.setAttribute("data-card", "down" if state == "pointed" else state)
        label = "" if note else self._labels.get((position, state, card))
        dom.label(button, label or words.label_of_card(position, state, card, note, self.naming))
