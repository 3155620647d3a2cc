"""The list of words in the editor, with the controls, notes and questions about it."""

from app.browser import dom
from app.browser.host import host, listen
from app.sheets.choices import add_entries
from app.shelf.editor.desk import Desk
from pairs_core.decks.languages import CODES
from pairs_core.decks.lists.found import CONTROLS, SOURCE
from pairs_core.decks.lists.headings import use_language_names_of
from pairs_core.decks.lists.limits import MAX_TEXT
from pairs_core.decks.lists.markup import use_unescape_of
from pairs_core.decks.lists.reading import TOO_LONG, read_list
from pairs_core.play.languages import LANGUAGES
from pairs_core.text import editor as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Actions, Element, Event
    from pairs_core.decks.lists.found import Found, Question

_MOST_NOTES = 30


class ListField:
    def __init__(self, desk: Desk) -> None:
        self._desk, self._field = desk, dom.by_id("list-text")
        self._drawn: Found | None = None
        self._pasted = ""  # the kind of a paste that has replaced all of the text
        self._refused = -1  # the length of the last text that had too many rows
        _lend_the_browsers_knowledge()
        listen(self._field, "input", lambda _: desk.typed())
        listen(self._field, "paste", self._on_paste)
        self.actions: Actions = {"answer": self._answer}

    @property
    def is_too_long(self) -> bool:
        """If so, the draft still has the text from before."""
        return bool(self._field.textLength > MAX_TEXT or self._field.textLength == self._refused)

    def fill(self) -> None:
        self._field.value, self._refused = self._desk.draft.text, -1
        dom.by_id("list-controls").open = False

    def read(self) -> None:
        draft, pasted, self._pasted = self._desk.draft, self._pasted, ""
        self._refused = -1
        text = draft.text if self.is_too_long else "".join(list(host.piecesIn(self._field)))
        if text == draft.text and pasted != "cells":
            return
        answers = draft.answers if _is_an_edit(draft.text, text) else {}
        if pasted == "cells":
            answers = {SOURCE: "tsv"}
        found = read_list(text, answers)
        if found.too_long:
            self._refused = self._field.textLength
        else:
            draft.text, draft.answers = text, answers
            draft.read(found)

    def draw(self) -> None:
        draft = self._desk.draft
        if self.is_too_long:
            dom.put("editor-note", TOO_LONG)
        if self._drawn is not draft.found:
            self._drawn = draft.found
            _draw_controls(draft.found)
            _draw_notes(draft.found, draft.repeated, bool(draft.left_over))

    def _on_paste(self, event: "Event") -> None:
        field, kind = self._field, host.kindOfPaste(event, MAX_TEXT)
        if kind == "large":  # merely laying it out would stall the page
            event.preventDefault()
            dom.put("editor-note", TOO_LONG)
        elif field.selectionEnd - field.selectionStart == field.textLength:
            self._pasted = kind

    def _answer(self, field: "Element") -> None:
        self._desk.finish_typing()
        self._desk.draft.answers[field.getAttribute("data-key")] = field.value
        self._desk.draft.read()
        self._desk.edited()


def _lend_the_browsers_knowledge() -> None:
    """MicroPython has no tables of HTML's entities or of languages."""
    codes, locales = " ".join(CODES), " ".join([code for code, _name in LANGUAGES])
    use_unescape_of(host.unescape)
    use_language_names_of(lambda name: str(host.languageNamed(name, codes, locales)))


def _is_an_edit(before: str, after: str) -> bool:
    """Whether it is still the same list, so that the answers about it hold."""
    lines = before.strip("\n").split("\n")
    if len(lines) == 1:
        return bool(after) and (before[:3] == after[:3] or before[-3:] == after[-3:])
    kept = after.split("\n")
    return any(line and line in kept for line in (lines[0], lines[len(lines) // 2], lines[-1]))


def _draw_controls(found: "Found") -> None:
    dom.show("list-controls", bool(found.controls))
    if any(control.cause for control in found.controls.values()):
        dom.by_id("list-controls").open = True
    for kind in CONTROLS:
        select, control = dom.by_id("list-" + kind), found.controls.get(kind)
        select.parentElement.hidden = not control
        if control:
            select.replaceChildren()
            add_entries(select, [list(answer) for answer in control.answers])
            select.value = control.chosen
            select.setAttribute("data-key", control.key)
            dom.set_attribute(select, "data-doubted", "" if control.cause else None)


def _draw_notes(found: "Found", repeated: int, is_left_over: bool) -> None:
    questions = [each for each in found.questions if each not in found.controls.values()]
    asked = {(question.line, question.cause) for question in questions[: 2 * _MOST_NOTES]}
    problems = [problem for problem in found.problems[: 2 * _MOST_NOTES] if problem not in asked]
    notes: list[tuple[int, int, str, Question | None]]
    notes = [(q.line, n, q.cause, q) for n, q in enumerate(questions[:_MOST_NOTES])]
    notes += [(line, -1 - n, cause, None) for n, (line, cause) in enumerate(problems)]
    holder = dom.by_id("list-notes")
    focused = holder.querySelector(":focus")
    key = focused and focused.getAttribute("data-key")
    holder.replaceChildren()
    if is_left_over:
        dom.make("p", holder, words.LEFT_OVER)
    if repeated:
        dom.make("p", holder, words.already_in_the_deck(repeated))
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
    # A question that has no answer yet is among the problems too.
    count = len(found.problems) + len([each for each in questions if each.key in found.answers])
    if count > _MOST_NOTES:
        dom.make("p", holder, words.more_notes(count - _MOST_NOTES))
