"""The editor's rows. Each side has its card, which is a button, and a box for its word.

Under them are any pictures that have been suggested for the row.
"""

from app.browser import dom
from app.browser.dom import escaped
from app.browser.host import listen
from app.decks.faces import RULER, markup
from app.shelf.editor.desk import Desk
from app.shelf.editor.pictures import Pictures
from pairs_core.decks.deck import Face
from pairs_core.decks.layout import SHORT, Text
from pairs_core.decks.lists.limits import MAX_PAIRS, MAX_SIDE
from pairs_core.decks.proposing import suggestions_for
from pairs_core.text import editor as words
from pairs_core.text import unmarked
from pairs_core.text.decks import too_many_pairs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Actions, Element, Event
    from pairs_core.shapes import Side

_AT_FIRST, _AT_A_TIME = 12, 24  # rows; more are drawn as the player scrolls


class Rows:
    """Rows are updated in place, so that the focus stays in the box where somebody is typing."""

    def __init__(self, desk: Desk, pictures: Pictures) -> None:
        self._desk, self._pictures, self._list = desk, pictures, dom.by_id("rows")
        self.clear()
        listen(self._list, "input", self._on_input)
        listen(dom.by_id("editor"), "scroll", lambda _: self._on_scroll())
        self.actions: Actions = {
            "add-row": lambda _: self._add(),
            "remove-row": lambda button: self._remove(int(button.value)),
            "take-suggestion": self._take_suggestion,
            "more-rows": lambda _: self._show_more(True),
        }

    def clear(self) -> None:
        self._list.replaceChildren()
        self._most = _AT_FIRST
        self._drawn: list[object] = []  # what each row on the page was drawn from

    def draw(self) -> None:
        draft = self._desk.draft
        rows = draft.rows[: self._most]
        while len(self._drawn) > len(rows):
            self._drawn.pop()
            self._list.lastElementChild.remove()
        for place, row in enumerate(rows):
            if place == len(self._drawn):
                self._drawn.append(None)
                self._list.insertAdjacentHTML("beforeend", _empty_row(place))
            suggested = suggestions_for(draft, row)
            state = [dict(side) for side in row], draft.sides + draft.languages, suggested
            if state != self._drawn[place]:
                self._drawn[place] = state
                self._draw_row(place, row, state)
                self._draw_suggestions(place, row, suggested, state)
        dom.show("more-rows", len(draft.rows) > len(rows))
        unseen = [
            side.get("word", "") for row in draft.rows[self._most : MAX_PAIRS] for side in row
        ]
        dom.put("rows-note", words.SOME_TOO_SMALL if any(map(_is_too_long, unseen)) else "")

    def focus(self, place: int, number: int) -> None:
        """Puts the focus on one side of a row, which may be beyond those that have been drawn."""
        self._most = max(self._most, place + 1)
        self.draw()
        for card in dom.find_all(self._list, f'[data-side="{place} {number}"] button'):
            card.focus()

    def _draw_row(self, place: int, row: "list[Side]", state: object) -> None:
        element, faces = self._list.children.item(place), self._desk.faces(place + 1, row)
        parts = dom.find_all(element, "div")
        for number, (side, part, face) in enumerate(zip(row, parts, faces)):
            card, box, warning = dom.find_all(part, ":scope > *")
            name, where = (
                unmarked(face.name) if face else "",
                words.side_of_row(place + 1, number + 1),
            )
            card.setAttribute("aria-label", words.change_card(where, name))
            card.toggleAttribute("data-recorded", bool(face and face.recording))
            dom.set_attribute(box, "lang", self._desk.draft.languages[number] or None)
            if box.value != side.get("word", ""):
                box.value = side.get("word", "")
            is_written = face and (face.kind == "word" or face.is_captioned)
            is_small = face and is_written and _is_too_long(face.words)
            warning.textContent = words.TOO_SMALL if is_small else ""
        shown = [face for face in faces if face]

        def draw_cards() -> None:
            if self._drawn[place : place + 1] == [state]:
                for part, drawn in zip(parts, markup(shown) or ["", ""]):
                    part.querySelector(".face").innerHTML = drawn

        self._desk.loader.load(shown, draw_cards)

    def _draw_suggestions(
        self, place: int, row: "list[Side]", suggested: list[str], state: object
    ) -> None:
        strip = self._list.children.item(place).querySelector(".found")
        faces = [Face("picture", picture) for picture in suggested]

        def draw() -> None:
            if self._drawn[place : place + 1] != [state]:
                return
            chosen, buttons = (
                [side.get("picture", "") for side in row],
                dom.find_all(strip, "button"),
            )
            if [button.value for button in buttons] == suggested:  # one of them may have the focus
                for button in buttons:
                    button.setAttribute(
                        "aria-pressed", "true" if button.value in chosen else "false"
                    )
            else:
                label = f'<span aria-hidden="true">{escaped(words.SUGGESTIONS)}</span>'
                strip.innerHTML = label + self._pictures.buttons(faces, "take-suggestion", chosen)

        self._desk.loader.load(faces, draw)

    def _take_suggestion(self, button: "Element") -> None:
        place = int(button.parentElement.getAttribute("data-suggested"))
        self._pictures.take_suggestion(place, button.value)

    def _on_input(self, event: "Event") -> None:
        box, typed = event.target, event.target.value
        place, number = place_of(box)
        if self._desk.draft.has_a_list:
            self._desk.settle()
        for row in self._desk.draft.rows[place : place + 1]:
            row[number]["word"] = typed
        if box.value != typed:  # settling the list has drawn the rows again
            box.value = typed
        self._desk.typed()

    def _add(self) -> None:
        rows = self._desk.draft.rows
        if len(rows) >= MAX_PAIRS:
            dom.put("editor-note", too_many_pairs(MAX_PAIRS))
        else:
            self._desk.settle()
            self._desk.draft.settled.append([{}, {}])
            self._most = MAX_PAIRS
            self._desk.edited()
            self._list.lastElementChild.querySelector("input").focus()

    def _remove(self, place: int) -> None:
        self._desk.settle()
        before = self._desk.draft.copy()
        del self._desk.draft.settled[place : place + 1]
        self._desk.edited()
        self._desk.offer_undo(before)
        if place >= len(self._drawn):  # the last row has gone, with the button that was pressed
            dom.by_id("add-row").focus()

    def _on_scroll(self) -> None:
        sheet = dom.by_id("editor")
        if (
            dom.is_shown(self._list)
            and sheet.scrollTop + 2 * sheet.clientHeight > sheet.scrollHeight
        ):
            self._show_more(False)

    def _show_more(self, takes_focus: bool) -> None:
        first = len(self._drawn)
        if first < len(self._desk.draft.rows):
            self._most = first + _AT_A_TIME
            self.draw()
            if takes_focus:
                self._list.children.item(first).querySelector("button").focus()


def place_of(element: "Element") -> tuple[int, int]:
    """The row and the side, counted from 0, of a card or a box."""
    place, number = element.parentElement.getAttribute("data-side").split()
    return int(place), int(number)


def _empty_row(place: int) -> str:
    sides = [
        f'<div data-side="{place} {number}"><button data-do="edit-side"><span class="face"></span>'
        f'</button><input type="text" maxlength="{MAX_SIDE}" dir="auto" autocapitalize="off" '
        f'spellcheck="false" aria-label="{escaped(words.side_of_row(place + 1, number + 1))}" '
        f'placeholder="{escaped(words.SAME) * number}"><small></small></div>'
        for number in (0, 1)
    ]
    label = escaped(words.remove_row(place + 1))
    remove = f'<button class="close" data-do="remove-row" value="{place}" aria-label="{label}">'
    group = f'role="group" aria-label="{escaped(words.suggestions_for_row(place + 1))}"'
    suggestions = f'<p class="found" data-suggested="{place}" {group}></p>'
    return f"<li data-row>{''.join(sides)}{remove}</button>{suggestions}</li>"


def _is_too_long(text: str) -> bool:
    return len(text) > SHORT and Text(text, False, RULER).is_too_long
