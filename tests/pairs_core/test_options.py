"""One declaration gives an option its link, its place in a save, its checks and its memory."""

import pytest

from pairs_core.errors import BadData, InvalidOption
from pairs_core.gofish.options import GIVE_ALL, HAND_SIZE, SET_SIZE
from pairs_core.links import written
from pairs_core.options import Option, Options
from pairs_core.saves.choices import Choices
from pairs_core.saves.store import Backend, Store

RELEASED = Options([HAND_SIZE, SET_SIZE, GIVE_ALL])
# A later release: one more option, and one more value of an old one.
HAND = Option("hand_size", "", ((3, ""), (5, ""), (7, "")), HAND_SIZE.default, "cards")
LATER = Options([HAND, SET_SIZE, GIVE_ALL, Option("refill", "", ((5, ""), (1, "", "one")), 5)])


def test_defaults_follow_the_players_and_earlier_options():
    assert RELEASED.complete({}, 2) == {"hand_size": 7, "set_size": 2, "give_all": False}
    assert RELEASED.complete({"set_size": 4}, 3) == {
        "hand_size": 5,
        "set_size": 4,
        "give_all": True,
    }
    with pytest.raises(InvalidOption, match="give_all"):
        RELEASED.complete({"give_all": 1})


def test_a_later_option_at_its_default_changes_no_save_and_no_link():
    values = LATER.complete({}, 2)
    assert LATER.to_data(values) == RELEASED.to_data(values)
    assert written(LATER.to_link(values)) == "cards=7&set=2&give=one"
    assert LATER.from_data(RELEASED.to_data(values), 2) == values


@pytest.mark.parametrize("later", [{"refill": 1}, {"hand_size": 3}])
def test_a_later_value_goes_round_but_never_plays_under_older_rules(later):
    values = LATER.complete(later, 2)
    data = LATER.to_data(values)
    assert LATER.from_data(data, 2) == LATER.from_link(dict(LATER.to_link(values))) == values
    with pytest.raises((BadData, InvalidOption)):
        RELEASED.from_data(data, 2)


def test_a_wrong_link_names_the_values():
    with pytest.raises(BadData, match="cards must be 3, 5 or 7"):
        LATER.from_link({"cards": "6"})


def test_an_older_release_cannot_strip_a_later_choice():
    store, new, old = Store(Backend()), Choices("game", LATER), Choices("game", RELEASED)
    new.write(store, {"refill": 1, "hand_size": 3, "set_size": 4})
    assert old.read(store) == {"set_size": 4}
    old.write(store, {"give_all": True})
    assert new.read(store) == {"refill": 1, "hand_size": 3, "set_size": 4, "give_all": True}
    new.write(store, {"hand_size": 5})
    assert old.read(store)["hand_size"] == new.read(store)["hand_size"] == 5
