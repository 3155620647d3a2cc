"""All that a player has stored, as one JSON file.

The long tasks are generators. After each record they yield how far they are, from 0 to 1, so that
a page can pause. They hold one value at a time, because MicroPython slows as its memory fills.
"""

import json

from pairs_core.decks.library import DECKS, Intake
from pairs_core.decks.own import files_in
from pairs_core.errors import BadData, InvalidOption, is_int
from pairs_core.games import CATCH_UP, GAMES, RESULTS
from pairs_core.language import pgettext
from pairs_core.learn.course import COURSES
from pairs_core.learn.homework import HANDED_IN
from pairs_core.people.joining import joined
from pairs_core.play.languages import CHOSEN_LANGUAGE
from pairs_core.play.results import wins_of
from pairs_core.play.settings import SETTINGS
from pairs_core.play.world import World
from pairs_core.saves.copies import PILES
from pairs_core.saves.people import OF_GUESTS, PEOPLE
from pairs_core.saves.store import VERSION, NewerData, Record, Store
from pairs_core.text.decks import NO_DECK_IN_FILE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

_FORMAT = "pairs-backup"
_LONGEST_NAME = 80

# A backup has these records, and the decks and saved games. The rest belong to one browser.
_MERGED = SETTINGS.records + [CHOSEN_LANGUAGE] + list(OF_GUESTS.values()) + [COURSES, HANDED_IN]
_PORTABLE = {DECKS.name: DECKS, PEOPLE.name: PEOPLE}
for _game in GAMES:
    _copies, _old = _game.copies, _game.copies.first_release
    _MERGED += _game.setup.records + RESULTS[_game]
    _MERGED += [wins_of(_game), _game.own_deck, _copies.forgotten]
    _PORTABLE.update({r.name: r for r in _MERGED + [_old.game, _old.shelf]})
    _PORTABLE.update({r.name: r for r in _copies.piles.values()})
_FAMILIES = [record for name, record in _PORTABLE.items() if name.endswith(":")]


def portable_records(endings: "Callable[[Record], list[str]]") -> "Iterator[Record]":
    """The records that go in a backup, in order of name. `endings` names a family's members."""
    for _, kind in sorted(_PORTABLE.items()):
        yield from [kind.member(end) for end in endings(kind)] if kind in _FAMILIES else [kind]


def backup_pieces(store: Store, only: Record | None = None) -> "Iterator[tuple[float, str, str]]":
    """The file's text, each piece with the ids of its files. The last brace is left to add."""
    yield 0, f'{{\n  "format": "{_FORMAT}",\n  "version": {VERSION},\n  "records": {{', ""
    written: set[str] = set()
    for again in (0, 1):  # a game that is played meanwhile may move to another pile's key
        records = [only] if only else list(portable_records(store.endings))
        for place, record in enumerate(records):
            value = None if record.name in written else store.read(record)
            if value is not None:
                name = (",\n    " if written else "\n    ") + json.dumps(record.name) + ": "
                part = again or place / len(records)
                written.add(record.name)
                store.release(record)
                yield part, name + record.text(value), " ".join(files_in(value))
    yield 1, "\n  }", ""


def records_in(backup: object) -> dict[str, object]:
    """Checks the format and version of a parsed file. Returns its records, still unchecked."""
    if not isinstance(backup, dict) or backup.get("format") != _FORMAT:
        raise BadData(pgettext("bad file", "it is not a backup from this site"))
    if is_int(backup.get("version"), VERSION + 1, 10**9):
        raise NewerData(pgettext("bad file", "it was made by a newer version of this site"))
    records = backup.get("records")
    if not is_int(backup.get("version"), 1, VERSION) or not isinstance(records, dict):
        raise BadData(pgettext("bad file", "its version or its records are missing"))
    return records


