"""The guide, the rule that a match passes the turn, face-up matching, and little ones' sizes."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pairs_core.days import daily_seed
from pairs_core.errors import InvalidOption
from pairs_core.pairs import Pairs, deal, results
from pairs_core.pairs.bots import choose_flip
from pairs_core.pairs.guide import pointed_out
from pairs_core.pairs.little_ones import next_size, size_for
from pairs_core.pairs.progress import blocks
from pairs_core.people.household import Household
from pairs_core.rng import MAX_SEED, Rng, derive_seed
from pairs_core.seats import LEVELS, Seat
from tests.support.worlds import Device, clear, miss, pairs_of, seats_of, tap

TWO = [["person", "Mia"], ["person", "Sam"]]
seeds = st.integers(0, MAX_SEED)


def states(session):
    return [state for state, _, _ in session.table.faces()]


@given(seeds)
def test_the_guide_points_at_exactly_what_has_been_seen(seed):
    game, rng, whole = Pairs(deal(8, seed), 2), Rng(seed), []
    while not game.over:
        view, seen = game.view(), list(dict.fromkeys(game.moves))
        of_rank = {c[0]: [n for n in seen if game.cards[n][0] == c[0]] for c in game.cards}
        whole += [pair for pair in of_rank.values() if len(pair) == 2 and pair not in whole]
        if game.up is None:
            wanted = next((pair for pair in whole if pair[0] in view.face_down), [])
        else:
            wanted = [n for n in of_rank[game.cards[game.up][0]] if n != game.up]
        assert pointed_out(view) == wanted
        game.flip(rng.choice(view.face_down))


def test_a_guide_helps_only_its_own_person_and_goes_with_them():
    device = Device()
    session = device.open()
    session.set_up(seats_of(TWO), {})
    household = Household(session.world)
    household.list_if_unknown(session.table.seats[0])
    household.choose_guide(session.table.seats, 0, True)
    session = device.reload(session)
    (a, a2), (b, b2), (c, _) = pairs_of(session)[:3]
    tap(session, a, b, 0, b2)
    assert "pointed" not in states(session)
    tap(session, c)
    assert "pointed" not in states(session)  # the miss is still showing
    tap(session, 0)
    assert session.table.pointed() == [b, b2]
    tap(session, a2)
    assert session.table.faces()[a] == ("pointed", "", -1)
    session.set_up(seats_of(TWO[::-1]), {})
    assert session.table.guided == [1]


@given(seeds, st.lists(st.sampled_from(LEVELS), min_size=2, max_size=4))
def test_when_a_match_passes_the_turn_everyone_has_one_turn_each_and_games_end(seed, levels):
    game = Pairs(deal(6, seed), len(levels), match="pass")
    while not game.over:
        assert (game.turn, game.turns < 300) == (game.turns % len(levels), True)
        game.flip(choose_flip(levels[game.turn], game.view(), Rng(derive_seed(seed, game.turns))))


def test_an_unknown_rule_is_refused():
    with pytest.raises(InvalidOption, match="match"):
        Pairs(deal(6, 1), 2, match="twice")


def test_the_house_rule_is_saved_and_stays_out_of_links():
    device = Device()
    session = device.open()
    session.set_up(seats_of(TWO), {"match": "pass"})
    tap(session, *pairs_of(session)[0])
    session = device.reload(session)
    assert (session.table.game.turn, "match" in session.fragment) == (1, False)


def test_face_up_matching_has_no_pause_no_best_and_no_par():
    device = Device()
    session = device.open()
    session.set_up(session.setup.lineup, {"play": "open"})
    (a, _), (b, _) = pairs_of(session)[:2]
    tap(session, a)
    assert (states(session)[a], states(session).count("open")) == ("up", 11)
    tap(session, b)
    session = device.reload(session)
    assert (states(session), session.table.waiting) == (["open"] * 12, None)
    clear(session)
    outcome = results.outcome(session.world, session.table, session.names)
    assert (session.table.game.turns, outcome.figures, outcome.has_review) == (7, [], False)
    assert (session.best(6), blocks(session.world)) == (None, [])
    friend = Device(2).open(fragment="#" + session.fragment).table
    assert (friend.is_open, friend.game.cards) == (True, session.table.game.cards)


def test_face_up_matching_passes_every_turn_and_has_no_computers_or_guides():
    session = Device().open()
    session.set_up(seats_of([["person", ""]] * 2), {"play": "open"})
    Household(session.world).choose_guide(session.table.seats, 0, True)
    session.follow()
    tap(session, *pairs_of(session)[0])
    assert (session.table.game.turn, session.table.guided) == (1, [])
    session.set_up(seats_of([["person", ""], ["easy", ""]]), {})
    assert (session.table.is_open, session.table.game.match) == (False, "again")


def test_a_link_cannot_show_the_daily_deal_face_up():
    device = Device()
    link = f"#pairs=6&seed={daily_seed(device.now().day, 6)}&play=open"
    session = device.open(fragment=link)
    assert (session.table.sitting.origin, states(session)) == ("daily", ["down"] * 12)


EASY, FAIR, HARD = 1, 3, 20  # misses


@pytest.mark.parametrize(
    ("games", "sizes"),
    [
        ([EASY] * 7, [2, 4, 4, 6, 6, 6, 6]),
        ([EASY, FAIR, EASY, EASY], [2, 2, 2, 4]),
        ([EASY, EASY, HARD, FAIR, HARD, HARD, HARD, HARD], [2, 4, 4, 4, 4, 2, 2, 2]),
    ],
)
def test_little_ones_move_up_and_down_after_two_games_in_a_row(games, sizes):
    session, dealt = Device().open(), []
    session.set_up(session.setup.lineup, {"pairs": 2, "little": True})
    for misses in games:
        clear(session, misses)
        session.again({"pairs": next_size(session.world, session.table)})
        dealt.append(session.table.game.pairs)
    assert dealt == sizes


def test_one_childs_games_do_not_move_anothers_size():
    session = Device().open()
    for name in ("Mia", "Sam"):
        session.set_up(seats_of([["person", name]]), {"pairs": 2, "little": True})
        miss(session)
        clear(session)
        assert next_size(session.world, session.table) == 2
    session.new_game()
    clear(session)
    assert [size_for(session.world, Seat(name=name)) for name in ("Mia", "Sam", "Kit")] == [2, 4, 2]
