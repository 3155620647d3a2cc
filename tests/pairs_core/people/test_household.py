"""One list of people for every game, their names, and their wins."""

import contextlib
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pairs_core import text
from pairs_core.errors import InvalidOption
from pairs_core.games import GAMES
from pairs_core.migrations import convert_storage
from pairs_core.people.household import Household
from pairs_core.people.seating import Seating
from pairs_core.play.players import seat_for
from pairs_core.play.progress import wins_by_person
from pairs_core.play.setup import Setup
from pairs_core.saves.formats import has_old_data
from pairs_core.saves.people import MAX_PEOPLE
from pairs_core.seats import Seat, seats_to_data
from tests.support import backup
from tests.support.files import GOLDEN
from tests.support.worlds import Device, finish, go_fish, pairs, play_on, seats_of, tap

PAIRS, GO_FISH = GAMES
UNUSABLE = [
    "",
    " ",
    "\u200b",
    "\u3164\ufeff",
    "\u2800",
    "\u0301",
    "You",
    " you ",
    "Y\u200bou",
    "me",
]


@pytest.fixture
def device():
    return Device()


def household_on(device):
    """As Set-up finds it, with those at the table listed."""
    world = device.world()
    if has_old_data(world.store, world.tab):
        convert_storage(world)
    household = Household(world)
    for game in GAMES:
        for seat in Setup(world, game.saves).lineup:
            household.list_if_unknown(seat)
    return household


def names(household):
    return [person["name"] for person in household.people]


def seated(device, kind, *people):
    session = device.open(kind)
    session.set_up(seats_of([["person", name] for name in people]), {})
    household_on(device)
    return session


def typed_in(device, kind, *people):
    """Seats people as the set-up sheet does, adding any who are new."""
    household, session = household_on(device), device.open(kind)
    session.set_up([seat_for(household.find(household.add(n))) for n in people], {})
    return session


def restore(device, saved):
    return backup.restore_backup(device.world(), saved)


def backup_of(device):
    return backup.make_backup(device.world().store).encode()


def wins(device, game):
    return [
        row
        for block in wins_by_person(device.world().store, game.name, game.title)
        for row in block.rows[1:]
    ]


def test_names_stored_by_the_first_release_join_the_list(device):
    device.storage.texts = json.loads((GOLDEN / "storage-v1.json").read_text("utf-8"))
    household = household_on(device)
    assert names(household) == ["Zoë 🐟", "مريم", "Sam"]
    assert [person["colour"] for person in household.people] == [0, 1, 2]


def test_people_outlast_a_game_alone_and_keep_their_colour_in_both_games(device):
    session = seated(device, go_fish, "Mia", "Sam")
    household_on(device).recolour("Sam", 5)
    session.set_up(seats_of([["person", "Mia"], ["easy", ""]]), {})
    assert names(household_on(device)) == ["Mia", "Sam"]
    assert seated(device, pairs, "Sam", "", "Mia").colours == [5, 1, 0]


def test_no_two_at_a_table_have_one_colour(device):
    household = household_on(device)
    for name in ("A", "B", "C"):
        household.recolour(household.add(name), 3)
    assert seated(device, pairs, "A", "B", "C", "").colours == [3, 1, 2, 4]


@pytest.mark.parametrize("name", UNUSABLE)
def test_a_name_that_would_read_badly_is_refused_and_a_stored_one_is_not_used(device, name):
    with pytest.raises(InvalidOption, match="Type a name"):
        household_on(device).add(name)
    assert seated(device, go_fish, name, "Sam").names == ["Player 1", "Sam"]
    assert names(household_on(device)) == ["Sam"]


@pytest.mark.parametrize(
    ("seats", "called"),
    [
        (["easy:", "person:Heron"], ["Otter", "Heron"]),
        (["person:Otter", "easy:", "easy:"], ["Otter", "Puffin", "Turtle"]),
        (["person:", "person:Player 1"], ["Player 1 1", "Player 1"]),
        (["person:Sam", "person:Sam"], ["Sam", "Sam 2"]),
        (["person:👩\u200d🚀", "person:Yousef"], ["👩\u200d🚀", "Yousef"]),
    ],
)
def test_everyone_is_called_something_of_their_own(seats, called):
    assert text.plain_names([Seat(*seat.split(":")) for seat in seats]) == called


@pytest.mark.parametrize(("kind", "game"), [(pairs, PAIRS), (go_fish, GO_FISH)])
def test_a_corrected_name_keeps_the_game_the_set_up_and_the_results(device, kind, game):
    session = seated(device, kind, "Mai", "Sam")
    finish(session)
    before = wins(device, game)
    session.new_game()
    play_on(session)
    table = session.table
    household_on(device).rename("Mai", "Mia")
    session.follow()
    assert (session.table, sorted(session.names)) == (table, ["Mia", "Sam"])
    assert [seat.name for seat in session.setup.lineup] == ["Mia", "Sam"]
    household_on(device).add("Mai")
    assert wins(device, game) == [["Mia", *before[0][1:]], before[1]]


