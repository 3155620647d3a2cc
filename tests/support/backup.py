"""Backing up and restoring without a browser."""

import json

from pairs_core import backup
from pairs_core.saves.backup import make_backup

__all__ = ["make_backup", "restore_backup", "restoring"]


def restoring(restore, world, data):
    """The steps that the page takes, with Python's parser in place of the browser's."""
    records = list(backup.records_in(json.loads(data)).items())
    yield from restore.read(len(records), lambda place, _: records[place] + (False,))
    yield from restore.merge(world)


def restore_backup(world, data, only_decks=False):
    restore = backup.Restore(only_decks)
    list(restoring(restore, world, data))
    return restore
