"""The first release's records, and its way of restoring and erasing."""

from pairs_core import backup
from pairs_core.days import Moment
from pairs_core.games import GAMES
from pairs_core.gofish import records as gofish_records
from pairs_core.pairs import records as pairs_records
from pairs_core.play import settings
from pairs_core.play.world import DEVICE, World
from pairs_core.saves.store import Backend, Record, Store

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


def restore_backup(store: Store, data: bytes) -> int:
    world = World(store, Store(Backend()), lambda: 0, lambda: Moment(0, 0))
    damaged = backup.restore_backup(world, data).damaged
    for record, value in backup.read_backup(data)[0]:
        for name, shelf in SHELF.items():
            if record in (GAME[name], shelf):
                store.merge(shelf, value if record is shelf else shelf.clean([value]))
    return damaged


def erase(store: Store) -> None:
    for record in all_records():  # a backend need not be able to list its keys
        store.remove(record)
    store.erase()
