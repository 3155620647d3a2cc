"""All that a player has stored, as one JSON file."""

from pairs_core.decks.library import DECKS, Library
from pairs_core.decks.own import tidied
from pairs_core.errors import BadData, InvalidOption, is_int
from pairs_core.games import GAMES, RESULTS
from pairs_core.language import pgettext
from pairs_core.play.languages import CHOSEN_LANGUAGE
from pairs_core.play.results import wins_of
from pairs_core.play.settings import SETTINGS
from pairs_core.play.world import World
from pairs_core.saves import jsontext
from pairs_core.saves.people import GUEST_AVATARS, PEOPLE
from pairs_core.saves.store import VERSION, NewerData, Record, Store, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

MAX_BYTES = 1_000_000
END = "\n}\n"
_FORMAT = "pairs-backup"
_LONGEST_NAME = 80


def make_backup(store: Store) -> str:
    return "".join(backup_pieces(store)) + END


def backup_pieces(store: Store, records: list[Record] | None = None) -> "Iterator[str]":
    """All but END, a record at a time: with decks, the whole can be too much for MicroPython."""
    yield f'{{\n  "format": "{_FORMAT}",\n  "version": {VERSION},\n  "records": {{'
    comma = ""
    for record in portable_records(store.endings) if records is None else records:
        value = store.read(record)
        if value is not None:
            wrapped = jsontext.dumps(wrap(value, record.version))
            yield f"{comma}\n    {jsontext.dumps(record.name)}: {wrapped}"
            comma = ","
    yield "\n  }"


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise BadData(pgettext("bad file", "it is larger than 1 MB"))


class Restored:
    """What a restore left out: damaged values, and decks, each with the reason."""

    def __init__(self) -> None:
        self.damaged = 0
        self.refused: list[str] = []
        self.decks: list[str] = []  # the ids of those that it brought


def restore_backup(world: World, data: bytes, restored: Restored | None = None) -> Restored:
    """Merges a backup into the store. A large one comes in parts, which add to one `restored`.

    A file that cannot be used raises BadData, naming the cause, before anything is changed.
    """
    values, damaged = read_backup(data)
    restored = restore_decks(world, values, restored)
    restored.damaged += damaged
    saved_games = {}
    for record, value in values:
        if _holds_games(record):
            saved_games[record.name] = value
        elif not record.name.startswith(DECKS.name):
            world.store.merge(record, value)
    # These go through the keeper: never backwards, and never in place of the game on the table.
    for game in GAMES:
        keeper, copies = game.keeper(world), game.copies
        for pile, family in copies.piles.items():
            for name in sorted(saved_games):
                if name.startswith(family.name):
                    keeper.adopt(saved_games[name]["game"], pile, saved_games[name]["time"])
        last = (
            [saved_games[copies.first_release.game.name]]
            if copies.first_release.game.name in saved_games
            else []
        )
        keeper.adopt_all(last + saved_games.get(copies.first_release.shelf.name, []))
    return restored


def restore_decks(
    world: World, values: "list[tuple[Record, Any]]", restored: Restored | None = None
) -> Restored:
    restored, library = restored or Restored(), Library(world)
    decks = [
        (v["time"], r.name[len(DECKS.name) :], v)
        for r, v in values
        if r.name.startswith(DECKS.name)
    ]
    for _, key, own in sorted(decks, key=lambda deck: deck[:2]):
        try:
            restored.decks.append(library.take_in(tidied(own), key))
        except BadData:
            restored.damaged += 1
        except InvalidOption as error:
            restored.refused.append(str(error))
    return restored


def read_backup(data: bytes) -> "tuple[list[tuple[Record, Any]], int]":
    """Each usable value with its record, and the number of damaged ones."""
    saved = _records_in(data)

    def endings(family: Record) -> list[str]:
        return [name[len(family.name) :] for name in saved if name.startswith(family.name)]

    values, damaged = [], 0
    for record in portable_records(endings):
        if record.name in saved:
            try:
                if len(record.name) > _LONGEST_NAME or min(record.name) < " ":
                    raise BadData("that cannot be a key")
                values.append((record, record.unwrap(saved[record.name])))
            except NewerData:
                raise
            except ValueError:
                damaged += 1
    if damaged and not values:
        raise BadData(pgettext("bad file", "all of its values are damaged"))
    return values, damaged


def portable_records(endings: "Callable[[Record], list[str]]") -> list[Record]:
    """All but the records that belong to one browser. `endings` names a family's members."""
    listed = SETTINGS.records + [CHOSEN_LANGUAGE, PEOPLE, GUEST_AVATARS, DECKS]
    for game in GAMES:
        copies = game.copies
        listed += (
            game.setup.records
            + RESULTS[game]
            + [wins_of(game), game.own_deck]
            + list(copies.piles.values())
        )
        listed += [copies.first_release.game, copies.first_release.shelf, copies.forgotten]
    records = []
    for record in listed:
        is_family = record.name.endswith(":")
        records += [record.member(ending) for ending in endings(record)] if is_family else [record]
    return sorted(records, key=lambda record: record.name)


def _holds_games(record: Record) -> bool:
    return any(
        record in (copies.first_release.game, copies.first_release.shelf)
        or any(record.name.startswith(family.name) for family in copies.piles.values())
        for copies in [game.copies for game in GAMES]
    )


def _records_in(data: bytes) -> dict[str, object]:
    check_size(len(data))
    data = _as_utf8(data).strip()
    if not data:
        raise BadData(pgettext("bad file", "it is empty"))
    if data[0] not in b"{[":
        raise BadData(pgettext("bad file", "it is not a JSON file"))
    backup = jsontext.loads(data)
    if not isinstance(backup, dict) or backup.get("format") != _FORMAT:
        raise BadData(pgettext("bad file", "it is not a backup from this site"))
    if is_int(backup.get("version"), VERSION + 1, 10**9):
        raise NewerData(pgettext("bad file", "it was made by a newer version of this site"))
    records = backup.get("records")
    if not is_int(backup.get("version"), 1, VERSION) or not isinstance(records, dict):
        raise BadData(pgettext("bad file", "its version or its records are missing"))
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
        raise BadData(pgettext("bad file", "it ends too soon"))
    low, high = (0, 1) if little_endian else (1, 0)
    text, escapes = bytearray(), 0
    for at in range(start, len(data), 2):
        unit = data[at + low] | data[at + high] << 8
        if unit < 0x80:
            text.append(unit)
        else:
            escapes += 1
            if escapes > jsontext.MAX_PIECES:
                raise BadData(pgettext("bad file", "it is not a backup from this site"))
            text.extend(f"\\u{unit:04x}".encode())
    return bytes(text)
