"""A family's evening: six seats, the same people in both games, and tonight's wins."""

import pytest

from pairs_core.evening import (
    leave_for_other_games,
    outdate_games,
    pass_on_any_change,
    seat_in_other_games,
)
from pairs_core.games import GAMES
from pairs_core.gofish import GoFish, shuffled_deck
from pairs_core.pairs import Pairs, deal, results
from pairs_core.pairs.bots import choose_flip
from pairs_core.people.household import Household
from pairs_core.people.plan import Plan
from pairs_core.play.players import seat_for
from pairs_core.play.progress import wins_by_person
from pairs_core.play.results import wins_tonight
from pairs_core.rng import Rng
from pairs_core.seats import Seat
from pairs_core.text.pairs_results import star_signs
from tests.support.links import carrying
from tests.support.worlds import Device, finish, go_fish, miss, pairs, pairs_of, play_on, tap

PAIRS, GO_FISH = GAMES
GAME_OF = {pairs: PAIRS, go_fish: GO_FISH}
FAMILY = ["Mia", "Sam", "Kit", "Gran", "Noor", "Zoë"]
either_way = pytest.mark.parametrize(("here", "there"), [(pairs, go_fish), (go_fish, pairs)])


@pytest.fixture
def device():
    return Device()


def planned(session):
    """The plan that the set-up sheet opens on."""
    game, options = GAME_OF[session.kind], session.options
    deck = game.dealing.chosen_key(session.world, options)
    wanted = session.setup.wanted if options == session.setup.options else options
    return Plan(session.world, game, wanted, session.lineup, deck)


def set_up(session, way="", players=None, deck="", **picked):
    """Does what the set-up sheet does. A player is a name, or the level of a computer."""
    plan, household = planned(session), Household(session.world)
    if players:
        plan.seating.seats = [
            Seat(each) if each.islower() else seat_for(household.find(household.add(each)))
            for each in players
        ]
        plan.count_players()
    if deck:
        plan.choose_deck(deck)
    for preset in plan.offered:
        if preset.key == way:
            plan.take(preset)
    for name, value in picked.items():
        plan.pick(name, value)
    plan.remember()
    seat_in_other_games(session.world, session.game_name, plan.seating.chosen, plan.own_deck)
    session.set_up(plan.seating.seats, plan.options)
    return session


def dealt(session):
    return session.table.deck, len(session.table.cards), len(session.table.seats)


# Six seats.


@pytest.mark.parametrize("kind", [pairs, go_fish])
@pytest.mark.parametrize("players", [FAMILY[:5], FAMILY, ["Mia", *["easy"] * 5]])
def test_five_and_six_each_open_in_turn_and_play_to_the_end(device, kind, players):
    session, openers = set_up(device.open(kind), players=players), []
    for _ in players:
        openers.append(session.names[0])
        session.again({})
    assert len(set(openers)) == len(set(session.avatars)) == len(set(session.colours))
    assert len(set(openers)) == len(players)
    play_on(session)
    assert device.reload(session).table.to_data() == session.table.to_data()
    table = session.table
    if kind is go_fish:
        finish(session)
    while not table.over:
        table.tap(choose_flip("hard", table.game.view(), Rng(table.game.turns)))
    assert sum(table.game.scores) == len(table.cards) // 2


def test_a_link_carries_six_seats_and_their_opener(device):
    session = set_up(device.open(go_fish), players=["person", *["easy"] * 5])
    for _ in range(5):
        session.again({})
    friend = Device(2).open(go_fish, session.fragment)
    assert (friend.names, friend.table.game.hands) == (session.names, session.table.game.hands)
    assert friend.names[:2] == ["Beaver", "You"]


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("players=7", "players must be 2, 3, 4, 5 or 6"),
        ("seats=" + "-".join(["easy"] * 7), "two to six"),
        ("players=6&ranks=7", "ranks must be 13 for six"),
        ("players=5&ranks=7&cards=7", "cards must be 5"),
        (
            "players=6&deck=own&" + carrying({"name": "8", "items": [[c] for c in "abcdefgh"]}),
            "six players need a deck of 13",
        ),
    ],
)
def test_a_link_says_why_it_cannot_serve_its_players(device, link, cause):
    assert cause in device.open(go_fish, "seed=1&" + link).problem


