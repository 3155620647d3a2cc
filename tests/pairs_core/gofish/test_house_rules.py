"""Go Fish's house rules: worked cases, then what holds in every combination of rules."""

import json
from collections import Counter
from itertools import chain, product

import pytest

from pairs_core.cards import DECK, RANKS
from pairs_core.errors import IllegalMove, InvalidOption
from pairs_core.gofish import GoFish, shuffled_deck
from pairs_core.gofish.bots import choose_ask
from pairs_core.gofish.inference import CERTAIN, Beliefs
from pairs_core.gofish.options import ASKS, RULES, STOCK
from pairs_core.gofish.rules import PLAYER_COUNTS
from pairs_core.gofish.table import GoFishTable, table_from_data
from pairs_core.rng import Rng
from pairs_core.seats import KINDS, Seat
from pairs_core.table import Sitting
from tests.support.decks import position
from tests.support.files import GOLDEN
from tests.support.marks import long

SHORT_DECK = list(DECK[:28])
MOST_MOVES = 2000
COMBINATIONS = [
    (players, dict(zip([option.name for option in RULES], values)))
    for players in PLAYER_COUNTS
    for values in product(*[option.values for option in RULES if option not in (STOCK, ASKS)])
]


def hands(game):
    return ["".join(card[0] for card in hand) for hand in game.hands]


def ask_for_fours(game, target=1):
    return " ".join(event.kind for event in game.ask(target, "4")[1:])


def test_a_seed_deals_the_same_short_deck_for_ever():
    deals = json.loads((GOLDEN / "short-deals.json").read_text())
    assert len(deals) == 5
    for seed, cards in deals:
        assert shuffled_deck(seed, 7) == cards.split()
        assert sorted(cards.split()) == sorted(rank + suit for rank in "A234567" for suit in "CDHS")


def test_the_defaults_are_the_owners_rules():
    for rules in (game := GoFish(shuffled_deck(1)), game.view(0)):
        assert (rules.ranks, rules.turn_to, rules.refill, rules.ends) == (13, "next", 5, "all")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"players": 4, "hand_size": 7}, "7 cards each for 4 players leave no pond"),
        ({"deck": SHORT_DECK[1:]}, "52 cards, or 28 if short, not 27"),
        ({"deck": DECK[:32]}, "not 32"),
        ({"deck": [*SHORT_DECK[1:], "KS"]}, "ace to seven, and has no KS"),
        ({"turn_to": "left"}, "turn_to"),
        ({"refill": 0}, "refill"),
        ({"refill": True}, "refill"),
        ({"ends": None}, "ends"),
    ],
)
def test_a_refusal_names_its_cause(options, cause):
    with pytest.raises(InvalidOption, match=cause):
        GoFish(**{"deck": SHORT_DECK} | options)


@pytest.mark.parametrize("ranks", [0, 8, "7", 7.0, None])
def test_there_are_only_two_decks(ranks):
    with pytest.raises(InvalidOption, match="ranks"):
        shuffled_deck(1, ranks)


def test_the_usual_hand_size_leaves_a_pond_in_the_short_game():
    assert [len(GoFish(SHORT_DECK, players).pond) for players in (2, 3, 4, 5)] == [14, 13, 8, 3]
    with pytest.raises(InvalidOption, match="6 players leave no pond"):
        GoFish(SHORT_DECK, 6)


@pytest.mark.parametrize(
    ("before", "pond", "kinds", "turn"),
    [
        (["49", "Q", "J"], "23", "refuse draw", 2),
        (["49", "Q", "J"], "", "refuse", 2),
        (["49", "Q", "J"], "43", "refuse catch set", 0),
        (["49", "Q", "4J"], "23", "give set", 0),
        # Neither is a miss, so the next player takes over from an asker who is out.
        (["4", "J", "4J"], "", "give set out", 1),
        (["4", "J", "J"], "4", "refuse catch set out", 1),
        (["49", "9", "4"], "", "give set out", 0),
    ],
)
def test_only_a_miss_gives_the_turn_to_whoever_was_asked(before, pond, kinds, turn):
    game = position(*before, pond=pond, turn_to="asked")
    assert (ask_for_fours(game, 2), game.turn) == (kinds, turn)


