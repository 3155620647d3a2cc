"""Resuming, counting and links, in one tab and in two."""

import pytest

from pairs_core.gofish import shuffled_deck
from pairs_core.gofish.records import AGAINST
from pairs_core.pairs import deal
from pairs_core.saves import keeper, tally
from tests.support.worlds import (
    Device,
    Refusing,
    clear,
    fish,
    games_counted,
    go_fish,
    miss,
    seats_of,
    tap,
)

LINK = "#pairs=8&seed=123"


@pytest.fixture
def device():
    return Device()


def test_a_game_resumes_after_a_reload_or_a_closed_tab(device):
    session = device.open()
    miss(session)
    tap(session, 3)
    for resumed in (device.reload(session), device.open()):
        assert resumed.table.to_data() == session.table.to_data()


def test_a_result_is_shown_again_on_reload_but_counted_once(device):
    session = device.open()
    clear(session)
    again = device.reload(session)
    assert (again.table.over, again.table.verdict, games_counted(again)) == (True, "best", 1)
    assert device.open().table.moves == []


def test_known_deals_and_shared_games_never_set_best(device):
    session = device.open(fragment="#pairs=6&seed=1")
    for next_game in (session.replay, lambda: session.open(session.dealer.daily(6))):
        clear(session)
        next_game()
    clear(session)
    session.set_up(seats_of([["person", ""], ["person", ""]]), {})
    clear(session)
    assert (session.table.over, session.best(6), games_counted(session)) == (True, None, 2)


def test_two_tabs_keep_the_better_best_and_both_results(device):
    one, two = device.open(), device.open()
    assert one.table.game.cards != two.table.game.cards
    clear(one, misses=1)
    clear(two, misses=4)
    assert (one.best(6), two.best(6), games_counted(one), two.table.verdict) == (7, 7, 2, "counted")


def test_a_result_that_another_tab_wrote_over_is_put_back(device):
    one, two = device.open(), device.open()
    before = dict(device.storage.texts)
    clear(one, misses=1)
    device.storage.texts = before  # as the second tab still sees it
    clear(two, misses=4)
    for key in list(device.storage.texts):
        one.store.changed_elsewhere(key)
    assert (two.best(6), games_counted(two)) == (7, 2)


def test_each_tab_reloads_into_its_own_game_and_neither_is_lost_on_closing(device):
    one, two = device.open(), device.open()
    for session in (one, two, one):
        miss(session)
    assert [device.reload(tab).table.game.turns for tab in (one, two)] == [2, 1]
    later = device.open()
    assert later.table.game.turns == 1
    later.go_back()
    assert later.table.game.turns == 2


def test_two_tabs_on_one_game_keep_up_with_each_other(device):
    one = device.open()
    miss(one)
    two = device.open()
    miss(one)
    assert device.reload(two).table.game.turns == 2
    clear(one)
    two.follow()
    two.save()
    assert (two.table.over, games_counted(two)) == (True, 1)


def test_with_storage_refused_bests_last_for_the_visit():
    session = Device(storage=Refusing()).open()
    for misses in (2, 1, 3):
        clear(session, misses)
        session.new_game()
    assert (session.best(6), games_counted(session), session.store.keeping) == (7, 3, False)


@pytest.mark.parametrize(
    "link",
    [
        LINK,
        "#seed=123&pairs=8",
        "#PAIRS=8&Seed=123",
        LINK + ".",
        LINK + ").",
        LINK + "”",
        LINK + "?utm_source=chat&x=1",
        LINK + "&fbclid=abc",
        "#pairs=8&amp;seed=123",
    ],
)
def test_a_bent_link_still_deals(device, link):
    session = device.open(fragment=link)
    assert (session.problem, session.table.game.cards) == ("", deal(8, 123))


