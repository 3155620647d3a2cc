"""Adds what a backup holds to what is here.

The long tasks are generators. After each record they yield how far they are, from 0 to 1, so that
a page can pause. They hold one value at a time, because MicroPython slows as its memory fills.
"""

from pairs_core.backup.contents import FORMAT, KINDS, MERGED
from pairs_core.backup.moving import Moves
from pairs_core.decks import arrivals, identity
from pairs_core.decks.library import DECKS, Library
from pairs_core.decks.own import files_in
from pairs_core.errors import BadData, InvalidOption, is_int
from pairs_core.games import GAMES
from pairs_core.language import pgettext
from pairs_core.learn import subjects
from pairs_core.people.joining import joined
from pairs_core.play.world import World
from pairs_core.saves.copies import PILES
from pairs_core.saves.formats import has_old_rounds, is_retired
from pairs_core.saves.people import PEOPLE
from pairs_core.saves.store import VERSION, NewerData, Record
from pairs_core.text.decks import NO_DECK_IN_FILE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from pairs_core.shapes import Known

_LONGEST_NAME = 120
_OF_OLD_DECKS = "deck:"


def records_in(backup: object) -> dict[str, object]:
    """Checks the format and version of a parsed file. Returns its records, still unchecked."""
    if not isinstance(backup, dict) or backup.get("format") != FORMAT:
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
        self.decks: list[str] = []  # the keys of the decks that it brought
        self.outdated: list[str] = []  # the names of those that are here in a later revision
        self._moves = Moves()
        self.files: set[str] = set()  # the photos and recordings that its values need
        self.missing = 0  # how many of those the browser lacks
        self.refused: list[str] = []  # for each deck that could not be kept, the reason
        self.left_out: list[str] = []  # the names of people for whom the list had no room
        # By the name of a record or a family: the time, name and place of each that is in the file.
        self._listed: dict[str, list[tuple[int, str, int]]] = {}
        self._spared: dict[str, list[tuple[int, str, int]]] = {}  # those that storage has already
        self._is_old = False

    def read(self, count: int, fetch: "Callable[[int, bool], Any]") -> "Iterator[float]":
        """Lists the records, and ignores unknown names. Raises BadData if the file is unusable.

        `fetch` gives the name and wrapped value at a place in the file. Unless it is asked for the
        whole, it may leave out all but the version and the value's `time`. Its third answer may say
        that storage has the same value already, which spares restoring it.
        """
        self._fetch, self._done, is_usable = fetch, 0, False
        for place in range(count):
            name, wrapped, is_stored = fetch(place, not is_usable)
            kind = self._kind_of(name)
            if kind:
                if not is_usable or _field(wrapped, "version") != kind.version:
                    is_usable = _checked(kind, name, wrapped) is not None or is_usable
                time = _field(_field(wrapped, "value"), "time")
                order = time if type(time) is int else 0
                is_spared = is_stored and is_usable and not self._only_decks
                listed = self._spared if is_spared else self._listed
                listed.setdefault(kind.name, []).append((order, name, place))
            yield place / count
        if not is_usable and self._listed:
            raise BadData(pgettext("bad file", "all of its values are damaged"))
        if not is_usable and self._only_decks:
            raise BadData(NO_DECK_IN_FILE)

    def values(self, kind: Record) -> "Iterator[Any]":
        """Each usable value of a record or a family, as (the ending of its name, the value)."""
        for _, name, place in self._listed.get(kind.name, []):
            value = _checked(kind, name, self._fetch(place, True)[1])
            self._done += 1
            if value is None:
                self.damaged += 1
            else:
                self.files.update(files_in(value))
                yield name[len(kind.name) :], value

    def merge(self, world: World) -> "Iterator[float]":
        total = 1 + sum([len(listed) for listed in self._listed.values()])
        for steps in (self._add_decks, self._add_people, self._merge_records, self._add_games):
            for _ in steps(world):
                yield min(self._done / total, 1)
        if self.decks:
            subjects.hand_down(world)
        if self._is_old or has_old_rounds(world.store):
            for _ in _migrations().convert_backup(world, self._moved_values):
                yield min(self._done / total, 1)

    def _moved_values(self, kind: Record) -> "Iterator[tuple[str, Any]]":
        for ending, value in self.values(kind):
            yield self._moves.ending(kind, ending), value

    def _kind_of(self, name: str) -> Record | None:
        kinds = [DECKS] if self._only_decks else KINDS
        if name.startswith(_OF_OLD_DECKS):
            kinds = [_migrations().OLD_DECKS]
        elif is_retired(name) and not self._only_decks:
            self._is_old, kinds = True, _migrations().RETIRED
        for kind in kinds:
            if kind.covers(name):
                return kind
        return None

    def _add_decks(self, world: World) -> "Iterator[object]":
        library = Library(world)
        is_old = _OF_OLD_DECKS in self._listed
        apart = {name[len(DECKS.name) :] for _, name, _ in self._spared.get(DECKS.name, [])}
        for kind in [_migrations().OLD_DECKS, DECKS] if is_old else [DECKS]:
            self._listed.get(kind.name, []).sort()
            for key, deck in self.values(kind):
                yield None
                # An old file does not say who made its decks. A backup's count as made here.
                is_mine = deck.get("mine") is True if kind is DECKS else not self._only_decks
                try:
                    here = self._take_in(library, key, deck, is_mine, apart)
                except BadData:
                    self.damaged += 1
                except InvalidOption as error:
                    self.refused.append(str(error))
                else:
                    self.decks.append(here)
                    apart.add(here)
                    self._moves.note(key, here)
                    world.store.release(DECKS.member(here))
                yield None

    def _take_in(
        self, library: Library, key: str, deck: "Known", is_mine: bool, apart: set[str]
    ) -> str:
        ours = library.stored(key)
        if ours and arrivals.is_the_same(ours, deck) and (ours.get("mine") or not is_mine):
            return key  # this spares tidying it, which is slow
        deck = identity.tidied(deck)
        key = arrivals.take_in(library, deck | {"mine": is_mine}, key, apart)
        ours = library.stored(key)
        if ours and ours["revision"] > deck["revision"]:
            self.outdated.append(ours["name"])
        return key

    def _add_people(self, world: World) -> "Iterator[object]":
        for _, theirs in self.values(PEOPLE):
            everyone, self.left_out = joined(world.store.read(PEOPLE) or [], theirs)
            world.store.write(PEOPLE, everyone)
            yield None

    def _merge_records(self, world: World) -> "Iterator[object]":
        for kind in MERGED:
            self._list_the_moved(kind)
            for ending, value in self._moved_values(kind):
                record = kind.member(ending)
                world.store.merge(record, self._moves.value(kind, value))
                world.store.release(record)
                yield None

    def _list_the_moved(self, kind: Record) -> None:
        """What storage has under a deck's key in the file is still needed under its key here."""
        for each in self._spared.get(kind.name, []):
            ending = each[1][len(kind.name) :]
            if self._moves.ending(kind, ending) != ending:
                self._listed.setdefault(kind.name, []).append(each)

    def _add_games(self, world: World) -> "Iterator[object]":
        """The keeper never takes a game backwards, and leaves the one on the table in place."""
        for game in GAMES:
            keeper = game.saves.keeper(world)
            for pile in PILES:
                family = game.saves.copies.piles[pile]
                for _, entry in self.values(family):
                    keeper.adopt(entry | {"game": self._moves.game(entry["game"])}, pile)
                    yield None
                if family.name in self._listed:
                    keeper.trim(pile)


def _migrations() -> "Any":
    """They are loaded only for a file from an earlier release."""
    from pairs_core import migrations

    return migrations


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