def test_a_small_deck_gives_way_to_playing_cards_for_six_unless_there_is_no_pond(device):
    link = "deck=own&" + carrying({"name": "8", "items": [[c] for c in "abcdefgh"]})
    session = device.open(go_fish, link)
    key = session.table.deck
    set_up(session, players=FAMILY, deck=key)
    assert dealt(session) == ("cards", 52, 6)
    plan = planned(session)
    plan.choose_deck(key)
    assert ["Six players" in limit.reason for limit in plan.draft.corrections] == [True]
    for address in (link, "deck=counting", "players=6&deck=counting&seed=1"):
        assert "Six players need" in device.open(go_fish, address).problem
    assert dealt(set_up(session, "authors", deck=key)) == (key, 28, 6)


def test_a_player_who_is_dealt_nothing_but_a_book_sits_out():
    rest = [card for card in shuffled_deck(1, 7) if card[0] != "7"]
    deck = [
        card for n, suit in enumerate("CDHS") for card in [*rest[5 * n : 5 * n + 5], "7" + suit]
    ]
    game = GoFish(deck + rest[20:], 6, set_size=4, stock=False)
    assert (game.scores[5], game.targets()) == (1, [1, 2, 3, 4])


# The same people in both games.


@either_way
def test_whoever_sits_down_for_one_game_is_seated_for_the_other(device, here, there):
    waiting = device.open(there)
    session = set_up(device.open(here), players=[*FAMILY[:4], "hard"], deck="food")
    Household(session.world).choose_guide(session.table.seats, 1, True)
    waiting.follow()
    for other in (waiting, device.open(there)):
        assert (sorted(other.names), other.table.deck) == (sorted(session.names), "food")
        assert [other.names[seat] for seat in other.table.guided] == ["Sam"]
    assert waiting.names[0] == "Mia"


def test_one_person_alone_meets_each_games_own_computers(device):
    set_up(device.open(go_fish), players=["Mia", "hard", "hard"])
    assert device.open(pairs).names == ["Mia"]
    set_up(device.open(pairs), players=["Sam"])
    assert [(s.name, s.kind) for s in device.open(go_fish).table.seats[:2]] == [
        ("Sam", "person"),
        ("", "hard"),
    ]


@either_way
def test_a_game_in_progress_stays_and_the_next_one_is_for_the_newcomers(device, here, there):
    begun = device.open(there)
    for _ in range(3):
        play_on(begun)
    set_up(device.open(here), players=FAMILY[:3], deck="food")
    later = device.open(there)
    assert later.table.to_data() == begun.table.to_data()
    assert "Mia, Sam and Kit" in later.problem
    finish(later)
    later.again({})
    assert (later.names, later.table.deck) == (FAMILY[:3], "food")


def waiting_for(device, kind):
    return [seat.name for seat in device.open(kind).lineup if seat.is_person]


def changing_players(session, change):
    """Does what the page does round a tap on the face, and round Undo."""
    before = session.setup.lineup
    change()
    pass_on_any_change(session.world, session.game_name, before)


@pytest.mark.parametrize("has_been_away", [False, True])
def test_undo_after_a_change_of_player_gives_both_games_back(device, has_been_away):
    session = set_up(device.open(pairs), players=["Mia"])
    miss(session)
    if has_been_away:
        outdate_games(session.world, PAIRS)
    changing_players(session, lambda: session.again({}, [Seat(name="Sam")]))
    assert waiting_for(device, go_fish) == ["Sam"]
    changing_players(session, session.undo)
    assert waiting_for(device, go_fish) == [seat.name for seat in session.setup.lineup] == ["Mia"]


