"""Opens a list from a file. Where that can be read in several ways, the player chooses."""

from app.browser import dom
from app.browser.host import callback, host
from app.sheets.choices import add_entries
from app.shelf.editor.desk import Desk
from pairs_core.decks.lists.found import SOURCE
from pairs_core.decks.lists.limits import MAX_NAME, MAX_TEXT
from pairs_core.decks.lists.reading import is_other_file, is_text, read_list
from pairs_core.decks.lists.rows import BLANK
from pairs_core.language import current
from pairs_core.text import editor as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from app.browser.dom import Actions, Element

# What Excel saves plain CSV in, where the computer is in that language. Others use Windows-1252.
_USUAL = {
    "pl": "windows-1250",
    "uk": "windows-1251",
    "tr": "windows-1254",
    "ar": "windows-1256",
    "ja": "shift_jis",
    "zh": "gbk",
}
_SOURCES = {"csv": "csv", "tsv": "tsv", "tab": "tsv", "xlsx": "tsv", "xlsm": "tsv"}  # by ending
# A draft's answer with this key is the note about its file, so that a reload does not lose it.
_NOTE = "file"


class ListFile:
    """`fill` shows the draft afresh."""

    def __init__(self, desk: Desk, fill: "Callable[[], None]") -> None:
        self._desk, self._fill, self._ways = desk, fill, dom.by_id("list-reading")
        self._ways.setAttribute("translate", "no")  # it has the names of sheets and encodings
        self._name = self._note = self._text = ""
        self._answers: dict[str, str] = {}  # about that text, in case the file is opened again
        self._is_new, self._draft = False, desk.draft
        self._on_file, self._on_text = callback(self._begin), callback(self._take)
        self.actions: Actions = {"list-file": self.open, "list-reading": lambda _: self._read()}

    def open(self, field: "Element") -> None:
        if field.files.length:
            self._desk.finish_typing()
            if self._draft is not self._desk.draft:
                self._draft, self._name, self._note, self._text = self._desk.draft, "", "", ""
            dom.put("editor-said", words.OPENING_A_FILE)
            host.takeList(field, MAX_TEXT, self._on_file)

    def draw(self) -> None:
        has_file = bool(self._note) and self._draft is self._desk.draft
        is_waiting = has_file and self._is_new  # its first reading was refused
        note = self._note if is_waiting else self._desk.draft.answers.get(_NOTE, "")
        is_worth_saying = has_file or note == "encoding"
        dom.show("list-file-note", note in words.ABOUT_A_FILE and is_worth_saying)
        dom.put("list-file-warning", words.ABOUT_A_FILE.get(note, ""))
        dom.flag("list-file-note", "data-calm", note == "letters")
        self._ways.hidden = not has_file

    def _begin(self, name: str, kind: str, sheets: str) -> None:
        dom.put("editor-said", "")
        if kind in ("large", "unreadable") or (kind == "workbook" and not sheets):
            refusal = {"large": words.list_too_large, "workbook": words.list_is_empty}
            dom.put("editor-note", refusal.get(kind, words.list_not_opened)(name[:MAX_NAME]))
            return
        ways, first, note = words.ENCODINGS, "utf-8", "letters" if kind == "utf-8" else ""
        if kind == "workbook":
            ways = [[str(number), sheet] for number, sheet in enumerate(sheets.split("\n"))]
            first, note = "0", "sheets" if len(ways) > 1 else ""
        elif kind == "encoded":
            first, note = _USUAL.get(current(), "windows-1252"), "encoding"
        if (name, note) == (self._name, self._note) and self._ways.value in dict(ways):
            first = self._ways.value  # it is the same file again
        self._name, self._note, self._is_new = name, note, True
        self._ways.replaceChildren()
        add_entries(self._ways, ways)
        self._ways.value = first
        self._read()

    def _read(self) -> None:
        host.readList(self._ways.value, MAX_TEXT + 1, self._on_text)

    def _take(self, pieces: "Iterable[str]") -> None:
        if self._desk.draft is not self._draft:  # the editor has moved on to another deck
            return
        text = "".join(list(pieces))
        text = text.replace("\r\n", "\n").replace("\r", "\n")  # as the field will have it
        if not is_text(text):
            refusal = words.list_not_opened
        elif not text.strip(BLANK):
            refusal = words.list_is_empty
        elif not self._put(text):
            refusal = words.list_too_large
        else:
            return
        may_read_otherwise = self._note == "sheets" or not (is_text(text) or is_other_file(text))
        if self._is_new and not may_read_otherwise:
            self._note = ""
        self.draw()
        dom.put("editor-note", refusal(self._name[:MAX_NAME]))

    def _put(self, text: str) -> bool:
        """Returns False if the list is too long, and then changes nothing."""
        desk, draft = self._desk, self._desk.draft
        stem, _dot, ending = self._name.rpartition(".")
        answers = {SOURCE: _SOURCES.get(ending.lower(), "")}
        answers = (self._answers if text == self._text else answers) | {_NOTE: self._note}
        found = read_list(text, answers)
        if found.too_long:
            return False
        desk.finish_typing()
        before = draft.copy()
        if self._is_new and text != draft.text:  # the list so far may have another layout
            draft.settle()
        draft.text, draft.answers = text, answers
        draft.read(found)
        self._text, self._answers, self._is_new = text, answers, False
        if not (draft.name or found.title):
            draft.name = (stem or self._name)[:MAX_NAME]
        self._fill()
        desk.edited()
        desk.offer_undo(before if before.text and before.text != text else None)
        return True
