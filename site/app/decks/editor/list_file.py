"""Opens a list from a file. Where that can be read in several ways, the player chooses."""

from app.browser import dom
from app.browser.host import callback, host
from app.decks.editor.desk import Desk
from app.sheets.choices import add_entries
from pairs_core.decks.lists import MAX_TEXT, is_other_file, is_text
from pairs_core.decks.lists.rows import MAX_LINES
from pairs_core.decks.lists.separators import BLANK
from pairs_core.decks.lists.sides import use_normalize_of
from pairs_core.language import current
from pairs_core.text import editor as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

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
# A draft's answer with this key is the warning about its file, so that a reload does not lose it.
_WARNING = "file"


class ListFile:
    """`fill` shows the draft afresh."""

    def __init__(self, desk: Desk, fill: "Callable[[], None]") -> None:
        self._desk, self._fill, self._ways = desk, fill, dom.by_id("list-reading")
        self._name = self._warning = self._as_utf8 = ""
        self._is_new, self._draft = False, desk.draft
        self._on_file, self._on_text = callback(self._begin), callback(self._take)
        self._on_utf8 = callback(self._check)
        use_normalize_of(host.normalize)
        self.actions: Actions = {"list-file": self._open, "list-reading": lambda _: self._read()}

    def draw(self) -> None:
        is_waiting = self._is_new and self._warning  # its first reading was not text
        warning = self._warning if is_waiting else self._desk.draft.answers.get(_WARNING, "")
        dom.show("list-file-note", warning in words.ABOUT_A_FILE)
        dom.put("list-file-warning", words.ABOUT_A_FILE.get(warning, ""))
        self._ways.hidden = not (self._warning and self._draft is self._desk.draft)

    def _open(self, field: "Element") -> None:
        if field.files.length:
            self._desk.finish_typing()
            self._draft = self._desk.draft
            host.takeList(field, self._on_file)

    def _begin(self, name: str, kind: str, sheets: str) -> None:
        if kind in ("large", "unreadable") or (kind == "workbook" and not sheets):
            refusal = {"large": words.list_too_large, "workbook": words.list_is_empty}
            dom.put("editor-note", refusal.get(kind, words.list_not_opened)(name))
            return
        self._name, self._is_new, self._as_utf8 = name, True, ""
        if kind == "workbook":
            names = [[str(number), sheet] for number, sheet in enumerate(sheets.split("\n"))]
            self._offer("sheets" if names[1:] else "", names, "0")
        else:
            host.readList("utf-8", MAX_TEXT + 1, self._on_utf8)

    def _check(self, text: str, is_utf8: bool) -> None:
        if is_utf8 and "\0" not in text:
            self._warning = ""
            self._take(text, is_utf8)
        else:
            self._as_utf8 = text if "\0" not in text else ""
            self._offer("encoding", words.ENCODINGS, _USUAL.get(current(), "windows-1252"))

    def _offer(self, warning: str, ways: list[list[str]], first: str) -> None:
        self._warning = warning
        self._ways.replaceChildren()
        add_entries(self._ways, ways)
        self._ways.value = first
        self._read()

    def _read(self) -> None:
        host.readList(self._ways.value, MAX_TEXT + 1, self._on_text)

    def _take(self, text: str, _is_utf8: bool) -> None:
        desk = self._desk
        if desk.draft is not self._draft:  # the editor has moved on to another deck
            return
        if self._is_new and text and text == self._as_utf8:  # it has a byte order mark
            self._warning = ""
        problem = self._problem_with(text)
        if not problem:
            desk.finish_typing()
            before = desk.draft.copy()
            self._put(text)
            desk.offer_undo(before if before.text else None)
        self.draw()
        dom.put("editor-note", problem)

    def _problem_with(self, text: str) -> str:
        if not is_text(text):
            if is_other_file(text) or self._warning != "encoding":
                self._warning = ""
            return words.list_not_opened(self._name)
        lines = text.rstrip(BLANK + "\r")
        if len(text) > MAX_TEXT or max(lines.count("\n"), lines.count("\r")) >= MAX_LINES:
            self._warning = self._warning if self._warning == "sheets" else ""
            return words.list_too_large(self._name)
        return "" if lines else words.list_is_empty(self._name)

    def _put(self, text: str) -> None:
        draft = self._desk.draft
        if self._is_new:  # what was typed becomes rows, as the file may have another layout
            draft.settle()
        self._is_new = False
        draft.text = text.replace("\r\n", "\n").replace("\r", "\n")  # as the field will have it
        draft.answers = {_WARNING: self._warning} if self._warning else {}
        draft.read()
        if not (draft.name or draft.found.title):
            draft.name = self._name.rpartition(".")[0] or self._name
        self._fill()
        self._desk.edited()