@pytest.mark.parametrize("is_daily", [False, True])
def test_undoing_a_deal_for_the_newcomers_does_not_unseat_them(device, is_daily):
    session = set_up(device.open(pairs), players=["Mia"])
    if is_daily:
        session.open(session.dealer.daily(6))
    miss(session)
    set_up(device.open(go_fish), players=FAMILY[:3])
    session = device.reload(session)
    session.again({})
    changing_players(session, session.undo)
    assert session.names == ["Mia"]
    assert waiting_for(device, pairs) == waiting_for(device, go_fish) == FAMILY[:3]


def test_taking_turns_at_the_daily_deal_unseats_no_family(device):
    session = set_up(device.open(pairs), players=FAMILY[:3])
    daily = session.dealer.daily(6)
    daily.seats[0].give_to(session.table.seats[1])
    changing_players(session, lambda: session.open(daily))
    assert (session.names, waiting_for(device, go_fish)) == (["Sam"], FAMILY[:3])


@pytest.mark.parametrize("is_finished", [False, True])
def test_a_daily_deal_that_is_not_being_played_makes_way_for_the_newcomers(device, is_finished):
    session = set_up(device.open(pairs), players=["Mia"])
    session.open(session.dealer.daily(6))
    if is_finished:
        finish(session)
    set_up(device.open(go_fish), players=FAMILY[:3])
    assert device.reload(session).names == FAMILY[:3]


@pytest.mark.parametrize("way", ["open", "together"])
def test_a_way_that_the_newcomers_cannot_play_leaves_nothing_behind(device, way):
    set_up(device.open(pairs), way, ["Mia"])
    set_up(device.open(go_fish), players=["Mia", "Sam", "easy"])
    session = device.open(pairs)
    assert (dealt(session), planned(session).marked.key) == (("cards", 12, 3), "classic")
    assert set_up(session, players=["Mia"]).table.options["play"] == "hidden"


def test_the_results_button_leaves_behind_a_computer_that_a_way_added(device):
    session = set_up(device.open(go_fish), "families", FAMILY[:2])
    leave_for_other_games(session.world, session.game_name, session.lineup)
    assert device.open(pairs).names == FAMILY[:2]


def test_a_deck_stays_behind_where_it_does_not_play_or_suit(device):
    set_up(device.open(pairs), deck="food")
    set_up(device.open(go_fish), deck="families")
    assert device.open(pairs).table.deck == "food"
    set_up(device.open(go_fish), "families")
    set_up(device.open(pairs), players=FAMILY[:2], deck="animals")
    session = device.open(go_fish)
    assert (dealt(session), session.table.game.asks) == (("families", 28, 3), "card")
    assert dealt(set_up(session, "twos")) == ("animals", 52, 2)


def test_changing_game_does_not_open_on_an_old_result(device):
    session = device.open(go_fish)
    finish(session)
    outdate_games(session.world, GO_FISH)
    assert not device.reload(session).table.over


def test_tonights_wins_span_both_games_until_the_people_change_or_stop(device):
    def play(kind, players):
        session = set_up(device.open(kind), players=players)
        finish(session)
        session.settle()
        won = [session.names[seat] for seat in session.table.game.winners]
        return won, dict(zip(session.names, wins_tonight(session.world, session.table.sitting)))

    winners = []
    for kind, players in ((pairs, ["Mia", "Sam"]), (go_fish, ["Sam", "Mia"])) * 2:
        won, tonight = play(kind, players)
        winners += won
        assert tonight == {name: winners.count(name) for name in players}
    assert play(pairs, ["Kit", "Mia"])[1] == {"Kit": 1, "Mia": 0}
    device.time += 7 * 3600
    assert play(pairs, ["Mia", "Kit"])[1] == {"Mia": 1, "Kit": 0}


@pytest.mark.parametrize("name", ["tonight", "way:pairs", "outdated:pairs"])
@pytest.mark.parametrize("bad", [3, [[]], {"people": 1, "options": [], "winners": []}])
def test_a_damaged_record_of_the_evening_costs_only_itself(device, name, bad):
    device.put(name, bad)
    session = set_up(device.open(pairs), "classic", FAMILY[:2])
    finish(session)
    assert wins_tonight(session.world, session.table.sitting) == [1, 0]


# Ways to play.


