"""Writes a backup a piece at a time, because MicroPython slows as its memory fills."""

import json

from pairs_core.backup.contents import FORMAT, records_to_back_up
from pairs_core.decks.identity import identified
from pairs_core.decks.library import DECKS, Library
from pairs_core.decks.own import files_in
from pairs_core.saves.store import VERSION, Record, Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    # Each is how far the file is from 0 to 1, its next piece of text, and the ids of that piece's
    # photos and recordings.
    Pieces = Iterator[tuple[float, str, str]]

_START = f'{{\n  "format": "{FORMAT}",\n  "version": {VERSION},\n  "records": {{'
_END = "\n  }"


def backup_pieces(store: Store) -> "Pieces":
    """The last brace is left to add, after the files."""
    yield 0, _START, ""
    written: set[str] = set()
    for is_second_look in (False, True):  # a game that is played meanwhile may change its pile
        records = records_to_back_up(store)
        for place, record in enumerate(records):
            value = None if record.name in written else store.read(record)
            if value is not None:
                part = 1 if is_second_look else place / len(records)
                store.release(record)
                yield part, _line(record, value, not written), " ".join(files_in(value))
                written.add(record.name)
    yield 1, _END, ""


def deck_file_pieces(library: Library, keys: list[str]) -> "Pieces":
    """A file of these decks, which says nothing of who made them or who has learnt them."""
    yield 0, _START, ""
    decks = [(key, library.find(key)) for key in keys]
    for place, (key, own) in enumerate([(key, own) for key, own in decks if own]):
        deck = identified(own, own["uid"], own["revision"], own["numbers"], own["next"])
        line = _line(DECKS.member(key), deck | {"time": len(keys) - place}, place == 0)
        yield place / len(keys), line, " ".join(files_in(deck))
    yield 1, _END, ""


def _line(record: Record, value: object, is_first: bool) -> str:
    start = "\n    " if is_first else ",\n    "
    return start + json.dumps(record.name) + ": " + record.text(value)
