"""A browser's storage and clock, for testing sessions without a browser."""

import json

from pairs_core.days import Moment
from pairs_core.gofish import records as gofish_records
from pairs_core.gofish.dealer import GoFishDealer
from pairs_core.gofish.decks import DEALING as GO_FISH_DECKS
from pairs_core.gofish.game import GO_FISH
from pairs_core.gofish.table import GoFishTable
from pairs_core.links import Link
from pairs_core.migrations import convert_storage
from pairs_core.pairs import results as pairs_results
from pairs_core.pairs.daily import DailyHistory
from pairs_core.pairs.dealer import PairsDealer
from pairs_core.pairs.decks import DEALING as PAIRS_DECKS
from pairs_core.pairs.game import PAIRS
from pairs_core.pairs.records import TURNS_AND_PAR, of_grid, owners
from pairs_core.play.session import Session
from pairs_core.play.world import World
from pairs_core.rng import Rng
from pairs_core.saves import tally
from pairs_core.saves.formats import has_old_data
from pairs_core.saves.store import Backend, Store
from pairs_core.seats import Seat

NOON = 20_000 * 86400 + 12 * 3600


class Refusing(Backend):
    """Storage that is full, or blocked."""

    def set(self, key, text):
        return False


class Tab(Session):
    """A session that starts, saves and counts as the page does, with its parts in reach."""

    def __init__(self, world, game, dealer, count):
        self.world, self.store, self.dealer, self.count = world, world.store, dealer, count
        super().__init__(world, game.saves, dealer)

    def start(self, link=""):
        if has_old_data(self.store, self.world.tab):
            convert_storage(self.world)
        return super().start(Link(link) if isinstance(link, str) else link)

    def open_link(self, fragment):
        return super().open_link(Link(fragment))

    def best(self, pairs, deck="cards"):
        return self.store.read(of_grid(deck, pairs)[0])

    def settle(self):
        super().settle(self.count)

    def save(self):
        super().save()
        if self.table.over:
            self.settle()


def pairs(world):
    return Tab(world, PAIRS, PairsDealer(world, lambda: PAIRS_DECKS), pairs_results.count_result)


def go_fish(world, kind=GoFishTable):
    dealer = GoFishDealer(world, lambda: GO_FISH_DECKS, kind)
    return Tab(world, GO_FISH, dealer, gofish_records.count_result)


class Device:
    def __init__(self, seed=1, storage=None):
        self.storage = storage or Backend()
        self.rng = Rng(seed)
        self.time, self.zone = NOON, 0

    def world(self, tab=None):
        return World(Store(self.storage), Store(tab or Backend()), self.rng.next, self.now)

    def open(self, kind=pairs, fragment="", tab=None):
        """A session in a new tab, or in the given one."""
        tab = tab or Backend()
        session = kind(self.world(tab))
        session.problem, session.tab, session.kind = session.start(fragment), tab, kind
        return session

    def reload(self, session, fragment=""):
        return self.open(session.kind, fragment, session.tab)

    def now(self):
        return Moment(self.time, self.zone)

    def put(self, name, value, version=1):
        self.storage.texts["pairs:" + name] = json.dumps({"version": version, "value": value})


def seats_of(rows):
    return [Seat(kind, name) for kind, name in rows]


def daily_history(session):
    """That of whoever is at the table."""
    return DailyHistory(session.world, owners(session.store, session.table.seats[0]))


def games_counted(session, pairs=6):
    return tally.totals(session.store.read(TURNS_AND_PAR[pairs]), 2)[0]


def tap(session, *positions):
    for position in positions:
        session.table.tap(position)
        session.save()


def pairs_of(session):
    kinds = session.table.game.kinds
    places = sorted(range(len(kinds)), key=lambda place: (kinds[place], place))
    return [places[at : at + 2] for at in range(0, len(places), 2)]


def miss(session):
    places = pairs_of(session)
    tap(session, places[-1][0], places[-2][0])
    session.table.hurry()
    session.save()


def clear(session, misses=0):
    for _ in range(misses):
        miss(session)
    for pair in pairs_of(session):
        tap(session, *pair)


def play_on(session):
    """One more move of either game, by a person."""
    before = session.table.moves_by_people()
    while session.table.moves_by_people() == before and not session.table.over:
        if hasattr(session.table, "tap"):
            tap(session, session.table.game.view().face_down[0])
        else:
            fish(session, 1)


def finish(session):
    if hasattr(session.table, "tap"):
        session.table.hurry()
        up = session.table.game.up
        for pair in sorted(pairs_of(session), key=lambda pair: up not in pair):
            tap(session, *pair)
    else:
        fish(session)
    assert session.table.over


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