@pytest.mark.parametrize(
    "link",
    ["#pairs=7&seed=1", "#pairs=8", "#seed=1", "#pairs=8&seed=4294967296", "#pairs=8&seed=-1"]
    + [
        "#pairs=8&seed=1.5",
        "#pairs=8&seed=١",
        "#pairs=8&seed=1&seed=2",
        "#pairs=8&seed=" + "9" * 9000,
    ],
)
def test_a_broken_link_says_why_and_deals_an_ordinary_game(device, link):
    session = device.open(fragment=link)
    assert "must be" in session.problem or "twice" in session.problem
    assert session.table.sitting.origin == "ordinary"


def test_a_link_does_not_destroy_the_game_in_progress(device):
    session = device.open()
    miss(session)
    own = session.table.to_data()
    linked = device.reload(session, LINK)
    tap(linked, 0)
    assert device.reload(linked, LINK).table.moves == [0]
    home = device.reload(linked)
    assert home.table.to_data() == own
    for address in (LINK, "", LINK, "#pairs=1"):
        home.open_link(address)
        assert (home.table.to_data() == own) == (address != LINK)
    home.open_link(LINK)
    assert home.table.moves == [0]
    for seed in range(20):
        home.open_link(f"#pairs=6&seed={seed}")
        tap(home, 0)
    assert len(list(home.unfinished())) == keeper.MOST_OF_ANOTHER_ORIGIN
    home.go_back()
    assert home.table.to_data() == own


def test_going_back_reaches_my_own_game_past_any_daily_deals(device):
    session = device.open()
    miss(session)
    own = session.table.to_data()
    for pairs in (8, 12):
        session.open(session.dealer.daily(pairs))
        miss(session)
    session.go_back()
    assert session.table.to_data() == own


def test_the_opener_rotates_starting_with_a_person(device):
    session = device.open(go_fish)
    session.set_up(seats_of([["easy", ""], ["person", "Ann"], ["hard", ""]]), {})
    openers = []
    for _ in range(4):
        session = device.reload(session)
        openers.append(session.table.seats[0].kind)
        session.new_game()
    assert openers == ["person", "hard", "easy", "person"]


def test_a_go_fish_link_carries_the_deal_and_its_options_but_no_name(device):
    session = device.open(go_fish)
    session.set_up(seats_of([["person", "Ann"], ["hard", ""], ["easy", ""]]), {"set_size": 4})
    session.new_game()
    friend = Device(2).open(go_fish, "#" + session.fragment.upper() + ".")
    assert vars(friend.table.game) == vars(session.table.game)
    assert [(s.kind, s.name) for s in friend.table.seats] == [
        ("hard", ""),
        ("easy", ""),
        ("person", ""),
    ]
    short = Device().open(go_fish, "#players=3&seed=4").table.game
    assert (short.deck, short.hand_size) == (shuffled_deck(4), 5)


@pytest.mark.parametrize(
    "link",
    [
        "players=7",
        "seats=person",
        "seats=cat-dog",
        "cards=6",
        "set=3",
        "give=two",
        "players=3&seats=easy-easy",
    ],
)
def test_a_broken_go_fish_link(device, link):
    session = device.open(go_fish, f"#seed=1&{link}")
    assert session.problem
    assert session.table.sitting.origin == "ordinary"


def test_go_fish_results_count_against_the_strongest_computer(device):
    session = device.open(go_fish, "#seats=easy-person-hard&seed=2")
    fish(session)
    winners = session.table.game.winners
    counted = tally.totals(session.store.read(AGAINST["hard"]), 2)
    assert counted == [1, winners == [1], 1 in winners and len(winners) > 1]
    assert session.store.read(AGAINST["easy"]) is None


def test_a_slip_that_one_tab_discards_still_counts_in_another(device):
    one = device.open()
    for _ in range(3):
        miss(one)
    one.again({})
    miss(one)
    two = device.open()
    one.undo()
    two.follow()
    clear(two)
    assert (two.table.verdict, games_counted(two)) == ("best", 1)


def test_an_untouched_link_stays_with_whoever_it_was_handed_to(device):
    session = device.open(fragment=LINK)
    session.table.seats[0].give_to(seats_of([["person", "Bo"]])[0])
    session.save()
    assert device.reload(session, LINK).names == ["Bo"]
