"""Showing a game step by step changes nothing, misses nothing and gives nothing away."""

import random

import pytest

from pairs_core.cards import in_order
from pairs_core.errors import IllegalMove
from pairs_core.gofish import Event, shuffled_deck
from pairs_core.gofish.bots import odds
from pairs_core.gofish.staged import StagedTable
from pairs_core.gofish.table import GoFishTable, table_from_data
from pairs_core.seats import Seat
from pairs_core.table import Sitting
from pairs_core.text import gofish as words
from tests.support.decks import stacked


def table_of(kinds, deck, set_size=2, kind=StagedTable, **rules):
    options = {"hand_size": 5, "set_size": set_size, "give_all": True} | rules
    return kind(Sitting(1, 1, [Seat(k) for k in kinds]), deck, options)


def any_table(rng):
    kinds = rng.choices(["person", "person", "easy"], k=rng.randint(2, 4))
    return table_of(
        kinds,
        shuffled_deck(rng.randrange(1000), rng.choice([7, 13])),
        rng.choice([2, 4]),
        turn_to=rng.choice(["next", "asked"]),
        refill=rng.choice([1, 5]),
        ends=rng.choice(["all", "first"]),
        open_hands=rng.choice([False, True]),
    )


def steps(table, rng):
    """Plays to the end, sometimes impatiently. Yields the events of each change."""
    while not table.over:
        if table.handing_to is not None:
            yield table.show_hand()
        elif table.can_ask and (not table.waiting or rng.random() < 0.3):
            yield table.ask(*rng.choice(table.game.legal_asks()))
        else:
            yield (rng.random() < 0.3 and table.skip()) or table.wake(table.ticket)


@pytest.mark.parametrize("seed", range(60))
def test_every_event_is_told_once_in_order_and_the_table_catches_up(seed):
    rng = random.Random(seed)
    table, told = any_table(rng), []
    game, hidden = table.game, not table.options["open_hands"]
    saved = table.to_data()
    for events in steps(table, rng):
        told += events
        assert events[-1].kind != "step" or table.to_data() == saved
        saved = table.to_data()
        sight = table.sight()
        assert [e for e in told if isinstance(e, Event)] == table.events()
        assert sum(sight.counts) + sight.pond_count + game.set_size * sum(sight.scores) == len(
            game.deck
        )
        assert table.to_data()["over"] == game.over
        assert hidden or table.handing_to is None
        assert table.is_showing or vars(sight) == vars(table.view())
        for seat in range(game.players):
            if seat != table.viewer and (hidden or seat not in table.people):
                assert table.cards_of(seat) == table.fished_by(seat) == []
            elif not table.is_showing:
                assert table.cards_of(seat) == in_order(game.hands[seat])
        assert all(event.seat == table.viewer for event in events if event.kind == "got")
        assert not table.over or events[-1].kind == "over"
    assert [event.kind for event in told].count("over") == 1
    assert table.events() == game.events


@pytest.mark.parametrize("seed", range(10))
def test_a_game_saved_half_way_through_an_ask_opens_at_its_end(seed):
    rng = random.Random(seed)
    table = any_table(rng)
    for _ in steps(table, rng):
        if table.over or (table.moves and rng.random() < 0.1):
            resumed = table_from_data(table.to_data(), StagedTable)
            assert not resumed.is_showing
            assert not resumed.over or resumed.handing_to is None
            assert resumed.game.hands == table.game.hands
            assert resumed.to_data() == table_from_data(table.to_data()).to_data()


def test_the_deal_is_seen_whole_before_its_pairs_go_down():
    table = table_of(["person", "easy"], stacked("77234", "99TTJ"))
    assert (table.waiting, table.sight().counts, table.sight().scores) == ("deal", [5, 5], [0, 0])
    assert [event.rank for event in table.hurry()[:-1]] == ["7"]
    assert [event.rank for event in table.hurry()[:-1]] == ["9", "T"]
    assert (table.waiting, table.sight().counts, table.sight().scores) == (None, [3, 1], [1, 2])


def test_whoever_opens_need_not_wait_for_the_deal():
    table = table_of(["person", "easy"], stacked("77234", "2689J"))
    with pytest.raises(IllegalMove):
        table.ask(1, "7")
    assert table.sight().scores == [0, 0]
    assert [event.kind for event in table.ask(1, "2")] == ["set", "step", "ask"]
    assert not table.can_ask


def test_skipping_stops_for_a_persons_own_draw():
    table = table_of(["person", "easy"], stacked("23456", "789TJ", pond="Q"))
    table.ask(1, "2")
    assert [event.kind for event in table.skip()] == ["refuse", "step"]
    assert (table.waiting, len(table.sight().hand), table.sight().turn) == ("fish", 5, 0)
    assert [event.kind for event in table.hurry()] == ["draw", "got", "step"]
    assert [card[0] for card in table.fished_by(0)] == ["Q"]


def test_a_hidden_hand_comes_back_with_what_it_fished_even_after_a_reload():
    table = table_of(["person", "person"], stacked("23456", "789TJ", pond="QK"))
    for ask in ((1, "2"), (0, "7")):
        table.show_hand()
        assert table.fished_while_away() == []
        table.ask(*ask)
        while table.waiting:
            table.hurry()
    for same in (table, table_from_data(table.to_data(), StagedTable)):
        assert same.fished_while_away() == []
        same.show_hand()
        assert [card[0] for card in same.fished_while_away()] == ["Q"]


def test_computers_play_alike_whether_hands_are_open_or_hidden():
    def played(open_hands):
        table = table_of(
            ["person", "hard", "person"], shuffled_deck(3), 2, GoFishTable, **open_hands
        )
        while not table.over:
            table.show_hand()
            table.ask(*table.game.legal_asks()[0]) if table.can_ask else table.hurry()
        return table.moves

    assert played({"open_hands": True}) == played({})


def test_a_picture_is_named_in_every_sentence_about_it():
    table = table_of(["easy", "easy"], shuffled_deck(2, 7), 4)
    names = {card: f"picture {card[0]}" for card in table.game.deck}
    while not table.over:
        table.hurry()
    events = table.events()
    for event, said in zip(events, words.sentences(events, ["Ann", "Bob"], names)):
        assert ("picture" in said) == (event.kind in ("ask", "give", "catch", "set"))
        assert "picture" not in said or f"picture {event.rank}" in said


@pytest.mark.parametrize(
    ("odds", "ending"),
    [
        (("certain", 10), "it is certain."),
        (("likely", 6), "it is likely, about 6 in 10."),
        (("long shot", 2), "a long shot, about 2 in 10."),
        (("long shot", 0), "a long shot, under 1 in 10."),
    ],
)
def test_a_hint_gives_its_odds(odds, ending):
    assert words.advice("Otter", "6", odds) == "Ask Otter for sixes: " + ending


@pytest.mark.parametrize("set_size", [2, 4])
def test_a_hint_sees_what_lies_face_up(set_size):
    words_given = set()
    for seed in range(6):
        kinds = ["person", "person", "easy"][: 2 + seed % 2]
        table = table_of(kinds, shuffled_deck(seed, 7), set_size, GoFishTable, open_hands=True)
        while not table.over:
            if not table.can_ask:
                table.hurry()
                continue
            for target, rank in table.game.legal_asks():
                held = rank in [card[0] for card in table.game.hands[target]]
                chance = odds(table.view(), target, rank)
                words_given.add(chance[0])
                assert held or chance[0] != "certain"
                if target in table.people:
                    assert chance == (("certain", 10) if held else ("long shot", 0))
            table.ask(*table.hint()[:2])
    assert words_given == {"certain", "likely", "long shot"}
