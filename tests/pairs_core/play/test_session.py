"""Undo, tabs, erasing, restoring and practice, in both games."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pairs_core.pairs import records
from pairs_core.play.session import Session
from pairs_core.saves import tally
from pairs_core.saves.copies import DONE, OPEN
from tests.support import backup
from tests.support.worlds import Device, clear, finish, go_fish, miss, pairs, play_on, seats_of

both_games = pytest.mark.parametrize("kind", [pairs, go_fish])
NAMED = [["person", "Mia"], ["person", "Sam"]]


@pytest.fixture
def device():
    return Device()


def begun(device, kind, moves=2):
    session = device.open(kind)
    if session.table.moves:
        session.open_link(f"#pairs=6&seed={device.rng.next()}")
        session.new_game()
    for _ in range(moves):
        play_on(session)
    return session


def reachable(session):
    return {table.sitting.key: table.moves for table in [session.table, *session.unfinished()]}


def counted(session):
    names = ("results:pairs:6", "results:gofish:normal")
    texts = [session.store._backend.get("pairs:" + name) for name in names]
    return sum(tally.totals(json.loads(text)["value"], 2)[0] for text in texts if text)


@both_games
@pytest.mark.parametrize("slips", [1, 2, 3])
def test_undo_brings_the_game_back_exactly_after_a_reload_too(device, kind, slips):
    session = begun(device, kind, 3)
    before = session.table.to_data()
    for _ in range(slips):
        session.set_up(seats_of(NAMED), {}) if slips == 3 else session.new_game()
    session = device.reload(session)
    assert session.undoable == before["key"]
    session.undo()
    assert (session.table.to_data(), session.undoable) == (before, None)


@both_games
def test_undo_outlasts_stray_taps_and_then_the_menu_has_the_game(device, kind):
    session = begun(device, kind)
    key = session.table.sitting.key
    session.new_game()
    offers = []
    for _ in range(3):
        play_on(session)
        offers.append(session.undoable)
    assert offers == [key, key, None]
    session.go_back()
    assert session.table.sitting.key == key


def test_undo_cannot_be_used_to_learn_a_deal(device):
    one = begun(device, pairs, 2)
    one.new_game()
    two = device.open()
    two.go_back()
    for _ in range(4):
        miss(two)
    one.undo()
    assert one.table.moves == two.table.moves
    one.new_game()
    finish(two)
    assert one.undoable is None


@pytest.mark.long
@both_games
def test_a_tab_that_comes_back_finds_its_game_further_on(device, kind):
    one = begun(device, kind)
    two = device.open(kind)
    for _ in range(5):
        play_on(two)
    moves = two.table.moves
    two.open_link("#pairs=6&seed=1")
    assert device.reload(one).table.moves == moves


@both_games
@pytest.mark.parametrize("noticed", [True, False])
def test_a_new_game_in_one_tab_does_not_take_the_game_from_another(device, kind, noticed):
    one = begun(device, kind)
    device.open(kind).new_game()
    if noticed:
        one.follow()
    later = device.open(kind)
    if not noticed:
        later.go_back()
    assert later.table.to_data() == one.table.to_data()


@both_games
def test_going_back_goes_round_every_game_and_none_that_is_finished(device, kind):
    tabs = [device.open(kind) for _ in range(4)]
    for tab in tabs:
        play_on(tab)
    stale = device.open(kind)
    finish(tabs[3])
    stale.new_game()
    later, visited = device.open(kind), []
    for _ in range(6):
        later.go_back()
        visited.append(later.table.sitting.key)
    assert sorted(visited) == sorted([tab.table.sitting.key for tab in tabs[:3]] * 2)


@both_games
def test_a_game_that_ended_before_it_could_be_counted_is_counted_once_later(device, kind):
    session = device.open(kind)
    session.settle = lambda: None
    finish(session)
    session.new_game()
    assert counted(session) == 0
    for _ in range(2):
        device.open(kind).settle()
    assert (counted(session), len(session.keeper.pile(DONE))) == (1, 1)


@both_games
@pytest.mark.parametrize("comes_back", ["reload", "follow", "save"])
def test_erase_holds_for_every_tab(device, kind, comes_back):
    one, two = device.open(kind), device.open(kind)
    two.set_up(seats_of(NAMED), {})
    finish(two)
    two.new_game()
    play_on(two)
    one.world.erase()
    one.start()
    device.reload(two) if comes_back == "reload" else getattr(two, comes_back)()
    if comes_back != "save":
        assert "Mia" not in str(two.tab.texts)
        two.store.changed_elsewhere("") if comes_back == "follow" else None
    assert "Mia" not in str(device.storage.texts)


def test_erase_goes_by_prefix(device):
    device.storage.texts = {"pairs:from:a:later:release": "x", "pairs": "y", "other:game": "z"}
    device.world().erase()
    assert sorted(device.storage.texts) == ["other:game", "pairs", "pairs:erased"]


@pytest.mark.parametrize(
    ("kind", "options"), [(pairs, {"pairs": 12}), (go_fish, {"set_size": 4, "hand_size": 5})]
)
def test_dealing_is_not_choosing_so_a_restored_set_up_is_used(device, kind, options):
    session = device.open(kind)
    session.set_up(seats_of(NAMED), options)
    other = Device(2).open(kind)
    other.new_game(other.table.options)
    backup.restore_backup(other.world, backup.make_backup(session.store).encode())
    other.take_up_restored()
    for _ in range(2):
        assert (sorted(other.names), other.table.options) == (["Mia", "Sam"], session.table.options)
        other.new_game()


@both_games
def test_a_backup_brings_every_game_but_never_an_earlier_copy(device, kind):
    session = begun(device, kind)
    for _ in range(12):
        session.new_game()
        play_on(session)
    saved = backup.make_backup(session.store).encode()
    other = Device(2).open(kind)
    backup.restore_backup(other.world, saved)
    other.take_up_restored()
    assert reachable(other) == reachable(session)
    finish(session)
    backup.restore_backup(session.world, saved)
    assert (session.keeper.pile(OPEN), counted(session)) == ([], 1)


@both_games
def test_a_deal_played_before_is_practice_however_it_arrives(device, kind):
    session = device.open(kind)
    link = "#" + session.fragment
    early = device.open(kind, link)
    finish(session)
    finish(early)
    for _ in range(2):
        again = device.open(kind, link)
        assert again.table.sitting.origin == "replay"
        finish(again)
    assert (counted(session), early.table.sitting.origin) == (1, "replay")


def test_a_deal_from_hundreds_of_games_ago_is_still_practice(device):
    session = device.open()
    link = "#" + session.fragment
    for _ in range(300):
        miss(session)
        session.new_game()
    session.open_link(link)
    clear(session)
    assert (session.table.verdict, counted(session)) == ("practice", 0)


def test_a_deal_learnt_from_its_link_sets_no_best(device):
    own = device.open()
    miss(device.open(pairs, "#" + own.fragment))
    clear(own)
    assert own.store.read(records.BEST[6]) is None


@both_games
def test_a_game_with_rules_from_a_later_release_is_left_alone(device, kind):
    session = begun(device, kind)
    later = session.table.to_data() | {"key": 5, "options": {"wild_cards": True}}
    session.keeper.save(later)
    opened = device.open(kind)
    assert (5 in reachable(opened), opened.keeper.find(5)[1]) == (False, later)


def test_an_over_long_link_is_refused_and_one_with_much_stuck_on_is_not(device):
    assert "100,000" in device.open(pairs, "#pairs=8&seed=1&" + "x" * 100_000).problem
    assert device.open(pairs, "#pairs=8&seed=1&" + "x" * 99_000).table.sitting.seed == 1


@both_games
def test_recovering_goes_back_to_the_last_save(device, kind):
    session = begun(device, kind)
    saved, session.save = session.table.to_data(), lambda: None
    play_on(session)
    session.recover()
    assert session.table.to_data() == saved


STEPS = {
    "play": play_on,
    "finish": finish,
    "new": Session.new_game,
    "undo": Session.undo,
    "back": Session.go_back,
    "follow": Session.follow,
    "link": lambda tab: tab.open_link("#pairs=6&seed=1"),
    "home": lambda tab: tab.open_link(""),
}


@both_games
@settings(max_examples=40)
@given(
    st.lists(
        st.tuples(st.integers(0, 2), st.sampled_from([*STEPS, "play", "reload", "close"])),
        min_size=10,
        max_size=30,
    )
)
def test_in_any_order_no_game_goes_back_or_is_lost_or_counted_twice(kind, steps):
    """Tabs hear of one another only when they follow, as one in the back-forward cache does."""
    device, furthest, played = Device(), {}, set()  # a game of two moves may be only a slip
    tabs = [device.open(kind) for _ in range(3)]
    for number, step in steps:
        if step in STEPS:
            STEPS[step](tabs[number])
        else:
            tabs[number] = device.reload(tabs[number]) if step == "reload" else device.open(kind)
        tab = tabs[number]
        tab.follow()
        done = {entry["game"]["key"]: entry["game"] for entry in tab.keeper.pile(DONE)}
        now = reachable(tab) | {key: game["moves"] for key, game in done.items()}
        assert all(now[key][: len(moves)] == moves for key, moves in furthest.items() if key in now)
        assert played <= set(now)
        furthest = now
        played |= {t.sitting.key for t in [tab.table, *tab.unfinished()] if t.moves_by_people() > 2}
        assert counted(tab) == len([game for game in done.values() if game["origin"] != "replay"])


@both_games
def test_undo_passes_over_a_deal_that_was_only_a_slip(device, kind):
    session = begun(device, kind, 5)
    before = session.table.to_data()
    session.again({})
    play_on(session)
    session.again({})
    assert [table.sitting.key for table in session.unfinished()] == [before["key"]]
    session.undo()
    assert (session.table.to_data(), list(session.unfinished())) == (before, [])


def test_a_dropped_deal_with_one_card_turned_is_neither_listed_nor_resumed(device):
    session = begun(device, pairs, 1)
    session.again({})
    assert (list(session.unfinished()), device.open().table.moves) == ([], [])


def test_strangers_from_a_link_play_again_but_do_not_unseat_the_family(device):
    session = device.open(go_fish)
    session.set_up(seats_of(NAMED), {})
    session.open_link("#seats=person-easy-hard&set=4&seed=1")
    session.again({})
    assert [seat.kind for seat in session.table.sitting.lineup] == ["person", "easy", "hard"]
    assert session.table.options["set_size"] == 4
    assert [seat.name for seat in session.setup.lineup] == ["Mia", "Sam"]


def test_a_daily_deal_begun_on_two_devices_counts_once_after_a_restore():
    here, there = Device(1).open(), Device(2).open()
    for session in (here, there):
        session.open(session.dealer.daily(6, "cards"))
        miss(session)
    backup.restore_backup(here.world, backup.make_backup(there.store).encode())
    finish(here)
    assert (here.table.verdict, len(here.store.read(records.DAILY)["results"])) == ("counted", 1)
    assert here.take_up(there.table.sitting.key)
    finish(here)
    assert (here.table.verdict, counted(here)) == ("practice", 1)
