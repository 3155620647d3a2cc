"""A browser's storage and clock, for testing sessions without a browser."""

import json

from pairs_core.rng import Rng
from pairs_core.saves.daily import Moment
from pairs_core.saves.store import Backend, Store
from pairs_core.session import World

NOON = 20_000 * 86400 + 12 * 3600


class Refusing(Backend):
    """Storage that is full, or blocked."""

    def set(self, key, text):
        return False


class Device:
    def __init__(self, seed=1, storage=None):
        self.storage = storage or Backend()
        self.rng = Rng(seed)
        self.time, self.zone = NOON, 0

    def open(self, kind, fragment="", tab=None):
        """A session in a new tab, or in the given one."""
        tab = tab or Backend()
        session = kind(World(Store(self.storage), Store(tab), self.rng.next, self.now))
        session.problem, session.tab = session.start(fragment), tab
        return session

    def reload(self, session, fragment=""):
        return self.open(type(session), fragment, session.tab)

    def now(self):
        return Moment(self.time, self.zone)

    def put(self, name, value, version=1):
        self.storage.texts["pairs:" + name] = json.dumps({"version": version, "value": value})


def tap(session, *positions):
    for position in positions:
        session.table.tap(position)
        session.save()


def pairs_of(session):
    cards = session.table.game.cards
    places = sorted(range(len(cards)), key=lambda place: (cards[place][0], place))
    return [places[at : at + 2] for at in range(0, len(places), 2)]


def miss(session):
    pairs = pairs_of(session)
    tap(session, pairs[-1][0], pairs[-2][0])
    session.table.hurry()
    session.save()


def clear(session, misses=0):
    for _ in range(misses):
        miss(session)
    for pair in pairs_of(session):
        tap(session, *pair)


def fish(session, steps=10_000):
    """Takes so many steps at a Go Fish table, or plays to the end."""
    table, rng = session.table, Rng(7)
    for _ in range(steps):
        if table.over:
            return
        if table.can_ask:
            target, rank = rng.choice(table.game.legal_asks())
            table.ask(target, rank)
        elif table.waiting:
            table.hurry()
        else:
            table.show_hand()
        session.save()
