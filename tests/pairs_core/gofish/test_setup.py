"""Choosing Go Fish's rules: presets, the limits between options, links and what is remembered."""

import itertools

import pytest

from pairs_core.errors import BadData
from pairs_core.gofish.options import ASKS, DECK, OF_THE_DECK, OPTIONS, STOCK
from pairs_core.gofish.presets import PRESETS
from pairs_core.links import Link, written
from pairs_core.play.draft import Draft
from tests.support.marks import long
from tests.support.worlds import Device, go_fish, seats_of

LITTLE_ONES, PAIRS, BOOKS = PRESETS[:3]
LEFT_ALONE = [STOCK, ASKS, *OF_THE_DECK]
RULES = [option for option in OPTIONS.declared if option not in [DECK, *LEFT_ALONE]]


def draft_for(players):
    return Draft(OPTIONS, OPTIONS.complete({}, players), players)


def marked(draft):
    return [preset for preset in PRESETS if draft.matches(preset)]


@pytest.mark.parametrize("players", [2, 4, long(5), 6])
def test_every_combination_is_remembered_dealt_and_linked_within_the_limits(players):
    for values in itertools.product(*[option.values for option in RULES]):
        wanted = dict(zip([option.name for option in RULES], values)) | {"deck": "food"}
        wanted |= {option.name: option.default for option in LEFT_ALONE}
        allowed = dict(wanted)
        if players == 6:
            allowed["ranks"] = 13
        elif players > 3 and wanted["ranks"] == 7:
            allowed["hand_size"] = 5
        if wanted["ends"] == "first":
            allowed["refill"] = 5
        device = Device()
        session = device.open(go_fish)
        session.set_up(seats_of([["person", ""]] * players), wanted)
        assert device.reload(session).table.options == allowed
        assert session.setup.wanted == wanted

        dealer = go_fish(device.world()).dealer
        assert dealer.from_link(Link(session.fragment)).table.options == allowed
        if wanted != allowed:
            link = Link(f"players={players}&{written(OPTIONS.to_link(wanted))}&seed=1")
            with pytest.raises(
                BadData, match=r"cards must be 5|ranks must be 13|refill cannot be chosen"
            ):
                dealer.from_link(link)


def test_a_default_games_link_is_as_released():
    link = "seats=person-normal&cards=7&set=2&give=one&seed=1"
    assert Device().open(go_fish, "seed=1").fragment == link


def test_a_set_up_changed_by_the_first_release_still_deals():
    device = Device()
    device.open(go_fish).new_game({"ranks": 7})
    device.put("setup:gofish", {"hand_size": 7, "seats": [["person", ""]] * 4})
    session = device.open(go_fish)
    session.new_game()
    assert (session.table.game.players, session.table.game.hand_size) == (4, 5)


@pytest.mark.parametrize("preset", PRESETS[:3], ids=lambda preset: preset.label)
def test_a_preset_alone_is_marked_whatever_the_players_and_the_deck(preset):
    draft = draft_for(2)
    assert marked(draft) == [PAIRS]
    draft.pick("turn_to", "asked")
    assert marked(draft) == []
    draft.take(preset)
    for fact, value in [("players", 4), ("items", 7), ("players", 2), ("items", 13)]:
        draft.learn(fact, value)
        assert marked(draft) == [preset]
    assert draft.values == OPTIONS.complete(preset.values, 2)


def test_the_presets_are_the_games_that_they_name():
    usual = OPTIONS.complete({}, 2)
    little, pairs, books = (OPTIONS.complete(preset.values, 2) for preset in PRESETS[:3])
    assert little == usual | {"open_hands": True, "ranks": 7, "hand_size": 5}
    assert [preset.deck for preset in PRESETS] == ["animals", "cards", "cards", "families", "cards"]
    assert (pairs, books) == (usual, usual | {"set_size": 4, "give_all": True})


def test_one_correction_leads_to_another_and_both_are_undone():
    draft = draft_for(4)
    draft.pick("hand_size", 7)
    draft.learn("items", 7)
    assert [limit.name for limit in draft.corrections] == ["ranks", "hand_size"]
    assert (draft.values["ranks"], draft.values["hand_size"]) == (7, 5)
    draft.learn("items", 13)
    assert (draft.values["ranks"], draft.values["hand_size"], draft.limits) == (13, 7, [])


def test_an_option_follows_its_usual_value_until_it_is_picked():
    draft = draft_for(2)
    draft.learn("players", 3)
    assert draft.values["hand_size"] == 5
    draft.pick("hand_size", 5)
    draft.learn("players", 2)
    assert draft.values["hand_size"] == 5
