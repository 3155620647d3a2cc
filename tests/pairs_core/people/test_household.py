"""One list of people for every game, their names, and their wins."""

import json

import pytest

from pairs_core import text
from pairs_core.errors import InvalidOption
from pairs_core.games import GAMES
from pairs_core.people.household import MAX_PEOPLE, Household
from pairs_core.people.seating import Seating
from pairs_core.play.progress import wins_by_person
from pairs_core.seats import Seat
from tests.support import backup
from tests.support.files import GOLDEN
from tests.support.worlds import Device, finish, go_fish, pairs, play_on, tap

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
    household = Household(device.world(), GAMES)
    household.gather()
    return household


def names(household):
    return [person["name"] for person in household.people]


def seated(device, kind, *people):
    session = device.open(kind)
    session.set_up({"seats": [["person", name] for name in people]})
    return session


def wins(device, game):
    return [row for block in wins_by_person(device.world().store, game) for row in block.rows[1:]]


def test_names_stored_by_the_first_release_join_the_list(device):
    device.storage.texts = json.loads((GOLDEN / "storage-v1.json").read_text("utf-8"))
    household = household_on(device)
    assert names(household) == ["Zoë 🐟", "مريم", "Sam"]
    assert [person["colour"] for person in household.people] == [0, 1, 2]


def test_people_outlast_a_game_alone_and_keep_their_colour_in_both_games(device):
    session = seated(device, go_fish, "Mia", "Sam")
    household_on(device).recolour("Sam", 5)
    session.set_up({"seats": [["person", "Mia"], ["easy", ""]]})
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


def test_wins_ties_and_losses_are_counted_for_each_person(device):
    session = seated(device, pairs, "Mia", "Sam")
    finish(session)  # Mia opens, and never misses
    session.replay()
    finish(session)
    session.set_up({})
    cards = session.table.game.cards
    places = sorted(range(12), key=lambda place: cards[place])
    tap(session, *places[:6], places[6], places[8], 0)
    finish(session)
    assert wins(device, PAIRS) == [["Mia", 1, 1, 0], ["Sam", 0, 1, 1]]
    assert wins(device, GO_FISH) == []


def test_a_removed_person_stays_off_the_list_and_comes_back_whole(device):
    finish(seated(device, pairs, "Mia", "Sam"))
    household_on(device).remove("Mia")
    assert (names(household_on(device)), wins(device, PAIRS)) == (["Sam"], [["Sam", 0, 0, 1]])
    household_on(device).add("Mia")
    assert wins(device, PAIRS)[0] == ["Mia", 1, 0, 0]


def test_a_taken_name_and_a_full_list_are_refused(device):
    household = household_on(device)
    for number in range(MAX_PEOPLE):
        household.add(f"P{number}")
    with pytest.raises(InvalidOption, match="holds 40"):
        household.add("One more")
    with pytest.raises(InvalidOption, match="already somebody called P2"):
        household.rename("P1", "P2")
    for number in range(50):
        household.remove(names(household)[0])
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
    assert wins(devices["ours"], PAIRS) == [[name, 2, 0, 0], ["Sam", 0, 0, 2]]


def test_what_a_later_release_adds_to_a_person_is_kept(device):
    device.put("people", [{"name": "Mia", "colour": 2, "hat": "red", "face": "yeti"}])
    household_on(device).rename("Mia", "Maya")
    household_on(device).recolour("Maya", 1)
    [person] = household_on(device).people
    assert (person["hat"], person["face"]) == ("red", "yeti")
    assert seated(device, pairs, "Maya").avatars == ["bear"]


def test_seating_with_a_tap():
    seating = Seating([Seat(), Seat("normal")], 2)
    seating.toggle("Mia")
    assert seating.to_data() == [["person", "Mia"], ["normal", ""]]
    seating.add("person")
    seating.toggle("Sam")
    with pytest.raises(InvalidOption, match="full"):
        seating.add("easy")
    for name in ("Mia", "Sam"):
        seating.toggle(name)
    assert seating.to_data() == [["normal", ""], ["person", ""]]
    seating.remove(1)
    with pytest.raises(InvalidOption, match="at least 2"):
        seating.to_data()
    with pytest.raises(InvalidOption, match="alone"):
        Seating([Seat("hard")], 1).to_data()
