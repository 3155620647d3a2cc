"""The list of words that is typed, pasted or opened, with the notes and questions about it."""

from app.browser import dom
from app.browser.host import callback, host, listen
from app.decks.editor.desk import Desk
from pairs_core.decks.lists import MAX_TEXT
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
        self._on_file = callback(self._file_was_read)
        listen(self._field, "input", lambda _: desk.typed())
        self.actions: Actions = {"list-file": self._read_file, "answer": self._answer}

    def fill(self) -> None:
        self._field.value = self._desk.draft.text

    def read(self) -> None:
        """A text that is far too long leaves the draft as it was."""
        draft = self._desk.draft
        if self._field.textLength <= MAX_TEXT and self._field.value != draft.text:
            draft.text = self._field.value
            draft.read()

    def draw(self) -> None:
        if self._field.textLength > MAX_TEXT:
            dom.put("editor-note", words.LIST_TOO_LONG)
        if self._drawn is not self._desk.draft.found:
            self._drawn = self._desk.draft.found
            _draw_notes(self._drawn)

    def _read_file(self, field: "Element") -> None:
        if field.files.length:
            host.readList(field, self._field, self._on_file)

    def _file_was_read(self, name: str, is_text: bool) -> None:
        self.read()
        draft = self._desk.draft
        if is_text and not (dom.by_id("editor-name").value or draft.found.title):
            draft.name = dom.by_id("editor-name").value = name.rpartition(".")[0] or name
        self._desk.edited()
        if not is_text:
            dom.put("editor-note", words.list_not_opened(name))

    def _answer(self, radio: "Element") -> None:
        self._desk.draft.answers[radio.getAttribute("data-key")] = radio.value
        self._desk.draft.read()
        self._desk.edited()


def _draw_notes(found: "Found") -> None:
    asked = [(question.line, question.cause) for question in found.questions]
    notes: list[tuple[int, int, str, Question | None]]
    notes = [(q.line, n, q.cause, q) for n, q in enumerate(found.questions)]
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