def test_wins_and_ties_are_counted_for_each_person(device):
    session = seated(device, pairs, "Mia", "Sam")
    finish(session)  # Mia opens, and never misses
    session.replay()
    finish(session)
    session.set_up(session.setup.lineup, {})
    cards = session.table.game.cards
    places = sorted(range(12), key=lambda place: cards[place])
    tap(session, *places[:6], places[6], places[8], 0)
    finish(session)
    assert wins(device, PAIRS) == [["Mia", 1, 1], ["Sam", 0, 1]]
    assert wins(device, GO_FISH) == []


def test_a_removed_person_stays_off_the_list_and_comes_back_whole(device):
    finish(seated(device, pairs, "Mia", "Sam"))
    household_on(device).remove("Mia")
    assert (names(household_on(device)), wins(device, PAIRS)) == (["Sam"], [["Sam", 0, 0]])
    household_on(device).add("Mia")
    assert wins(device, PAIRS)[0] == ["Mia", 1, 0]


def test_a_taken_name_and_a_full_list_are_refused(device):
    household = household_on(device)
    for number in range(MAX_PEOPLE):
        household.add(f"P{number}")
    with pytest.raises(InvalidOption, match="holds 40"):
        household.add("One more")
    with pytest.raises(InvalidOption, match="already somebody called P2"):
        household.rename(household.people[1]["id"], "P2")
    for number in range(50):
        household.remove(household.people[0]["id"])
        household.add(f"Q{number}")
    assert names(household) == [f"Q{number}" for number in range(10, 50)]


@pytest.mark.parametrize("renamed_on", ["ours", "theirs"])
def test_backups_join_one_person_up_even_after_a_rename(renamed_on):
    devices = {"ours": Device(1), "theirs": Device(2)}
    for device in devices.values():
        finish(seated(device, pairs, 'M"ai', "Sam"))
        household_on(device)
    household_on(devices[renamed_on]).rename('M"ai', "Mia")
    saved = backup.make_backup(devices["theirs"].world().store).encode()
    for _ in range(2):
        backup.restore_backup(devices["ours"].world(), saved)
    name = "Mia" if renamed_on == "ours" else 'M"ai'
    assert names(household_on(devices["ours"])) == [name, "Sam"]
    assert wins(devices["ours"], PAIRS) == [[name, 2, 0], ["Sam", 0, 0]]


def test_what_a_later_release_adds_to_a_person_is_kept(device):
    device.put("people", [{"name": "Mia", "colour": 2, "hat": "red", "face": "yeti"}])
    household_on(device).rename("Mia", "Maya")
    household_on(device).recolour("Mia", 1)
    [person] = household_on(device).people
    assert (person["hat"], person["face"]) == ("red", "yeti")
    assert seated(device, pairs, "Maya").avatars == ["bear"]


def test_seating_with_a_tap():
    seating, mia, sam = Seating([Seat(), Seat("normal")], 2), Seat(name="Mia"), Seat(name="Sam")
    seating.toggle(mia)
    assert seats_to_data(seating.checked()) == [["person", "Mia"], ["normal", ""]]
    seating.add(Seat())
    seating.toggle(sam)
    for _ in range(2):
        seating.add(Seat("easy"))
    with pytest.raises(InvalidOption, match="full"):
        seating.add(Seat("easy"))
    for place in (5, 4):
        seating.remove(place)
    for seat in (mia, sam):
        seating.toggle(seat)
    assert seats_to_data(seating.checked()) == [["normal", ""], ["person", ""]]
    seating.remove(1)
    with pytest.raises(InvalidOption, match="at least 2"):
        seating.checked()
    with pytest.raises(InvalidOption, match="alone"):
        Seating([Seat("hard")], 1).checked()


both_eras = pytest.mark.parametrize("seat", [seated, typed_in], ids=["known by name", "with ids"])


@both_eras
def test_taking_the_name_of_someone_removed_takes_none_of_their_results(device, seat):
    finish(seat(device, pairs, "A", "B"))
    finish(seat(device, pairs, "B", "A"))
    finish(seat(device, pairs, "B", "A"))
    household, earlier = household_on(device), backup_of(device)
    a, b = (household.find(name)["id"] for name in "AB")
    before = dict(zip((a, b), wins(device, PAIRS)))
    household.remove(b)
    household.rename(a, "B")
    assert wins(device, PAIRS) == [["B", *before[a][1:]]]
    for _ in range(2):
        restore(device, earlier)
        assert wins(device, PAIRS) == [["B", *before[a][1:]], ["B 2", *before[b][1:]]]


