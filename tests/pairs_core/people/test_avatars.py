"""Who has which face."""

import itertools

import pytest

from pairs_core import text
from pairs_core.errors import InvalidOption
from pairs_core.people.household import Household
from pairs_core.play.players import avatars, colours
from pairs_core.saves.people import AVATARS, avatar_of
from pairs_core.seats import Seat
from pairs_core.text.players import AVATAR_NAMES
from tests.support import backup
from tests.support.worlds import Device, go_fish, pairs, seats_of, tap

GUEST, EASY, MIA = Seat(), Seat("easy"), Seat("person", "Mia")


@pytest.fixture
def device():
    return Device()


def household(device):
    return Household(device.world())


def worn(device, *lineup):
    return avatars(device.world().store, list(lineup))


def test_every_face_has_a_name():
    assert tuple(AVATAR_NAMES) == AVATARS


def test_no_two_at_any_table_look_alike_and_a_computer_looks_like_its_name(device):
    device.put("people", [{"name": n, "colour": 7, "face": "tiger"} for n in ("Mia", "Otter")])
    device.put("guest-faces", {"1": "tiger", "2": "owl", "3": "owl"})
    store = device.world().store
    for count in (1, 2, 3, 4, 6):
        for lineup in itertools.product([GUEST, EASY, MIA, Seat("person", "Otter")], repeat=count):
            shown = avatars(store, list(lineup))
            assert len(set(shown)) == len(set(colours(store, list(lineup)))) == count
            for seat, name, face in zip(lineup, text.plain_names(list(lineup)), shown):
                assert face in AVATARS if seat.is_person else face == name.lower()


def test_a_person_keeps_their_face_whoever_opens_and_whatever_else_changes(device):
    home = household(device)
    key = home.add("Mia")
    home.choose_avatar([MIA], 0, "owl")
    home.choose_avatar([GUEST], 0, "owl")
    home.rename(key, "Maya")
    home.recolour(key, 4)
    for kind in (pairs, go_fish):
        session = device.open(kind)
        session.set_up(seats_of([["person", ""], ["person", "Maya"], ["easy", ""]]), {})
        for _ in range(3):
            expected = {"Player 1": "fox", "Maya": "owl", "Puffin": "puffin"}
            assert dict(zip(session.names, session.avatars)) == expected
            session.new_game()


def test_people_with_no_name_are_remembered_by_their_number(device):
    household(device).choose_avatar([EASY, GUEST], 1, "dragon")
    household(device).choose_avatar([GUEST, GUEST], 1, "owl")
    assert worn(device, GUEST, EASY) == ["dragon", "otter"]
    assert worn(device, GUEST, GUEST, GUEST) == ["dragon", "owl", "unicorn"]
    with pytest.raises(InvalidOption):
        household(device).choose_avatar([GUEST], 0, "otter")


def test_someone_new_gets_a_face_that_nobody_has(device):
    home = household(device)
    for name in "ABCDEFGH":
        home.add(name, "bear")
    given = [avatar_of(person) for person in home.people]
    assert (given[0], sorted(given)) == ("bear", sorted(AVATARS))


def test_someone_stored_without_a_face_has_one_that_outlasts_a_change_of_colour(device):
    device.put("people", [{"name": "Mia", "colour": 2}])
    assert worn(device, MIA) == ["koala"]
    household(device).recolour("Mia", 0)
    assert worn(device, MIA) == ["koala"]


@pytest.mark.parametrize("bad", [None, 3, [], {}, "otter", '"><b>'])
def test_a_damaged_face_costs_only_itself(device, bad):
    device.put("people", [{"name": "Mia", "colour": 3, "face": bad}])
    device.put("guest-faces", {"2": bad, "3": "owl"})
    assert worn(device, MIA, GUEST, GUEST) == ["tiger", "dragon", "owl"]


def test_a_backup_brings_the_faces_that_were_not_chosen_here():
    ours, theirs = Device(1), Device(2)
    ours.put("people", [{"name": "Mia", "colour": 0}, {"name": "Sam", "colour": 1, "face": "fox"}])
    ours.put("guest-faces", {"3": "koala"})
    chosen = {"Mia": "owl", "Sam": "bear"}
    theirs.put("people", [{"name": n, "colour": 5, "face": face} for n, face in chosen.items()])
    theirs.put("guest-faces", {"3": "tiger", "4": "dragon"})
    backup.restore_backup(ours.world(), backup.make_backup(theirs.world().store).encode())
    assert worn(ours, MIA, Seat("person", "Sam"), GUEST, GUEST) == ["owl", "fox", "koala", "dragon"]


def test_the_mood_follows_a_game_of_pairs(device):
    session = device.open(pairs)
    session.set_up(seats_of([["person", ""], ["easy", ""]]), {})
    table, moods = session.table, []
    places = sorted(range(12), key=lambda place: table.game.cards[place])
    for place in (*places[:3], places[4], 0):
        tap(session, place)
        moods.append((table.player, table.mood))
    assert moods == [(0, None), (0, "win"), (0, None), (0, "miss"), (1, "think")]
