"""Making a deck from a list of words, with its cards shown as the list is typed."""

from app.browser import dom
from app.browser.dom import escaped
from app.browser.host import Timer, callback, host, listen
from app.decks.editors.drafts import Drafts
from pairs_core.decks import read_list, write_list
from pairs_core.decks.lists import MAX_PAIRS, MAX_SIDE, MAX_TEXT, tidy_side
from pairs_core.saves.store import Store
from pairs_core.text import decks as words
from pairs_core.text import pair_count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from app.browser.dom import Actions, Element
    from pairs_core.decks.lists.found import Found, Question
    from pairs_core.decks.own import Own

    # Saves a deck, given the id of any deck that it replaces. Returns why it failed, or "".
    Save = Callable[[Own, str | None], str]

_A_PAUSE_IN_TYPING = 250  # milliseconds
_MOST_NOTES = 30


class WordEditor:
    def __init__(self, save: "Save", tab: Store) -> None:
        self._save, self._drafts = save, Drafts(tab, "words")
        self._key: str | None = None
        self._own: Own | None = None
        self._answers: dict[str, str] = {}
        self._name, self._list = dom.by_id("words-name"), dom.by_id("words-list")
        self._timer = Timer(self._edited)
        self._on_file = callback(self._file_was_read)
        listen(dom.by_id("words"), "input", lambda _: self._timer.start(_A_PAUSE_IN_TYPING))
        self.actions: Actions = {
            "new-words": lambda _: self.open(None, None),
            "words-file": self._read_file,
            "answer": self._answer,
            "discard-words": lambda _: self._discard(),
            "save-words": lambda _: self._done(),
        }

    def open(self, key: str | None, own: "Own | None") -> None:
        if self._timer.is_running:
            self._edited()
        self._key, self._own = key, own
        self._fill(self._drafts.get(key))
        dom.open_over("words")

    def forget(self) -> None:
        self._own = None
        self._fill(None)

    def _fill(self, draft: "dict[str, Any] | None") -> None:
        dom.show("discard-words", draft is not None)
        if draft is None:
            own = self._own or {"name": "", "items": []}
            text, answers = write_list([tuple(item) for item in own["items"]])
            draft = {"name": own["name"], "text": text, "answers": answers}
        self._name.value, self._list.value = draft["name"], draft["text"]
        self._answers = dict(draft["answers"])
        self._preview()

    def _discard(self) -> None:
        self._drafts.drop(self._key)
        self._list.focus()
        self._fill(None)

    def _edited(self) -> "Found":
        draft = {"name": self._name.value, "text": self._text(), "answers": dict(self._answers)}
        self._drafts.put(self._key, draft)
        return self._preview()

    def _text(self) -> str:
        return str(self._list.value) if self._list.textLength <= MAX_TEXT else ""

    def _read_file(self, field: "Element") -> None:
        if field.files.length:
            host.readList(field, self._list, self._on_file)

    def _file_was_read(self, name: str, is_text: bool) -> None:
        found = self._edited()
        if not is_text:
            dom.put("words-note", words.list_not_opened(name))
        elif not (self._name.value or found.title):
            self._name.value = name.rpartition(".")[0] or name

    def _answer(self, radio: "Element") -> None:
        self._answers[radio.getAttribute("data-key")] = radio.value
        self._edited()

    def _preview(self) -> "Found":
        self._timer.stop()
        found = read_list(self._text(), self._answers)
        too_much = self._list.textLength > MAX_TEXT
        dom.put("words-note", words.LIST_TOO_LONG if too_much else "")
        dom.put("words-count", pair_count(len(found.items)) if found.items else "")
        self._name.placeholder = found.title or words.MY_WORDS
        self._draw_notes(found)
        cards = dom.by_id("words-cards")
        cards.replaceChildren()
        for start in range(0, len(found.items), 50):
            pairs = [
                (escaped(item[0]), escaped(item[-1])) for item in found.items[start : start + 50]
            ]
            rows = [f"<li><bdi>{first}</bdi><bdi>{second}</bdi></li>" for first, second in pairs]
            cards.insertAdjacentHTML("beforeend", "".join(rows))
        return found

    def _draw_notes(self, found: "Found") -> None:
        asked = [(question.line, question.cause) for question in found.questions]
        notes: list[tuple[int, int, str, Question | None]]
        notes = [(q.line, n, q.cause, q) for n, q in enumerate(found.questions)]
        notes += [
            (p[0], -1 - n, p[1], None) for n, p in enumerate(found.problems) if p not in asked
        ]
        holder = dom.by_id("words-notes")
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

    def _done(self) -> None:
        found = self._edited()
        name = tidy_side(self._name.value) or found.title[:MAX_SIDE] or words.MY_WORDS
        own = {"name": name, "items": [list(item) for item in found.items]}
        problem = words.too_many_pairs(MAX_PAIRS) if found.too_long else self._save(own, self._key)
        if problem:
            dom.put("words-note", problem)
        else:
            self._drafts.drop(self._key)
            self.forget()