@pytest.mark.parametrize(("pond", "after"), [("235", ["2", "3"]), ("2", ["2", ""])])
def test_an_empty_hand_draws_one_card_and_the_asker_draws_first(pond, after):
    game = position("4", "4", pond=pond, refill=1)
    game.ask(1, "4")
    assert (hands(game), game.turn) == (after, 0)


@pytest.mark.parametrize(
    ("before", "pond", "kinds", "after", "winners"),
    [
        (["4", "4J"], "23", "give set", ["", "J"], [0]),
        (["49", "4"], "23", "give set", ["9", ""], [0]),
        (["4", "J"], "43", "refuse catch set", ["", "J"], [0]),
        (["49", "J"], "9", "refuse draw set", ["4", "J"], [0]),
        (["49", "J"], "2", "refuse draw", ["249", "J"], [0, 1]),
    ],
)
def test_the_first_empty_hand_or_pond_ends_the_game(before, pond, kinds, after, winners):
    game = position(*before, pond=pond, ends="first")
    assert (game.over, game.winners) == (False, [])
    assert (ask_for_fours(game), hands(game), game.winners) == (kinds, after, winners)


def check_cards(game):
    down = [card for sets in game.sets for cards in sets for card in cards]
    assert sorted(chain(down, game.pond, *game.hands)) == sorted(DECK[: 4 * game.ranks])
    assert all(max(Counter(hand).values(), default=0) < game.set_size for hand in hands(game))
    if game.ends == "first":
        assert game.over == (not game.pond or [] in game.hands)
    else:
        assert game.over == (len(down) == len(game.deck))
        assert all(game.hands) or not game.pond


def check_what_hard_takes_as_proved(game):
    beliefs, held = Beliefs(game.view(game.turn)), hands(game)
    for seat, rank in product(beliefs.opponents, range(game.ranks)):
        assert beliefs.chance(seat, rank) != (0 if RANKS[rank] in held[seat] else CERTAIN)


def check_ask(game, target, rank):
    asker, pond = game.turn, len(game.pond)
    events = game.ask(target, rank)
    for event in events:
        assert game.ends == "all" or event.kind not in ("refill", "out")
        if event.kind == "refill":
            assert event.count == min(game.refill, pond)
        if event.kind in ("draw", "catch", "refill"):
            pond -= event.count
    assert pond == len(game.pond)
    if not game.over:
        missed = not any(event.kind in ("give", "catch") for event in events)
        first = asker if not missed else target if game.turn_to == "asked" else asker + 1
        round_the_table = [(first + step) % game.players for step in range(game.players)]
        assert game.turn == next(seat for seat in round_the_table if game.hands[seat])


def check_saving(table):
    resumed = table_from_data(json.loads(json.dumps(table.to_data())))
    assert (vars(resumed.game), resumed.options) == (vars(table.game), table.options)


@pytest.mark.parametrize("first", [0, 3, *map(long, (1, 2, 4, 5, 6, 7))])
def test_every_combination_plays_to_its_end_by_the_rules(first):
    """People ask at random here, and each level sits at every kind of table."""
    for seed, (players, rules) in list(enumerate(COMBINATIONS))[first::8]:
        rng = Rng(seed)
        kinds = rng.shuffled(KINDS * 2)[:players]
        sitting = Sitting(1, seed, [Seat(kind) for kind in kinds])
        deck = shuffled_deck(seed, rules["ranks"])
        if players * rules["hand_size"] >= len(deck):
            with pytest.raises(InvalidOption, match="no pond"):
                GoFishTable(sitting, deck, rules)
            continue
        table = GoFishTable(sitting, deck, rules)
        game = table.game
        assert {name: getattr(game.view(None), name) for name in rules} == rules
        assert not game.over
        while not game.over:
            assert len(game.moves) < MOST_MOVES
            check_what_hard_takes_as_proved(game)
            kind, asks = kinds[game.turn], game.legal_asks()
            view = game.view(game.turn)
            ask = rng.choice(asks) if kind == "person" else choose_ask(kind, view, Rng(seed))
            assert ask in asks
            check_ask(game, *ask)
            check_cards(game)
            if game.over or len(game.moves) == 1 + seed % 10:
                check_saving(table)
        assert game.winners
        assert not any(game.view(seat).legal_asks() for seat in range(players))
        with pytest.raises(IllegalMove, match="over"):
            game.ask(*ask)
