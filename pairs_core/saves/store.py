"""Versioned values in a key-value store that may be blocked, full, damaged or shared."""

import json

from pairs_core.errors import BadData, is_int
from pairs_core.language import pgettext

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

    def keys(self, prefix: str, word: str = "") -> list[str]:
        """The keys that start with the prefix, and whose text has the word in it."""
        return [key for key, text in self.texts.items() if key.startswith(prefix) and word in text]

    def parse(self, text: str) -> object:
        """The value in JSON text, or ValueError. The site overrides this to use the browser."""
        return json.loads(text)

    def version(self, key: str) -> object:
        """The version of a key's value. The site overrides this, so as not to fetch the value."""
        try:
            wrapped = self.parse(self.get(key) or "null")
        except ValueError:
            return None
        return wrapped.get("version") if isinstance(wrapped, dict) else None


class Record:
    """One stored value.

    `clean` returns the usable part of a value, or raises ValueError if there is none. `merge`
    joins this browser's value with one from elsewhere. A name that ends with a colon stands for
    a family of such values, each under a key of its own.
    """

    def __init__(
        self,
        name: str,
        clean: "Callable[[Any], Any]",
        merge: "Callable[[Any, Any], Any]" = lambda ours, theirs: ours,
        version: int = VERSION,
    ) -> None:
        self.name = name
        self.key = PREFIX + name
        self.is_family = name.endswith(":")
        self.clean = clean
        self.merge = merge
        self.version = version

    def covers(self, name: str) -> bool:
        """Whether this is the record of that name, or its family."""
        return name.startswith(self.name) if self.is_family else name == self.name

    def member(self, ending: object) -> "Record":
        return Record(f"{self.name}{ending}", self.clean, self.merge, self.version)

    def unwrap(self, wrapped: object) -> "Any":
        if not isinstance(wrapped, dict) or not is_int(wrapped.get("version"), 1, 10**9):
            raise BadData("it has no version")
        if wrapped["version"] > self.version:
            raise NewerData(pgettext("bad file", "it was made by a newer version of this site"))
        return self.clean(wrapped.get("value"))

    def text(self, value: object) -> str:
        return json.dumps(wrap(value, self.version), separators=(",", ":"))


def wrap(value: object, version: int = VERSION) -> dict[str, object]:
    return {"version": version, "value": value}


class Store:
    """Reads go to the backend every time, so that another tab's writes are seen."""

    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._parsed: dict[str, tuple[str, Any, bool]] = {}  # text, value, from a later release
        self._unsaved: dict[str, tuple[str, Any]] = {}  # text and value of each write that failed
        self._added: dict[str, tuple[Record, Any]] = {}

    @property
    def keeping(self) -> bool:
        """Whether all that was written will outlast the visit."""
        return not self._unsaved

    def unstored(self) -> dict[str, str]:
        """The text, by key, that only this visit's memory holds."""
        texts = dict(self._backend.texts)
        texts.update({key: text for key, (text, _) in self._unsaved.items()})
        return texts

    def read(self, record: Record) -> "Any":
        """The value, or None if it is missing or unusable. Do not change it in place."""
        stored = self._load(record)[0]
        if record.key not in self._unsaved:
            return stored
        unsaved = self._unsaved[record.key][1]
        return _merged(record, unsaved, stored) if record.key in self._added else unsaved

    def read_merged(self, records: list[Record]) -> "Any":
        """The values of several records of one kind, as one."""
        value = None
        for record in records:
            value = _merged(record, value, self.read(record))
        return value

    def holds(self, record: Record) -> bool:
        """Whether there is a value that will outlast the visit."""
        return self._backend.get(record.key) is not None

    def has_saved(self, record: Record) -> bool:
        """Whether storage took the last write of this record, if there was one."""
        return record.key not in self._unsaved

    def names(self) -> list[str]:
        """The name of every record that storage holds."""
        return [key[len(PREFIX) :] for key in self._backend.keys(PREFIX)]

    def version_of(self, name: str) -> object:
        return self._backend.version(PREFIX + name)

    def endings(self, family: Record) -> list[str]:
        """The part of each member's key after the family's, for those stored or in memory."""
        return sorted(self.mentioning(family, ""))

    def mentioning(self, family: Record, word: str) -> list[str]:
        """The endings, in no order, of the members that may have this word. None is parsed."""
        keys = self._backend.keys(family.key, word)
        keys += [key for key, (text, _) in self._unsaved.items() if word in text]
        return list({key[len(family.key) :] for key in keys if key.startswith(family.key)})

    def members(self, family: Record) -> list[Record]:
        return [family.member(ending) for ending in self.endings(family)]

    def write(self, record: Record, value: object) -> bool:
        """Returns whether the value will outlast the visit."""
        text, is_newer = record.text(value), self._load(record)[1]
        if not is_newer and self._backend.set(record.key, text):
            self._parsed[record.key] = (text, value, False)
            self._unsaved.pop(record.key, None)
            return True
        self._unsaved[record.key] = (text, value)
        return False

    def try_to_write(self, record: Record, value: object) -> bool:
        """Changes nothing, not even for this visit, unless the value can be kept."""
        kept = self.write(record, value)
        if not kept:
            del self._unsaved[record.key]
        return kept

    def merge(self, record: Record, value: object) -> None:
        self.write(record, _merged(record, self.read(record), value))

    def add(self, record: Record, value: object) -> None:
        """Merges a result in, and remembers it in case another tab writes at the same moment."""
        self.merge(record, value)
        self._added[record.key] = (record, self.read(record))

    def changed_elsewhere(self, key: str) -> None:
        """Another tab wrote this key ("" for all). If that lost a result of ours, adds it again."""
        for added in [name for name in self._added if key in (name, "")]:
            record, ours = self._added[added]
            theirs = self._load(record)[0]
            if theirs is None:
                del self._added[added]  # erased on purpose
            elif record.merge(theirs, ours) != theirs:
                self.add(record, ours)

    def remove(self, record: Record) -> None:
        self._backend.remove(record.key)
        for known in (self._parsed, self._unsaved, self._added):
            known.pop(record.key, None)

    def release(self, record: Record) -> None:
        """Drops the cached copy of this value, to free its memory."""
        self._parsed.pop(record.key, None)

    def erase(self) -> None:
        """Removes every key of the site's, those of later releases too."""
        for key in self._backend.keys(PREFIX):
            self._backend.remove(key)
        self.forget()

    def forget(self) -> None:
        """Lets go of all that this visit has held in memory."""
        self._parsed, self._unsaved, self._added = {}, {}, {}

    def _load(self, record: Record) -> "tuple[Any, bool]":
        text = self._backend.get(record.key)
        if text is None:
            self._parsed.pop(record.key, None)
            return None, False
        known = self._parsed.get(record.key)
        if known is None or known[0] != text:
            value, is_newer = None, False
            try:
                value = record.unwrap(self._backend.parse(text))
            except ValueError as error:
                is_newer = isinstance(error, NewerData)
            known = self._parsed[record.key] = (text, value, is_newer)
        return known[1], known[2]


def _merged(record: Record, ours: object, theirs: object) -> object:
    if ours is None or theirs is None:
        return theirs if ours is None else ours
    return record.merge(ours, theirs)
