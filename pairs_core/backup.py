"""All that a player has stored, as one JSON file.

The long tasks are generators. After each record they yield how far they are, from 0 to 1, so that
a page can pause to paint and to answer the player.
"""

import json

from pairs_core.decks.library import DECKS, Intake
from pairs_core.errors import BadData, InvalidOption, is_int
from pairs_core.games import GAMES, RESULTS
from pairs_core.language import pgettext
from pairs_core.photos import photos_of
from pairs_core.play.languages import CHOSEN_LANGUAGE
from pairs_core.play.results import wins_of
from pairs_core.play.settings import SETTINGS
from pairs_core.play.world import World
from pairs_core.saves.copies import PILES
from pairs_core.saves.people import GUEST_AVATARS, PEOPLE
from pairs_core.saves.store import VERSION, NewerData, Record, Store
from pairs_core.text.decks import NO_DECK_IN_FILE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from typing import Any

_FORMAT = "pairs-backup"
_LONGEST_NAME = 80

# A backup has these records, and the decks and saved games. The rest belong to one browser.
_MERGED = SETTINGS.records + [CHOSEN_LANGUAGE, PEOPLE, GUEST_AVATARS]
_PORTABLE = {DECKS.name: DECKS}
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
    """The file's text, each piece with the ids of its photos. The last brace is left to add."""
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
                yield part, name + record.text(value), " ".join(photos_of(value))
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
        self.refused: list[str] = []  # for each deck that could not be kept, the reason
        # The usable values with their records, by the name of the record or of its family.
        self.found: dict[str, list[tuple[Record, Any]]] = {name: [] for name in _PORTABLE}

    def read(self, records: "Iterable[tuple[str, object]]", count: int) -> "Iterator[float]":
        """Checks the records, and ignores unknown names. Raises BadData if the file is unusable."""
        for place, (name, wrapped) in enumerate(records):
            family = [kind for kind in _FAMILIES if name.startswith(kind.name)]
            for kind in [_PORTABLE[name]] if name in _PORTABLE else family:
                try:
                    if len(name) > _LONGEST_NAME or min(name) < " ":
                        raise BadData("that cannot be a key")
                    record = kind.member(name[len(kind.name) :])
                    self.found[kind.name].append((record, kind.unwrap(wrapped)))
                except NewerData:
                    raise
                except ValueError:
                    self.damaged += 1
            yield place / count
        if self.damaged and not any(self.found.values()):
            raise BadData(pgettext("bad file", "all of its values are damaged"))
        if self._only_decks and not self.found[DECKS.name]:
            raise BadData(NO_DECK_IN_FILE)

    def merge(self, world: World) -> "Iterator[float]":
        total, done = 1 + sum([len(found) for found in self.found.values()]), 0
        for stage in [self._decks] if self._only_decks else [self._decks, self._others]:
            for count in stage(world):  # how many of the backup's records that step dealt with
                done += count
                yield done / total

    def _decks(self, world: World) -> "Iterator[int]":
        library, decks = Intake(world), self.found[DECKS.name]
        for key in world.store.endings(DECKS) if decks else []:
            library.find(key)  # reading them all in one step would freeze the page
            yield 0
        for record, own in sorted(decks, key=lambda deck: (deck[1]["time"], deck[0].name)):
            try:
                self.decks.append(library.take_in(own, record.name[len(DECKS.name) :]))
            except BadData:
                self.damaged += 1
            except InvalidOption as error:
                self.refused.append(str(error))
            yield 1

    def _others(self, world: World) -> "Iterator[int]":
        for record, value in [found for kind in _MERGED for found in self.found[kind.name]]:
            if world.store.read(record) != value or not world.store.keeping:
                world.store.merge(record, value)
            yield 1
        # The keeper never takes a game backwards, and leaves the one on the table in place.
        for game in GAMES:
            keeper, old = game.keeper(world), game.copies.first_release
            for pile in PILES:
                for _, entry in self.found[game.copies.piles[pile].name]:
                    keeper.adopt(entry["game"], pile, entry["time"], trim=False)
                    yield 1
                keeper.trim(pile)
                yield 0
            shelved = [saved for _, shelf in self.found[old.shelf.name] for saved in shelf]
            keeper.adopt_all([saved for _, saved in self.found[old.game.name]] + shelved)
