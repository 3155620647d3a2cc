"""The rules of Go Fish, and its table."""

import copy
import itertools
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pairs_core.cards import DECK, RANKS
from pairs_core.errors import IllegalMove, InvalidOption
from pairs_core.gofish import Event, GoFish, shuffled_deck
from pairs_core.gofish.table import GoFishTable, table_from_data
from pairs_core.rng import MAX_SEED, Rng
from pairs_core.seats import KINDS, Seat
from pairs_core.table import Sitting
from pairs_core.text.gofish import paragraphs
from tests.support.decks import position, stacked

RULE_SETS = list(itertools.product((2, 3, 4), (5, 7), (2, 4), (False, True)))


def hands(game):
    return ["".join(card[0] for card in hand) for hand in game.hands]


def table_for(kinds, deck):
    return GoFishTable(Sitting(1, 1, [Seat(kind) for kind in kinds]), deck, {"hand_size": 5})


def test_cards_are_dealt_one_at_a_time_from_the_top():
    game = GoFish(list(DECK), players=4, set_size=4)
    assert game.hands[1] == ["AD", "2D", "3D", "4D", "5D"]
    assert (game.pond, game.turn) == (list(DECK[20:]), 0)


def test_the_usual_options():
    games = [GoFish(list(DECK)), GoFish(list(DECK), 3, set_size=4)]
    assert [(g.hand_size, g.set_size, g.give_all) for g in games] == [(7, 2, False), (5, 4, True)]


@pytest.mark.parametrize(("dealt", "sets", "kept"), [("7777K", 2, "K"), ("7772K", 1, "27K")])
def test_starting_sets_are_laid_down(dealt, sets, kept):
    game = GoFish(stacked(dealt, "34568"), hand_size=5)
    assert (game.scores, hands(game)[0]) == ([sets, 0], kept)


@pytest.mark.parametrize(
    ("before", "pond", "after", "scores", "turn", "kinds"),
    [
        (["49", "4Q"], "2", ["9", "Q"], [1, 0], 0, "give set"),
        (["49", "Q"], "4", ["9", "Q"], [1, 0], 0, "refuse catch set"),
        (["49", "Q"], "9", ["4", "Q"], [1, 0], 1, "refuse draw set"),
        (["4", "4"], "2356823568", ["23568", "23568"], [1, 0], 0, "give set refill refill"),
        (["4", "4J"], "J", ["J", "J"], [1, 0], 0, "give set refill"),
        (["4", "4J", "J"], "", ["", "J", "J"], [1, 0, 0], 1, "give set out"),
        (["4", "J", "4J"], "", ["4", "J", "4J"], [0, 0, 0], 1, "refuse"),
        (["4", "4"], "2233", ["", ""], [3, 0], 0, "give set refill set set out out"),
        (["4", "J"], "422335", ["5", "J"], [3, 0], 0, "refuse catch set refill set set"),
    ],
)
def test_worked_cases_of_asking_for_fours(before, pond, after, scores, turn, kinds):
    game = position(*before, pond=pond)
    events = game.ask(1, "4")
    assert (hands(game), game.scores, game.turn) == (after, scores, turn)
    assert [event.kind for event in events] == ["ask", *kinds.split()]


def test_the_asker_refills_first_and_a_player_who_is_out_is_not_asked():
    game = position("4", "4", "2J", pond="2J")
    game.ask(1, "4")
    assert (hands(game), game.legal_asks()) == (["2J", "", "2J"], [(2, "2"), (2, "J")])


@pytest.mark.parametrize(("give_all", "after"), [(False, ["449", "4Q"]), (True, ["4449", "Q"])])
def test_one_card_or_every_card_is_given(give_all, after):
    game = position("49", "44Q", set_size=4, give_all=give_all)
    game.ask(1, "4")
    assert hands(game) == after


def test_a_tie_is_a_shared_win():
    game = position("4", "4J", "J")
    game.ask(1, "4")
    game.ask(2, "J")
    assert (game.over, game.winners) == (True, [0, 1])


@pytest.mark.parametrize(
    "options",
    [{"players": 1}, {"players": 7}, {"hand_size": 6}, {"set_size": 3}, {"give_all": 1}]
    + [{"deck": deck} for deck in (DECK[1:], DECK[:51] + ("AC",), DECK[:51] + ("ZZ",), None)],
)
def test_impossible_options_are_refused(options):
    with pytest.raises(InvalidOption):
        GoFish(**{"deck": list(DECK)} | options)