@both_eras
@settings(max_examples=30)
@given(st.lists(st.tuples(st.sampled_from("ARX"), st.integers(0, 3), st.sampled_from("ABCc"))))
def test_in_any_order_of_changes_everyone_keeps_their_own_wins(seat, changes):
    device = Device()
    for order in ("AB", "AB", "BC"):
        finish(seat(device, pairs, *order))
    household = household_on(device)
    keys = [household.find(name)["id"] for name in "ABC"]
    own = {key: row[1:] for key, row in zip(keys, wins(device, PAIRS))}
    for change, which, name in changes:
        with contextlib.suppress(InvalidOption):
            if change == "A":
                keys.append(household.add(name))
            elif change == "R":
                household.rename(keys[which % len(keys)], name)
            else:
                household.remove(keys[which % len(keys)])
        listed = [person for person in household.people if person["id"] in own]
        assert wins(device, PAIRS) == sorted([p["name"], *own[p["id"]]] for p in listed)
        assert len({name.lower() for name in names(household)}) == len(household.people)


def test_a_person_called_player_2_has_none_of_the_guests_results(device):
    finish(seated(device, pairs, "", ""))
    finish(typed_in(device, pairs, "Player 2", "Sam"))
    assert [row[:2] for row in wins(device, PAIRS) if row[0] == "Player 2"] == [
        ["Player 2", 1],
        ["Player 2", 0],
    ]


@pytest.mark.parametrize(("kind", "left"), [(pairs, ["Sam"]), (go_fish, ["Player 1", "Sam"])])
@pytest.mark.parametrize("moves", [0, 2])
def test_someone_removed_is_not_dealt_in_again(device, kind, left, moves):
    session = typed_in(device, kind, "Mia", "Sam")
    for _ in range(moves):
        play_on(session)
    household_on(device).remove(session.table.seats[0].id)
    session.follow()
    assert sorted(session.names) == (["Mia", "Sam"] if moves else left)
    session.again({})
    assert sorted(session.names) == sorted(device.open(kind).names) == left


def test_letter_case_does_not_make_another_person(device):
    household = household_on(device)
    olena, sam = household.add("Олена"), household.add("Sam")
    assert household.add("олена") == olena
    with pytest.raises(InvalidOption, match="already somebody called Sam"):
        household.rename(olena, "SAM")
    household.rename(sam, "SAM")
    assert names(household) == ["Олена", "SAM"]


def test_people_typed_in_on_two_devices_are_joined_for_good():
    ours, theirs = Device(1), Device(2)
    finish(typed_in(ours, pairs, "Mia", "Sam"))
    finish(typed_in(theirs, pairs, "mia", "Kit"))
    restore(ours, backup_of(theirs))
    for device, name in ((ours, "Maya"), (theirs, "Mimi")):
        household = household_on(device)
        household.rename(household.people[0]["id"], name)
    finish(typed_in(theirs, pairs, "Mimi", "Kit"))
    restore(ours, backup_of(theirs))
    assert wins(ours, PAIRS) == [["Kit", 0, 0], ["Maya", 3, 0], ["Sam", 0, 0]]


def test_a_restore_stops_at_the_limit_and_names_who_was_left_out():
    ours, theirs = Device(1), Device(2)
    household = household_on(ours)
    keys = [household.add(f"P{number}") for number in range(MAX_PEOPLE - 1)]
    finish(typed_in(theirs, pairs, "Mia", "Sam"))
    assert restore(ours, backup_of(theirs)).left_out == ["Sam"]
    assert len(household.people) == MAX_PEOPLE
    household.remove(keys[0])
    assert restore(ours, backup_of(theirs)).left_out == []
    assert wins(ours, PAIRS) == [["Mia", 1, 0], ["Sam", 0, 0]]


def test_computers_keep_their_names_and_colours_in_a_shared_deal(device):
    session = device.open(go_fish)
    session.set_up(seats_of([["person", ""], ["easy", ""], ["hard", ""]]), {})
    for _ in range(3):
        friend = Device(2).open(go_fish, "#" + session.fragment)
        assert (friend.names, friend.colours) == (session.names, session.colours)
        assert friend.table.game.hands == session.table.game.hands
        session.new_game()


def test_a_guest_takes_the_seat_of_someone_removed_in_a_replay(device):
    session = typed_in(device, pairs, "Mia", "Sam", "Kit")
    finish(session)
    household_on(device).remove(session.table.seats[0].id)
    session.replay()
    assert session.names == ["Player 1", "Sam", "Kit"]