def test_little_ones_gives_back_the_players_own_size_and_deck(device):
    session = set_up(device.open(pairs), pairs=8, clock=True)
    assert dealt(set_up(session, "little")) == ("animals", 4, 1)
    session.again({"pairs": 4})
    assert dealt(set_up(session, "little", look=True)) == ("animals", 8, 1)
    session = set_up(device.reload(session), "classic")
    assert (dealt(session), session.table.options["clock"]) == (("cards", 16, 1), True)
    assert dealt(set_up(session, "little", deck="food")) == ("food", 4, 1)
    assert dealt(set_up(session, "classic")) == ("food", 16, 1)


def test_little_ones_that_undo_brings_back_still_gives_back_the_players_own(device):
    session = set_up(set_up(device.open(pairs), pairs=8, clock=True), "little")
    miss(session)
    set_up(session, "classic").undo()
    set_up(session, "classic")
    assert (dealt(session), session.table.options["clock"]) == (("cards", 16, 1), True)


def test_the_clock_comes_back_after_a_way_that_has_none(device):
    session = set_up(set_up(device.open(pairs), clock=True), "together")
    assert not session.table.options["clock"]
    assert set_up(session, "classic").table.options["clock"]


def test_a_link_with_a_way_to_play_ends_little_ones(device):
    set_up(device.open(pairs), "little")
    assert not device.open(pairs, "deck=words&play=open").table.options["little"]


def test_little_ones_that_an_earlier_release_dealt_leaves_nothing_behind(device):
    device.put("chosen:pairs", {"pairs": 2, "little": True, "deck": "animals"})
    assert dealt(set_up(device.open(pairs), "classic")) == ("cards", 12, 1)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_each_way_deals_the_same_whichever_came_before(game):
    kind = pairs if game is PAIRS else go_fish
    ways = [way for way in game.presets if way.key != "learn"]  # that tile opens another page
    for way in ways:
        alone = set_up(Device().open(kind), way.key)
        assert (alone.table.deck, planned(alone).marked) == (way.deck, way)
        for earlier in ways:
            device = Device()
            session = device.reload(set_up(device.open(kind), earlier.key))
            set_up(session, way.key)
            assert (session.table.options, session.names) == (alone.table.options, alone.names)


def test_the_seats_that_a_way_adds_stay_out_of_the_other_game_and_yield_to_a_person(device):
    session = set_up(device.open(go_fish), "families", FAMILY[:2])
    assert (len(session.names), device.open(pairs).names) == (3, FAMILY[:2])
    seating = planned(session).seating
    seating.add(Seat(name="Kit"))
    assert [seat.name for seat in seating.seats] == FAMILY[:3]


def test_only_the_ways_that_these_players_can_play_are_offered(device):
    def offered(*players):
        return [way.key for way in planned(set_up(device.open(pairs), "", players)).offered]

    assert offered("Mia") == ["little", "learn", "open", "together", "classic"]
    assert offered("Mia", "Sam") == ["little", "open", "together", "classic"]
    assert offered("Mia", "easy") == ["little", "classic"]


def test_together_everyone_takes_one_turn_and_all_share_the_stars(device):
    session = set_up(device.open(pairs), "together", FAMILY[:3])
    miss(session)
    for number, pair in enumerate(pairs_of(session), 1):
        session = device.reload(session)
        assert session.table.game.turn == number % 3
        tap(session, *pair)
    outcome = results.outcome(session.world, session.table, session.names)
    assert (outcome.winners, outcome.stars, outcome.figures[0][1]) == ([0, 1, 2], 3, 7)
    assert (session.table.game.winners, session.best(6, "mixed")) == ([], None)
    assert wins_by_person(session.store, "pairs", "Pairs") == []
    assert results.summary(session.table, "").startswith(star_signs(3))


def test_together_needs_people_and_is_in_the_rules():
    assert not set_up(Device().open(), "", ["Mia", "easy"], match="together").table.is_together
    game = Pairs(deal(2, 1), 6, match="together")
    for position in sorted(range(4), key=lambda at: game.cards[at]):
        game.flip(position)
    assert (game.turn, game.scores[:2], game.winners) == (2, [1, 1], [])