@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
@settings(max_examples=5)
@given(seed=st.integers(0, MAX_SEED))
def test_any_game_keeps_the_rules(rules, seed):
    game, rng = GoFish(shuffled_deck(seed), *rules), Rng(seed)
    while not game.over:
        down = [card for sets in game.sets for cards in sets for card in cards]
        assert sorted(itertools.chain(down, game.pond, *game.hands)) == sorted(DECK)
        assert all(max(Counter(hand).values(), default=0) < game.set_size for hand in hands(game))
        assert game.hands[game.turn]
        assert all(game.hands) or not game.pond
        assert all(game.hands[target] for target, _ in game.legal_asks())
        ask = rng.choice([-1, 0, 1, 2, 3, 4, "1", True]), rng.choice([*RANKS, "", "A2", 7, None])
        if type(ask[0]) is not int or ask not in game.legal_asks():
            before = repr(vars(game)) if len(game.moves) % 10 == 0 else None
            with pytest.raises(IllegalMove):
                game.ask(*ask)
            assert before in (None, before and repr(vars(game)))
        game.ask(*rng.choice(game.legal_asks()))
    assert sum(game.scores) == 52 // game.set_size
    assert game.legal_asks() == []


def test_a_secret_draw_is_in_no_other_view_and_no_log():
    games = [GoFish(stacked("23456", "789TJ", pond=rank), hand_size=5) for rank in "QK"]
    for game in games:
        game.ask(1, "2")
    assert vars(games[0].view(1)) == vars(games[1].view(1))
    assert paragraphs(games[0].events, ["Ann", "You"]) == [
        "Ann asked you for twos. You had none: go fish! Ann drew a card."
    ]


def test_changing_a_view_does_not_change_the_game():
    game = GoFish(shuffled_deck(1))
    before, view = copy.deepcopy(vars(game)), game.view(0)
    for part in (view.hand, view.events, view.sets[0], view.counts, view.scores):
        part.clear()
    assert vars(game) == before


def test_the_device_is_handed_over_between_people_and_not_for_computers():
    table = table_for(["person", "easy", "person"], stacked("2345K", "6789T", "6789T", pond="QJA"))
    assert (table.handing_to, table.view().hand, table.waiting) == (0, [], None)
    with pytest.raises(IllegalMove):
        table.ask(1, "2")
    table.show_hand()
    table.ask(1, "2")
    while table.waiting:
        assert table.viewer == 0
        table.hurry()
    assert (table.handing_to, table.view().hand) == (2, [])
    assert table.since_last_turn(2) == table.game.events
    assert table.since_last_turn(0)[0].seat == 1


@settings(max_examples=15)
@given(
    st.lists(st.sampled_from(KINDS), min_size=2, max_size=4),
    st.integers(0, 999),
    st.integers(0, 120),
)
def test_a_saved_table_resumes_exactly(kinds, seed, steps):
    table, rng = table_for(kinds, shuffled_deck(seed)), Rng(seed)
    for _ in range(steps):
        table.show_hand()
        table.ask(*rng.choice(table.game.legal_asks())) if table.can_ask else table.hurry()
    resumed = table_from_data(table.to_data())
    assert (vars(resumed.game), resumed.question) == (vars(table.game), table.question)
    if kinds.count("person") > 1:
        assert resumed.view().hand == []


def test_a_table_returns_each_event_once_and_a_secret_only_to_its_owner():
    table = table_for(["person", "easy", "person"], stacked("2345K", "6789T", "6789T", pond="QJA"))
    told = table.show_hand() + table.ask(1, "2")
    assert [event.kind for event in told] == ["shown", "ask", "refuse", "draw", "got"]
    assert (told[-1].seat, told[-1].cards) == (0, ("QC",))
    while not table.over:
        told += table.ask(*table.hint()[:2]) if table.can_ask else table.hurry() + table.show_hand()
    assert [event for event in told if isinstance(event, Event)] == table.game.events
    assert {event.seat for event in told if event.kind == "got"} == {0, 2}
    assert ([event.kind for event in told].count("over"), told[-1].kind) == (1, "over")
