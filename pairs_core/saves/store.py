"""Versioned values in a key-value store that may be blocked, full, damaged or shared."""

from pairs_core.errors import BadData, is_int
from pairs_core.saves import jsontext

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

PREFIX = "pairs:"
VERSION = 1


class NewerData(BadData):
    """A later release wrote this."""


class Backend:
    """Text by key. This one is a dict; the site's is localStorage."""

    def __init__(self) -> None:
        self.texts: dict[str, str] = {}

    def get(self, key: str) -> str | None:
        return self.texts.get(key)

    def set(self, key: str, text: str) -> bool:
        """Returns whether the text was kept."""
        self.texts[key] = text
        return True

    def remove(self, key: str) -> None:
        self.texts.pop(key, None)


class Record:
    """One stored value.

    `clean` returns the usable part of a value, or raises ValueError if there is none. `merge`
    joins this browser's value with one from elsewhere.
    """

    def __init__(
        self,
        name: str,
        clean: "Callable[[Any], Any]",
        merge: "Callable[[Any, Any], Any]" = lambda ours, theirs: ours,
    ) -> None:
        self.name = name
        self.key = PREFIX + name
        self.clean = clean
        self.merge = merge

    def unwrap(self, wrapped: object) -> "Any":
        if not isinstance(wrapped, dict) or not is_int(wrapped.get("version"), 1, 10**9):
            raise BadData("it has no version")
        if wrapped["version"] > VERSION:
            raise NewerData("it was made by a newer version of this site")
        return self.clean(wrapped.get("value"))


def wrap(value: object) -> dict[str, object]:
    return {"version": VERSION, "value": value}


class Store:
    """Reads go to the backend every time, so that another tab's writes are seen."""

    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._parsed: dict[str, tuple[str | None, Any, bool]] = {}  # text, value, is it newer
        self._unsaved: dict[str, Any] = {}  # what could not be written lasts for the visit
        self._added: dict[str, tuple[Record, Any]] = {}

    @property
    def keeping(self) -> bool:
        """Whether all that was written will outlast the visit."""
        return not self._unsaved

    def read(self, record: Record) -> "Any":
        """The value, or None if it is missing or unusable. Do not change it in place."""
        stored = self._load(record)[0]
        if record.key not in self._unsaved:
            return stored
        unsaved = self._unsaved[record.key]
        return _merged(record, unsaved, stored) if record.key in self._added else unsaved

    def write(self, record: Record, value: object) -> None:
        text = jsontext.dumps(wrap(value))
        is_newer = self._load(record)[1]
        if not is_newer and self._backend.set(record.key, text):
            self._parsed[record.key] = (text, value, False)
            self._unsaved.pop(record.key, None)
        else:
            self._unsaved[record.key] = value

    def merge(self, record: Record, value: object) -> None:
        self.write(record, _merged(record, self.read(record), value))

    def add(self, record: Record, value: object) -> None:
        """Merges a result in, and remembers it in case another tab writes at the same moment."""
        self.merge(record, value)
        self._added[record.key] = (record, self.read(record))

    def changed_elsewhere(self, key: str) -> None:
        """Another tab wrote this key ("" for all). If it missed our result, put that back."""
        for added in [name for name in self._added if key in (name, "")]:
            record, ours = self._added[added]
            theirs = self._load(record)[0]
            if theirs is None:
                del self._added[added]  # erased on purpose
            elif record.merge(theirs, ours) != theirs:
                self.add(record, ours)

    def remove(self, record: Record) -> None:
        self._backend.remove(record.key)
        self._unsaved.pop(record.key, None)
        self._added.pop(record.key, None)

    def _load(self, record: Record) -> "tuple[Any, bool]":
        text = self._backend.get(record.key)
        known = self._parsed.get(record.key)
        if known is None or known[0] != text:
            value, is_newer = None, False
            try:
                if text is not None:
                    value = record.unwrap(jsontext.loads(text.encode()))
            except ValueError as error:
                is_newer = isinstance(error, NewerData)
            known = self._parsed[record.key] = (text, value, is_newer)
        return known[1], known[2]


def _merged(record: Record, ours: object, theirs: object) -> object:
    if ours is None or theirs is None:
        return theirs if ours is None else ours
    return record.merge(ours, theirs)
