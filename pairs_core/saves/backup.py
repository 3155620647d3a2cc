"""All that a player has stored, as one JSON file."""

from pairs_core.errors import BadData, is_int
from pairs_core.saves import jsontext
from pairs_core.saves.records import DEVICE, GAME, SHELF, all_records
from pairs_core.saves.store import VERSION, NewerData, Record, Store, wrap

MAX_BYTES = 1_000_000
_FORMAT = "pairs-backup"


def make_backup(store: Store) -> str:
    lines = []
    for record in _portable_records():
        value = store.read(record)
        if value is not None:
            lines.append(f'    "{record.name}": {jsontext.dumps(wrap(value))}')
    head = f'  "format": "{_FORMAT}",\n  "version": {VERSION},\n'
    return "{\n" + head + '  "records": {\n' + ",\n".join(lines) + "\n  }\n}\n"


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise BadData("it is larger than 1 MB")


def restore_backup(store: Store, data: bytes) -> int:
    """Merges a backup into the store, and returns how many damaged values it left out.

    A file that cannot be used raises BadData, naming the cause, before anything is changed.
    """
    saved = _records_in(data)
    values, damaged = [], 0
    for record in _portable_records():
        if record.name in saved:
            try:
                values.append((record, record.unwrap(saved[record.name])))
            except NewerData:
                raise
            except ValueError:
                damaged += 1
    if damaged and not values:
        raise BadData("all of its values are damaged")
    shelves = {GAME[name]: SHELF[name] for name in GAME}
    for record, value in values:
        if record in shelves:  # never in place of the game on the table
            store.merge(shelves[record], shelves[record].clean([value]))
        else:
            store.merge(record, value)
    return damaged


def erase(store: Store) -> None:
    for record in all_records():
        store.remove(record)


def _portable_records() -> list[Record]:
    return [record for record in all_records() if record is not DEVICE]


def _records_in(data: bytes) -> dict[str, object]:
    check_size(len(data))
    data = _as_utf8(data).strip()
    if not data:
        raise BadData("it is empty")
    if data[0] not in b"{[":
        raise BadData("it is not a JSON file")
    backup = jsontext.loads(data)
    if not isinstance(backup, dict) or backup.get("format") != _FORMAT:
        raise BadData("it is not a backup from this site")
    if is_int(backup.get("version"), VERSION + 1, 10**9):
        raise NewerData("it was made by a newer version of this site")
    records = backup.get("records")
    if not is_int(backup.get("version"), 1, VERSION) or not isinstance(records, dict):
        raise BadData("its version or its records are missing")
    return records


def _as_utf8(data: bytes) -> bytes:
    """Editors may add a byte order mark, or save as UTF-16 with or without one."""
    if data[:2] in (b"\xff\xfe", b"\xfe\xff"):
        return _from_utf16(data, 2, data[0] == 0xFF)
    if data[:2].count(b"\0") == 1 and len(data) > 1:
        return _from_utf16(data, 0, data[1] == 0)
    return data[3:] if data.startswith(b"\xef\xbb\xbf") else data


def _from_utf16(data: bytes, start: int, little_endian: bool) -> bytes:
    """Outside ASCII a code unit becomes a JSON escape, which leaves surrogates to the reader."""
    if len(data) % 2:
        raise BadData("it ends too soon")
    low, high = (0, 1) if little_endian else (1, 0)
    text, escapes = bytearray(), 0
    for at in range(start, len(data), 2):
        unit = data[at + low] | data[at + high] << 8
        if unit < 0x80:
            text.append(unit)
        else:
            escapes += 1
            if escapes > jsontext.MAX_PIECES:
                raise BadData("it is not a backup from this site")
            text.extend(f"\\u{unit:04x}".encode())
    return bytes(text)
