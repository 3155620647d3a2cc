"""Authors and Happy Families: worked cases, what is ruled out, and every combination played out."""

import json
import math
from itertools import chain, product

import pytest

from pairs_core.errors import IllegalMove, InvalidOption
from pairs_core.gofish import GoFish, shuffled_deck
from pairs_core.gofish.bots import choose_ask, odds
from pairs_core.gofish.decks import DEALING
from pairs_core.gofish.options import OPTIONS, RULES
from pairs_core.gofish.presets import PRESETS
from pairs_core.gofish.rules import PLAYER_COUNTS, matching
from pairs_core.gofish.staged import StagedTable
from pairs_core.gofish.table import table_from_data
from pairs_core.gofish.whereabouts import Whereabouts
from pairs_core.play.draft import Draft
from pairs_core.rng import Rng
from pairs_core.seats import LEVELS, Seat
from pairs_core.table import Sitting
from pairs_core.text import gofish as words
from tests.support.files import GOLDEN
from tests.support.marks import long
from tests.support.worlds import Device, go_fish
from tools.bench.families import WAYS, forecasts
from tools.bench.gofish import play
from tools.bench.strength import share_of_wins

HAPPY = {"set_size": 4, "stock": False, "asks": "card", "turn_to": "asked"}
EVERY = [
    (players, dict(zip([option.name for option in RULES], values)))
    for players in PLAYER_COUNTS
    for values in product(*[option.values for option in RULES])
]
COMBINATIONS = [
    (players, rules)
    for players, rules in EVERY
    if rules["asks"] == "card" or not rules["stock"]
    if OPTIONS.fitted(rules | {"open_hands": False}, {"players": players, "deck": "cards"})
    == rules | {"open_hands": False}
]


def holding(*hands):
    game = GoFish(shuffled_deck(1, 7), 3, **HAPPY)
    game.hands = [hand.split() for hand in hands]
    return game


def test_the_whole_deck_is_dealt_one_card_at_a_time():
    deck = shuffled_deck(2, 7)
    game = GoFish(deck, 3, **HAPPY)
    assert ([sorted(hand) for hand in game.hands], game.pond) == (
        [sorted(deck[seat::3]) for seat in range(3)],
        [],
    )


def test_finishing_a_family_with_the_last_cards_passes_the_turn_on():
    game = holding("4C 4D 4H", "4S 6C", "6D")
    assert [event.kind for event in game.ask(1, "4S")] == ["ask", "give", "set", "out"]
    assert game.turn == 1


def test_a_refusal_is_about_that_card_only_and_tells_where_it_is():
    game = holding("4C", "4D 4H", "4S")
    assert [(event.kind, event.card) for event in game.ask(1, "4S")] == [
        ("ask", "4S"),
        ("refuse", "4S"),
    ]
    assert game.turn == 1


@pytest.mark.parametrize("card", ["4C", "5H", "4", "", None, 4])
def test_only_a_missing_card_of_a_held_family_may_be_asked_for(card):
    game = holding("4C 6D", "4D", "4S")
    with pytest.raises(IllegalMove, match="lacks from a rank held"):
        game.ask(1, card)
    assert not game.moves


@pytest.mark.parametrize(("top", "kind", "turn"), [("4S", "catch", 0), ("4H", "draw", 1)])
def test_a_draw_is_lucky_only_if_it_is_that_very_card(top, kind, turn):
    game = GoFish(shuffled_deck(1, 7), set_size=4, asks="card")
    game.hands, game.pond = [["4C"], ["4D"]], [top, "5C"]
    assert (game.ask(1, "4S")[-1].kind, game.turn) == (kind, turn)


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"stock": False, "players": 3}, "books of four"),
        ({"asks": "card"}, "books of four"),
        (HAPPY, "three or more players"),
        (HAPPY | {"players": 3, "ends": "first"}, "ends='all'"),
        ({"stock": 0}, "stock must be"),
    ],
)
def test_the_api_refuses_what_is_ruled_out(rules, cause):
    with pytest.raises(InvalidOption, match=cause):
        GoFish(shuffled_deck(1), **rules)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("players=2&stock=no", "three or more players"),
        ("players=3&stock=no&set=2", "need set=4"),
        ("players=3&stock=no&hands=open", "hands=hidden"),
        ("players=3&stock=no&ends=first", "ends=all"),
        ("asks=card&deck=animals", "playing cards or the Families deck"),
    ],
)
def test_a_link_refuses_what_is_ruled_out(link, cause):
    assert cause in Device().open(go_fish, link + "&seed=1").problem


def test_a_link_may_leave_out_what_follows_from_the_rest():
    table = Device().open(go_fish, "players=4&stock=no&ranks=7&cards=7&seed=1").table
    assert (table.game.set_size, table.game.give_all, table.game.dealt) == (4, True, [7] * 4)


