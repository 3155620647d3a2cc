"""Decks that are still being made. They outlast a closed sheet, a reload and a closed tab."""

from pairs_core.decks import frames
from pairs_core.decks import own as owns
from pairs_core.decks.draft_records import DRAFTS, as_row
from pairs_core.decks.items import AS_MADE, NO_LANGUAGES, as_side
from pairs_core.decks.library import BIN, Library
from pairs_core.decks.lists.found import Found
from pairs_core.decks.lists.lookup import Lookup
from pairs_core.decks.lists.reading import read_list
from pairs_core.decks.lists.sides import tidy_side
from pairs_core.decks.lists.writing import write_list
from pairs_core.play.world import World
from pairs_core.saves.store import Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container
    from typing import Any

    from pairs_core.shapes import Own, Side

    Data = dict[str, Any]

_LONGEST = 195_000  # characters; the page does not read back a stored value of over 200,000
_FILES = ("photo", "uncropped", "sound")


class DeckDraft:
    """A deck in the editor. `key` is that of the deck that it replaces, or "" for a new one.

    Its rows are the settled ones, and then those of the list in `text`. A row always has two sides,
    which may be empty. Besides its parts, a side may have the `uncropped` photo.

    The lines of a list that made no row are `left_over` when it is settled. They stay in `text`,
    and are not read again until they are changed.
    """

    name: str
    settled: "list[list[Side]]"

    def __init__(self, key: str = "", base: "Own | None" = None) -> None:
        self.key, self.base = key, base  # the deck as it was when the draft began
        self.text, self._headed = "", ["", ""]  # the languages that its heading names
        self.left_over = ""
        self.answers: dict[str, str] = {}
        self.suggestions: dict[tuple[str, ...], list[str]] = {}  # pictures, by a row's words
        self._start_from(base or {"name": "", "items": []})
        items = base["items"] if base else []
        words = [[side for side in item if isinstance(side, str)] for item in items]
        if items and words == items:
            text, answers = write_list(words)
            if [list(item) for item in read_list(text, answers).items] == words:
                self.settled, self.text, self.answers = [], text, answers
        self.read()

    def read(self, found: Found | None = None) -> None:
        """Call this after changing `text` or `answers`, with their reading if it is at hand."""
        if self.text != self.left_over:
            self.left_over = ""
        self.found = found or read_list(self.text if self.has_a_list else "", self.answers)
        self._items = _not_among(self.settled, self.found.items)
        self._listed = [_row_of_words(item) for item in self._items]
        self.repeated = len(self.found.items) - len(self._items)  # as they are among the settled
        # A side follows the heading, unless the player has given it another language.
        for side, (old, new) in enumerate(zip(self._headed, self.found.languages)):
            if new != old and self.languages[side] in ("", old):
                self.languages[side] = new
        self._headed = self.found.languages

    @property
    def rows(self) -> "list[list[Side]]":
        return self.settled + self._listed

    @property
    def has_a_list(self) -> bool:
        return self.text != self.left_over

    @property
    def pairs(self) -> int:
        """How many rows are not empty."""
        filled = [row for row in self.settled if any(row[0].values()) or any(row[1].values())]
        return len(filled) + len(self._listed)

    def settle(self) -> None:
        """Turns the list into settled rows. Call this before changing any row."""
        if self.has_a_list:
            self.name = self.name or self.found.title
            lines = self.text.split("\n")
            self.left_over = "\n".join(
                [lines[n - 1] for n in self.found.left_out if lines[n - 1 :]]
            )
            self.settled, self.text, self.answers = self.rows, self.left_over, {}
            self._headed = ["", ""]
            self.read()

    @property
    def files(self) -> list[str]:
        return _files_in(self.settled)

    def take_out(self, files: list[str]) -> None:
        for side in [side for row in self.settled for side in row]:
            for name in [name for name in _FILES if side.get(name) in files]:
                del side[name]

    def row_without_a_first_side(self) -> int:
        """Returns the number of the first row that has only its second side, or 0."""
        for number, (first, second) in enumerate(self.settled, 1):
            if owns.stored_side(second) and not owns.stored_side(first):
                return number
        return 0

    def as_own(self, usual_name: str = "") -> "Own":
        """The deck as it stands, without its empty rows. It has not been checked."""
        items = [item for item in map(as_item, self.settled) if item]
        items += [list(item) for item in self._items]
        name = tidy_side(self.name) or self.found.title or usual_name
        own = frames.with_frame({"name": name, "items": items}, self.frame)
        return owns.with_looks(own, self.sides, self.languages)

    def copy(self) -> "DeckDraft":
        copy = _from_data(self.to_data(), self.key, self.found)
        copy.suggestions = self.suggestions
        return copy

    def changed_by_both(self, stored: "Own") -> list[str]:
        """The words that are in two new rows: one of this draft's, and one of the stored deck's."""
        mine, before = self.as_own()["items"], self.base["items"] if self.base else []
        ours, theirs = [
            {as_side(side).get("word", "") for item in items if item not in known for side in item}
            for items, known in ((mine, before + stored["items"]), (stored["items"], before + mine))
        ]
        return sorted(ours & theirs - {""})

    def catch_up(self, stored: "Own | None") -> bool:
        """Takes in what another tab has saved since the draft began. Returns whether it had."""
        if not (stored and self.base) or _essence(stored) == _essence(self.base):
            return False
        mine, before, theirs = self.as_own(), self.base["items"], stored["items"]
        items = [item for item in mine["items"] if item in theirs or item not in before]
        items += [item for item in theirs if item not in before and item not in items]
        name, sides, languages, frame = [
            other if ours == old else ours
            for ours, old, other in zip(_essence(mine)[:4], _essence(self.base), _essence(stored))
        ]
        own: Own = {"name": name, "items": items, "frame": frame}
        self._start_from(owns.with_looks(own, sides, languages))
        self.base, self.text, self.answers, self._headed = stored, self.left_over, {}, ["", ""]
        self.read()
        return True

    def to_data(self) -> "Data":
        data: Data = {"deck": self.key, "base": self.base, "name": self.name}
        rows = [[dict(side) for side in row] for row in self.settled]
        looks = {"sides": list(self.sides), "languages": list(self.languages), "frame": self.frame}
        listed = {"answers": self.answers, "text": self.text, "left_over": bool(self.left_over)}
        return data | looks | listed | {"rows": rows}

    def _start_from(self, own: "Own") -> None:
        self.name, self.frame = own["name"], list(own.get("frame", []))
        self.settled = [as_row(item) for item in own["items"]]
        self.sides, self.languages = [list(each) for each in owns.looks_of(own)]


