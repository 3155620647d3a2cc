"""The first release's records, and its way of backing up, restoring and erasing."""

from pairs_core import backup
from pairs_core.days import Moment
from pairs_core.errors import BadData
from pairs_core.games import GAMES
from pairs_core.gofish import records as gofish_records
from pairs_core.language import pgettext
from pairs_core.pairs import records as pairs_records
from pairs_core.play import settings
from pairs_core.play.world import DEVICE, World
from pairs_core.saves import jsontext
from pairs_core.saves.store import Backend, Record, Store
from pairs_core.text.backup import BAD_FILE

MAX_BYTES = 1_000_000
SETTINGS = settings.SETTINGS.record
SETTING_CHOICES = settings.SETTINGS.options.version_1
SETUP = {game.name: game.setup.record for game in GAMES}
GAME = {game.name: game.copies.first_release.game for game in GAMES}
SHELF = {game.name: game.copies.first_release.shelf for game in GAMES}


def all_records() -> list[Record]:
    """Those of the first release."""
    records = [SETTINGS, DEVICE, pairs_records.DAILY] + list(gofish_records.AGAINST.values())
    for group in (pairs_records.BEST, pairs_records.TURNS_AND_PAR, SETUP, GAME, SHELF):
        records.extend(group.values())
    return sorted(records, key=lambda record: record.name)


def make_backup(store: Store) -> str:
    return "".join([text for _, text, _files in backup.backup_pieces(store)]) + "\n}\n"


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise BadData(pgettext("bad file", "it is larger than 1 MB"))


def restore_backup(store: Store, data: bytes) -> int:
    check_size(len(data))
    data, restore = _as_utf8(data).strip(), backup.Restore()
    if not data or data[0] not in b"{[":
        raise BadData(BAD_FILE["other" if data else "empty"])
    records = sorted(backup.records_in(jsontext.loads(data)).items())
    list(restore.read(len(records), lambda place, _: records[place] + (False,)))
    list(restore.merge(World(store, Store(Backend()), lambda: 0, lambda: Moment(0, 0))))
    damaged = restore.damaged  # going through the values again would count them again
    for name, shelf in SHELF.items():
        last = [shelf.clean([game]) for _, game in restore.values(GAME[name])]
        for games in last + [games for _, games in restore.values(shelf)]:
            store.merge(shelf, games)
    return damaged


def erase(store: Store) -> None:
    for record in all_records():  # a backend need not be able to list its keys
        store.remove(record)
    store.erase()


def _as_utf8(data: bytes) -> bytes:
    """Editors may add a byte order mark, or save as UTF-16 with or without one."""
    is_marked = data[:2] in (b"\xff\xfe", b"\xfe\xff")
    if not is_marked and (len(data) < 2 or data[:2].count(b"\0") != 1):
        return data[3:] if data.startswith(b"\xef\xbb\xbf") else data
    if len(data) % 2:
        raise BadData(BAD_FILE["cut"])
    low = 0 if data[1] == 0 or (is_marked and data[0] == 0xFF) else 1
    text, escapes = bytearray(), 0
    for at in range(2 if is_marked else 0, len(data), 2):
        unit = data[at + low] | data[at + 1 - low] << 8
        if unit < 0x80:
            text.append(unit)
            continue
        # Any other code unit becomes a JSON escape, which leaves surrogates to the reader.
        text.extend(f"\\u{unit:04x}".encode())
        escapes += 1
        if escapes > jsontext.MAX_PIECES:
            raise BadData(pgettext("bad file", "it is not a backup from this site"))
    return bytes(text)