class Restore:
    """One backup on its way into storage. `read` changes nothing, and `merge` comes after it."""

    def __init__(self, only_decks: bool = False) -> None:
        self._only_decks = only_decks
        self.damaged = 0  # how many values were left out
        self.decks: list[str] = []  # the ids of the decks that it brought
        self.files: set[str] = set()  # the photos and recordings that its values need
        self.missing = 0  # how many of those the browser lacks
        self.refused: list[str] = []  # for each deck that could not be kept, the reason
        self.left_out: list[str] = []  # the names of people for whom the list had no room
        # By the name of a record or a family: the time, name and place of each that is in the file.
        self._listed: dict[str, list[tuple[int, str, int]]] = {name: [] for name in _PORTABLE}

    def read(self, count: int, fetch: "Callable[[int, bool], Any]") -> "Iterator[float]":
        """Lists the records, and ignores unknown names. Raises BadData if the file is unusable.

        `fetch` gives the name and wrapped value at a place in the file. Unless it is asked for the
        whole, it may leave out all but the version and the value's `time`. Its third answer may say
        that storage has the same value already, which spares restoring it.
        """
        self._fetch, self._done, is_usable = fetch, 0, False
        for place in range(count):
            name, wrapped, is_stored = fetch(place, not is_usable)
            for kind in [_PORTABLE[name]] if name in _PORTABLE else _FAMILIES:
                if name.startswith(kind.name) and (kind is DECKS or not self._only_decks):
                    if not is_usable or _field(wrapped, "version") != kind.version:
                        is_usable = _checked(kind, name, wrapped) is not None or is_usable
                    time = _field(_field(wrapped, "value"), "time")
                    order = time if type(time) is int else 0
                    if self._only_decks or not (is_stored and is_usable):
                        self._listed[kind.name].append((order, name, place))
            yield place / count
        if not is_usable and any(self._listed.values()):
            raise BadData(pgettext("bad file", "all of its values are damaged"))
        if not is_usable and self._only_decks:
            raise BadData(NO_DECK_IN_FILE)

    def values(self, kind: Record) -> "Iterator[Any]":
        """Each usable value of a record or a family, as (the ending of its name, the value)."""
        for _, name, place in self._listed[kind.name]:
            value = _checked(kind, name, self._fetch(place, True)[1])
            self._done += 1
            self.damaged += value is None
            self.files.update(files_in(value))
            yield from [] if value is None else [(name[len(kind.name) :], value)]

    def merge(self, world: World) -> "Iterator[float]":
        total = 1 + sum([len(listed) for listed in self._listed.values()])
        return (self._done / total for _ in self._steps(world))

    def _steps(self, world: World) -> "Iterator[object]":
        library, store = Intake(world), world.store
        self._listed[DECKS.name].sort()
        for key in store.endings(DECKS) if self._listed[DECKS.name] else []:
            yield library.find(key)  # reading them all in one step would freeze the page
        for key, own in self.values(DECKS):
            yield None
            try:
                self.decks.append(library.take_in(own, key))
            except BadData:
                self.damaged += 1
            except InvalidOption as error:
                self.refused.append(str(error))
            yield None
        for _, theirs in self.values(PEOPLE):
            everyone, self.left_out = joined(store.read(PEOPLE) or [], theirs)
            store.write(PEOPLE, everyone)
            yield None
        for kind in _MERGED:
            for ending, value in self.values(kind):
                store.merge(kind.member(ending), value)
                store.release(kind.member(ending))
                yield None
        # The keeper never takes a game backwards, and leaves the one on the table in place.
        for game in [] if self._only_decks else GAMES:
            keeper, old = game.keeper(world), game.copies.first_release
            for pile in PILES:
                entries = (entry for _, entry in self.values(game.copies.piles[pile]))
                yield from keeper.adopting(entries, pile)
            shelved = [saved for _, shelf in self.values(old.shelf) for saved in shelf]
            keeper.adopt(*([saved for _, saved in self.values(old.game)] + shelved))
            yield from CATCH_UP[game](world) if game in CATCH_UP else ()


def _checked(kind: Record, name: str, wrapped: object) -> object:
    """The usable value, or None if it is damaged."""
    try:
        return kind.unwrap(wrapped) if len(name) <= _LONGEST_NAME and min(name) >= " " else None
    except NewerData:
        raise
    except ValueError:
        return None


def _field(value: object, name: str) -> object:
    return value.get(name) if isinstance(value, dict) else None