def as_item(row: "list[Side]") -> "list[Any]":
    return [side for side in map(owns.stored_side, row) if side]


def _row_of_words(item: tuple[str, ...]) -> "list[Side]":
    return [{"word": item[0]}, {"word": item[1]} if len(item) == 2 else {}]


def _not_among(rows: "list[list[Side]]", items: list[tuple[str, ...]]) -> list[tuple[str, ...]]:
    if not (rows and items):
        return items
    known = Lookup()
    for row in rows:
        known.add("\n".join([side["word"] for side in row if side.get("word")]), 1)
    return [item for item in items if not known.get("\n".join(item))]


def _length_as_json(value: object) -> int:
    """Writing it out to find this could take MicroPython a minute."""
    if isinstance(value, str):
        escaped = sum([value.count(letter) for letter in '"\\\n\t'])
        doubled = value.encode("utf-8", "surrogatepass").count(b"\xf0")  # as emoji are in UTF-16
        return len(value) + escaped + doubled + 3
    if isinstance(value, dict):
        return sum([len(key) + 3 + _length_as_json(part) for key, part in value.items()]) + 3
    return sum(map(_length_as_json, value)) + 3 if isinstance(value, list) else 12


def _essence(own: "Own") -> "list[Any]":
    sides, languages = owns.looks_of(own)
    return [own["name"], sides, languages, own.get("frame", []), own["items"]]


