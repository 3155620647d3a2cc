"""Backing up and restoring without a browser. It runs on every Python."""

import json

from pairs_core.backup.restoring import Restore, records_in
from pairs_core.backup.writing import backup_pieces


def make_backup(store):
    return "".join([text for _, text, _ in backup_pieces(store)]) + "\n}\n"


def restoring(restore, world, data):
    """The steps that the page takes, with Python's parser in place of the browser's."""
    records = sorted(records_in(json.loads(data)).items())
    yield from restore.read(len(records), lambda place, _: records[place] + (False,))
    yield from restore.merge(world)


def restore_backup(world, data, only_decks=False):
    restore = Restore(only_decks)
    list(restoring(restore, world, data))
    return restore
