"""The list of words in the editor, with the controls, notes and questions about it."""

from app.browser import dom
from app.browser.host import listen
from app.decks.editor.desk import Desk
from app.sheets.choices import add_entries
from pairs_core.decks.lists import MAX_TEXT, rest_is_left_out
from pairs_core.decks.lists.found import CONTROLS
from pairs_core.text import editor as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Actions, Element
    from pairs_core.decks.lists.found import Found, Question

_MOST_NOTES = 30


class ListField:
    def __init__(self, desk: Desk) -> None:
        self._desk, self._field = desk, dom.by_id("list-text")
        self._drawn: Found | None = None
        listen(self._field, "input", lambda _: desk.typed())
        self.actions: Actions = {"answer": self._answer}

    def fill(self) -> None:
        self._field.value = self._desk.draft.text

    def read(self) -> None:
        """A text that is far too long leaves the draft as it was."""
        draft = self._desk.draft
        if self._field.textLength <= MAX_TEXT and self._field.value != draft.text:
            draft.text = self._field.value
            draft.answers = draft.answers if draft.text else {}
            draft.read()

    def draw(self) -> None:
        if self._field.textLength > MAX_TEXT:
            dom.put("editor-note", words.LIST_TOO_LONG)
        elif self._desk.draft.found.too_long:
            dom.put("editor-said", rest_is_left_out())
        elif self._drawn and self._drawn.too_long:
            dom.put("editor-said", "")
        if self._drawn is not self._desk.draft.found:
            self._drawn = self._desk.draft.found
            _draw_controls(self._drawn)
            _draw_notes(self._drawn)

    def _answer(self, field: "Element") -> None:
        self._desk.finish_typing()
        self._desk.draft.answers[field.getAttribute("data-key")] = field.value
        self._desk.draft.read()
        self._desk.edited()


def _draw_controls(found: "Found") -> None:
    dom.show("list-controls", bool(found.controls))
    for kind in CONTROLS:
        select, control = dom.by_id("list-" + kind), found.controls.get(kind)
        select.parentElement.hidden = not control
        if control:
            select.replaceChildren()
            add_entries(select, [list(answer) for answer in control.answers])
            select.value = control.chosen
            select.setAttribute("data-key", control.key)
            dom.set_attribute(select, "data-doubted", "" if control.cause else None)


def _draw_notes(found: "Found") -> None:
    questions = [each for each in found.questions if each not in found.controls.values()]
    asked = [(question.line, question.cause) for question in questions]
    notes: list[tuple[int, int, str, Question | None]]
    notes = [(q.line, n, q.cause, q) for n, q in enumerate(questions)]
    notes += [(p[0], -1 - n, p[1], None) for n, p in enumerate(found.problems) if p not in asked]
    holder = dom.by_id("list-notes")
    focused = holder.querySelector(":focus")
    key = focused and focused.getAttribute("data-key")
    holder.replaceChildren()
    for line, _, cause, question in sorted(notes, key=lambda note: note[:2])[:_MOST_NOTES]:
        if not question:
            dom.make("p", holder, words.on_line(line, cause))
            continue
        # Each question gets a form, so that its radio buttons are a separate group.
        group = dom.make("fieldset", dom.make("form", holder), css="choice")
        dom.make("legend", group, words.on_line(line, cause))
        for code, label in question.answers:
            radio = dom.make("input", dom.make("label", group, label))
            radio.type, radio.name, radio.value = "radio", "answer", code
            radio.setAttribute("data-key", question.key)
            radio.checked = code == question.chosen
            if code == question.chosen and question.key == key:
                radio.focus()
    if len(notes) > _MOST_NOTES:
        dom.make("p", holder, words.more_notes(len(notes) - _MOST_NOTES))