def test_the_set_up_corrects_what_is_ruled_out():
    draft = Draft(OPTIONS, OPTIONS.complete({}, 3), 3)
    draft.take(PRESETS[3])
    assert (draft.corrections, draft.matches(PRESETS[3])) == ([], True)
    draft.learn("players", 2)
    draft.learn("deck", "food")
    assert [limit.name for limit in draft.corrections] == ["stock", "asks"]
    assert (draft.values["stock"], draft.values["asks"]) == (True, "rank")


@pytest.mark.parametrize("part", [0, *(long(n) for n in range(1, 8))])
def test_in_every_combination_cards_are_conserved_games_end_and_no_view_leaks(part):
    for seed, (players, rules) in list(enumerate(COMBINATIONS))[part::8]:
        seats = [Seat(LEVELS[(seed // 8 + place) % 3]) for place in range(players)]
        deck = shuffled_deck(seed, rules["ranks"])
        table = StagedTable(Sitting(seed, seed, seats), deck, rules)
        game, rng = table.game, Rng(seed)
        while not game.over:
            assert len(game.moves) < 3000
            view = game.view(game.turn)
            ask = choose_ask(seats[game.turn].kind, view, rng)
            if len(game.moves) % 9 == 0:
                assert_nothing_leaks(game, view, rng)
                assert odds(view, *ask)[0] != "certain" or matching(game.hands[ask[0]], ask[1])
            game.ask(*ask)
            down = [card for cards in chain(*game.sets) for card in cards]
            assert sorted([*chain(*game.hands), *game.pond, *down]) == sorted(deck)
        assert table_from_data(table.to_data(), StagedTable).game.sets == game.sets


def assert_nothing_leaks(game, view, rng):
    """The view is the same when the hidden cards change places, and all that it proves is true."""
    hands, pond = game.hands, game.pond
    others = [seat for seat in range(game.players) if seat != view.seat]
    hidden = iter(rng.shuffled([card for seat in others for card in hands[seat]] + pond))
    game.hands = [[next(hidden) for _ in h] if n in others else h for n, h in enumerate(hands)]
    game.pond = list(hidden)
    assert vars(game.view(view.seat)) == vars(view)
    game.hands, game.pond = hands, pond
    if game.asks == "card":
        where, places = Whereabouts(view), [*hands, pond]
        assert all(card in places[place] for card, place in where.known.items())
        assert all(any(card in places[at] for at in ats) for card, ats in where.possible.items())


def test_hard_deduces_from_an_ask_that_the_asker_lacks_the_card():
    for seed in range(30):
        game = GoFish(shuffled_deck(seed, 7), 3, **HAPPY)
        card = next(card for _, card in game.legal_asks() if card not in game.hands[1])
        game.ask(1, card)
        assert Whereabouts(game.view(1)).chance(2, card) == 1


def test_hard_is_far_ahead_of_random_players():
    def game(names, seed):
        return play(4, names, seed, **WAYS["Happy Families"])

    assert share_of_wins(game, "hard", ["random"] * 2, 100).mean >= 0.75


@pytest.mark.parametrize("way", ["Happy Families", *map(long, list(WAYS)[1:])])
def test_the_odds_of_hints_are_honest(way):
    made = list(forecasts(WAYS[way], 6))
    for tenths in range(1, 11):
        found = [forecast.found for forecast in made if forecast.tenths == tenths]
        error = math.sqrt(tenths * (10 - tenths) / 100 / max(len(found), 1))
        assert not found or abs(sum(found) / len(found) - tenths / 10) <= 0.06 + 2 * error


def test_the_families_and_what_a_seed_picks_never_change():
    frozen = json.loads((GOLDEN / "families.json").read_bytes())
    deck = DEALING.built_in_deck("families")
    assert [[face.shown for face in item] for item in deck.items] == frozen["items"]
    for seed, emblems in frozen["picks"]:
        faces = deck.faces(shuffled_deck(seed, 7), seed)
        assert [faces[rank].shown for rank in "A234567"] == emblems


def test_the_log_names_the_very_card():
    game = holding("4C 4D 4H 6C", "4S 6H", "6D")
    faces = DEALING.built_in_deck("families").faces(shuffled_deck(1), 1)
    names = {card: face.name for card, face in faces.items()}
    events = game.ask(1, "4S") + game.ask(1, "6D")
    assert words.paragraphs(events, ["You", "Otter", "Puffin"], names) == [
        "You asked Otter for the dolphin. Otter gave you the dolphin. "
        "You finished a family: Sea animals.",
        "You asked Otter for the bee. Otter did not have it.",
    ]
