"""A tab may count a game when it has seen only some of what another tab wrote to count it."""

import json

import pytest

from pairs_core.pairs import records
from pairs_core.saves.copies import DONE, OPEN
from pairs_core.saves.store import Backend
from tests.support.worlds import (
    Device,
    Tab,
    clear,
    daily_history,
    finish,
    go_fish,
    play_on,
    seats_of,
)


class Filmed(Backend):
    """Keeps all that it held after each write."""

    def __init__(self):
        super().__init__()
        self.frames = []

    def set(self, key, text):
        super().set(key, text)
        self.frames.append(dict(self.texts))
        return True


def first_game(device):
    return device.open()


def no_better_than_the_best(device):
    session = device.open()
    clear(session)
    session.new_game()
    return session


def daily(device):
    session = device.open()
    session.open(session.dealer.daily(6))
    return session


def daily_again(device):
    session = daily(device)
    clear(session)
    session.new_game()
    session.open(session.dealer.daily(6))
    return session


def two_people(device):
    session = device.open()
    session.set_up(seats_of([["person", "Mia"], ["person", "Sam"]]), {})
    return session


def fishing(device):
    return device.open(go_fish)


def what_counted(device, session):
    """The game as it was filed, and every figure that it could have changed."""
    day, store = device.now().day, session.store
    figures = {
        key: [row[2:] for row in json.loads(text)["value"]["recent"]]
        for key, text in device.storage.texts.items()
        if key.split(":")[1] in ("results", "slips", "wins")
    }
    return {
        "filed": session.keeper.find(session.table.sitting.key),
        "on the table": session.table.to_data(),
        "open": session.keeper.pile(OPEN),
        "best": store.read(records.BEST[6]),
        "daily": daily_history(session).counted_game(day, 6),
        "figures": figures,
    }


@pytest.mark.parametrize("hears_first", [True, False])
@pytest.mark.parametrize(
    ("deal", "verdict"),
    [
        (first_game, "best"),
        (no_better_than_the_best, "counted"),
        (daily, "counted"),
        (daily_again, "practice"),
        (two_people, ""),
        (fishing, None),
    ],
)
def test_a_second_tab_counts_a_game_as_the_first_does(deal, verdict, hears_first):
    device = Device(storage=Filmed())
    playing = deal(device)
    play_on(playing)
    playing.settle = lambda: None
    finish(playing)
    ended = dict(device.storage.texts)
    device.storage.frames = [ended]
    Tab.settle(playing)
    frames, expected = device.storage.frames, what_counted(device, playing)
    assert (expected["filed"][0], expected["filed"][1].get("verdict")) == (DONE, verdict)

    before_done = frames[
        : [frame.keys() >= device.storage.texts.keys() for frame in frames].index(True)
    ]
    assert before_done
    for frame in before_done:
        other = Device(seed=2)
        other.storage.texts = dict(ended)
        tab = Backend()
        tab.texts = dict(playing.tab.texts)
        watching = playing.kind(other.world(tab))
        watching.settle = lambda: None
        watching.start()
        other.storage.texts = dict(frame)
        if hears_first:
            watching.follow()
        Tab.settle(watching)
        assert what_counted(other, watching) == expected
