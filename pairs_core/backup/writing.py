"""Writes a backup a piece at a time, because MicroPython slows as its memory fills."""

import json

from pairs_core.backup.contents import FORMAT, records_to_back_up
from pairs_core.decks.own import files_in
from pairs_core.saves.store import VERSION, Record, Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def backup_pieces(store: Store, only: Record | None = None) -> "Iterator[tuple[float, str, str]]":
    """Yields how far it is from 0 to 1, the next piece of text, and the ids of that piece's files.

    The last brace is left to add, after the files.
    """
    yield 0, f'{{\n  "format": "{FORMAT}",\n  "version": {VERSION},\n  "records": {{', ""
    written: set[str] = set()
    for is_second_look in (False, True):  # a game that is played meanwhile may change its pile
        records = [only] if only else records_to_back_up(store)
        for place, record in enumerate(records):
            value = None if record.name in written else store.read(record)
            if value is not None:
                name = (",\n    " if written else "\n    ") + json.dumps(record.name) + ": "
                part = 1 if is_second_look else place / len(records)
                written.add(record.name)
                store.release(record)
                yield part, name + record.text(value), " ".join(files_in(value))
    yield 1, "\n  }", ""
