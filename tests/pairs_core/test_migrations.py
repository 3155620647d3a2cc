"""Converting old storage loses nothing, wherever it stops and whatever an old tab writes later."""

import json

import pytest

from pairs_core.decks.drafts import Drafts
from pairs_core.decks.library import Library
from pairs_core.learn.lesson import lessons_of
from pairs_core.migrations import convert_storage
from pairs_core.pairs.records import of_grid
from pairs_core.play.settings import SETTINGS
from pairs_core.saves.copies import DONE, OPEN
from pairs_core.saves.formats import has_old_data
from pairs_core.saves.store import Backend
from tests.support.files import GOLDEN
from tests.support.worlds import Device, clear, games_counted, miss, seats_of

OLD = [json.loads((GOLDEN / f"storage-v{n}.json").read_text("utf-8")) for n in range(1, 10)]
each_format = pytest.mark.parametrize("texts", OLD, ids=range(1, 10))


class Reloaded(Exception):
    pass


class Fragile(Backend):
    """After so many changes, the page is reloaded, or else storage is full."""

    def __init__(self, texts, changes, reloads):
        self.texts, self.changes, self.reloads = dict(texts), changes, reloads

    def set(self, key, text):
        return self._goes_on() and super().set(key, text)

    def remove(self, key):
        self._goes_on()
        super().remove(key)

    def _goes_on(self):
        self.changes -= 1
        if self.changes < 0 and self.reloads:
            raise Reloaded
        return self.changes >= 0


def converted(texts):
    device = Device()
    device.storage.texts = dict(texts)
    convert_storage(device.world())
    return device


def contents(device):
    return {key: json.loads(text) for key, text in device.storage.texts.items()}


def old_copy(session, **changes):
    """The game on the table, as formats 1 to 7 saved it."""
    data = session.table.to_data() | {"origin": "own"} | changes
    del data["options"]
    return data


@each_format
@pytest.mark.parametrize("reloads", [True, False], ids=["reload", "full"])
def test_stopping_after_any_change_loses_nothing(texts, reloads):
    whole, changes, has_stopped = contents(converted(texts)), 0, True
    while has_stopped:
        storage = Fragile(texts, changes, reloads)
        try:
            convert_storage(Device(storage=storage).world())
        except Reloaded:
            pass
        assert contents(converted(storage.texts)) == whole, changes
        changes, has_stopped = changes + 1, storage.changes < 0
    assert changes > (2 if texts in OLD[7:] else 10)  # formats 8 and 9 have little to convert


@each_format
def test_with_storage_full_the_visit_still_has_everything(texts):
    usual, full = converted(texts).open(), Device(storage=Fragile(texts, 0, False)).open()
    assert full.table.moves == usual.table.moves
    assert full.setup.chosen == usual.setup.chosen
    games = [game for game in full.keeper.games(OPEN, DONE) if "round" not in game]
    assert games == usual.keeper.games(OPEN, DONE)
    lessons = [lessons_of(each.world, None) for each in (full, usual)]
    assert [each.known for each in lessons[0]] == [each.known for each in lessons[1]]


@each_format
def test_an_old_tab_that_writes_it_all_again_changes_nothing(texts):
    device = converted(texts)
    before = contents(device)
    device.storage.texts |= {key: text for key, text in texts.items() if key not in before}
    convert_storage(device.world())
    assert contents(device) == before


def test_a_deck_that_an_old_tab_edits_later_is_kept_beside_ours():
    device, deck = Device(), {"name": "Pets", "time": 1, "items": [["cat"], ["dog"]]}
    for items in (deck["items"], [["cat"], ["cow"]], [["cat"], ["cow"]]):
        device.put("deck:7", deck | {"items": items}, version=2)
        convert_storage(device.world())
    decks = Library(device.world()).decks()
    assert [(key, own["items"][1]) for key, own in decks] == [("7", ["dog"]), ("70", ["cow"])]


def test_an_old_tabs_choices_only_fill_gaps():
    device = Device()
    store = device.world().store
    SETTINGS.write(store, {"theme": "dark"})
    device.put("settings", {"theme": "light", "deck": "four", "speech": "on"})
    device.put("choice:settings:speech", "cards")
    convert_storage(device.world())
    assert SETTINGS.read(store) == {"theme": "dark", "colours": "four", "speech": "cards"}


def test_an_old_tabs_game_is_taken_only_if_it_has_gone_further():
    device = Device()
    session = device.open()
    miss(session)
    moves = list(session.table.moves)
    for theirs, kept in ((moves[:1], moves), (moves + moves, moves + moves)):
        device.put("game:pairs", old_copy(session, moves=theirs))
        assert device.open().table.moves == kept


@pytest.mark.parametrize(("is_piled", "counted"), [(True, 1), (False, 0)])
def test_a_finished_game_is_counted_only_if_the_old_release_had_yet_to(is_piled, counted):
    elsewhere, device = Device(2).open(), Device()
    cards = elsewhere.table.game.cards
    game = old_copy(elsewhere, moves=sorted(range(12), key=lambda at: cards[at]), over=True)
    device.put("game:pairs", game)
    if is_piled:
        device.put(f"open:pairs:{game['key']}", {"time": 1, "game": game})
    session = device.open()
    session.settle()
    assert (session.keeper.find(game["key"])[0], games_counted(session)) == (DONE, counted)


def test_a_tab_that_reloads_into_this_release_keeps_its_own_game_and_draft():
    device, tab = Device(), Device()
    mine, last = Device(2).open(), Device(3).open()
    miss(mine)
    miss(last)
    device.put("game:pairs", old_copy(last))
    tab.put("game:pairs", old_copy(mine))
    tab.put("draft:words:None", {"name": "Pets", "text": "cat = chat"})
    session = device.open(tab=tab.storage)
    assert session.table.sitting.key == mine.table.sitting.key
    assert [table.sitting.key for table in session.unfinished()] == [last.table.sitting.key]
    draft, _ = Drafts(session.world).take("")
    assert (draft.name, draft.text) == ("Pets", "cat = chat")
    assert not has_old_data(session.store, session.world.tab)


def test_damaged_old_values_do_not_slow_every_visit_and_later_ones_are_left_alone():
    device = Device()
    for name in ("game:pairs", "shelf:gofish", "deck:1", "open:pairs:2", "choice:unheard-of"):
        device.put(name, 7)
    device.put("settings", {"theme": "dark"}, version=2)
    world = device.world()
    convert_storage(world)
    assert not has_old_data(world.store, world.tab)
    assert list(device.storage.texts) == ["pairs:settings"]


def test_people_get_their_bests_however_little_room_there_was_at_first():
    earlier = Device()
    session = earlier.open()
    for name in ("Ann", "Bo"):
        session.set_up(seats_of([["person", name]]), {})
        clear(session)
    texts = {key: text for key, text in earlier.storage.texts.items() if ":person:" not in key}
    texts["pairs:game:pairs"] = texts.pop("pairs:current:pairs")
    whole = contents(converted(texts))
    assert (whole["pairs:best:person:Ann:cards:6"]["value"], "pairs:people" in whole) == (6, True)
    for changes in range(12):
        storage = Fragile(texts, changes, reloads=False)
        convert_storage(Device(storage=storage).world())
        later = Device(storage=Backend())
        later.storage.texts = storage.texts
        assert later.open().store.read(of_grid("cards", 6, "Bo")[0]) == 6