def _files_in(rows: "list[list[Side]]") -> list[str]:
    return [side[name] for row in rows for side in row for name in _FILES if name in side]


_THIS_TABS = Record("drafting:", str)  # by deck, the ending of the key of this tab's draft


class Drafts:
    """Each opening of the editor stores its draft under a new key, so tabs never share one."""

    def __init__(self, world: World) -> None:
        self._world, self._store, self._library = world, world.store, Library(world)
        self.ending, self.is_too_long = "", False

    def decks(self) -> set[str]:
        """The keys of the decks that have a draft, with "" for a new deck."""
        return {self._owner(data) for _, data in self._all()}

    def can_carry_on(self, key: str, in_use: "Container[str]") -> bool:
        """Whether `take` would find a draft."""
        return bool(self._within_reach(key, in_use))

    def files(self) -> list[str]:
        return [file for _, data in self._all() for file in _files_in(data["rows"])]

    def take(self, key: str, in_use: "Container[str]" = ()) -> tuple[DeckDraft, bool]:
        """Returns this tab's draft of a deck, or else the latest, and whether there was one.

        The drafts with the endings `in_use` are open in other tabs, and are left to them.
        """
        self.ending, self.is_too_long = str(self._world.random_seed()), False
        for ending, data in self._within_reach(key, in_use):
            draft = _from_data(data, key)
            if self.put(draft):
                self._store.remove(DRAFTS.member(ending))
            else:  # there is no room for a copy
                self.drop()
                self.ending = ending
            return draft, True
        return DeckDraft(key, self._library.find(key) if key else None), False

    def put(self, draft: DeckDraft) -> bool:
        """Sets `is_too_long` if that is why the draft could not be stored."""
        self._world.tab.write(_THIS_TABS.member(draft.key), self.ending)
        data = dict(draft.to_data(), time=self._world.now().time)
        self.is_too_long = _length_as_json(data) > _LONGEST
        return not self.is_too_long and self._store.write(DRAFTS.member(self.ending), data)

    @property
    def is_stored(self) -> bool:
        """Whether the draft that was taken last is in storage. Another tab may have taken it."""
        return self._store.read(DRAFTS.member(self.ending)) is not None

    def drop(self) -> None:
        """Drops the draft that was taken last."""
        self._store.remove(DRAFTS.member(self.ending))

    def _all(self) -> "list[tuple[str, Data]]":
        found = [(end, self._store.read(DRAFTS.member(end))) for end in self._store.endings(DRAFTS)]
        return [(end, data) for _, end, data in sorted([(d["time"], e, d) for e, d in found if d])]

    def _within_reach(self, key: str, in_use: "Container[str]") -> "list[tuple[str, Data]]":
        mine = self._world.tab.read(_THIS_TABS.member(key))
        drafts = [(ending, data) for ending, data in self._all() if self._owner(data) == key]
        free = [each for each in drafts if each[0] not in in_use]
        return [each for each in drafts if each[0] == mine] + free[::-1]

    def _owner(self, data: "Data") -> str:
        """The draft of a deck that is gone for good counts as a new deck's."""
        key, stores = str(data["deck"]), (self._store, self._world.tab)
        is_binned = any(store.holds(BIN.member(key)) for store in stores)
        return key if is_binned or self._library.find(key) else ""


def _from_data(data: "Data", key: str, found: Found | None = None) -> DeckDraft:
    draft = DeckDraft(key)
    draft.base = data["base"] if key else None
    draft.name, draft.text, draft.answers = data["name"], data["text"], dict(data["answers"])
    draft.left_over = draft.text if data.get("left_over") else ""
    draft.frame = list(data["frame"])
    draft.settled = [as_row(row) for row in data["rows"]]
    draft.read(found)
    draft.sides = list(data.get("sides", AS_MADE))
    draft.languages = list(data.get("languages", NO_LANGUAGES))
    return draft
