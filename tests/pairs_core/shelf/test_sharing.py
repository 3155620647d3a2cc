"""A deck's link opens what Share showed, whatever the pupil's own set-up is."""

import pytest

from pairs_core import language
from pairs_core.decks import read_list
from pairs_core.decks.library import Library
from pairs_core.decks.lists.writing import list_as_csv
from pairs_core.gofish.decks import DEALING as GO_FISH_DECKS
from pairs_core.gofish.presets import PRESETS
from pairs_core.shelf import catalogue, packs
from pairs_core.shelf.sharing import Sharing
from tests.support.learning import study_of
from tests.support.shelves import link_to
from tests.support.worlds import Device, go_fish

WORDS = {"name": "French", "items": [[f"en{n}", f"fr{n}"] for n in range(14)]}


def entries(sharing):
    return {choice.name: [value for value, _ in choice.entries] for choice in sharing.choices}


def test_the_choices_are_remembered_for_each_deck_and_start_from_the_set_up():
    session = Device().open()
    world, key = session.world, Library(session.world).save(WORDS)
    session.new_game({"deck": "words", "play": "open", "pairs": 4})
    Sharing(world, key).remember()
    session.new_game({"play": "hidden", "pairs": 8})
    assert link_to(world, key).startswith("deck=own&pairs=4&play=open&id=")
    assert link_to(world, "sums") == "deck=sums&pairs=8"
    link = link_to(world, key, play="learn", **{"side 2": "sound"})
    assert study_of(Device(2).world(), link).lessons[0].sides == "all-sound"


def test_a_link_to_learn_says_how():
    link = link_to(Device().world(), "times", play="learn", ask="2", answer="type", only="7.8")
    assert link == "deck=times&pairs=6&ask=2&answer=type&only=7.8&play=learn"


def test_a_choice_that_cannot_apply_is_left_out():
    world = Device().world()
    key = Library(world).save({"name": "Five", "items": [[letter] for letter in "abcde"]})
    offered = entries(Sharing(world, key))
    assert (offered["play"], offered["pairs"], "game" in offered) == (
        ["hidden", "open"],
        ["2", "4"],
        False,
    )
    assert Sharing(world, "families").link("/").startswith("/go-fish.html#deck=families&")


@pytest.mark.parametrize("preset", PRESETS, ids=lambda preset: preset.label)
def test_every_way_to_play_go_fish_arrives_as_it_was_sent(preset):
    world, pupil = Device().world(), Device(2)
    sharing = Sharing(world, "families")
    [way] = [way for way, label in sharing.choices[0].entries if label == preset.label]
    pupil.open(go_fish).new_game({"set_size": 4, "ends": "first", "refill": 1})
    table = pupil.open(go_fish, link_to(world, "families", way=way)).table
    assert ({"set_size": 2, "ends": "all"} | preset.values).items() <= table.options.items()
    assert len(table.seats) == max(2, preset.players)


def test_the_words_deck_goes_in_the_teachers_language(request):
    request.addfinalizer(lambda: language.install("en", "", {}))
    language.install("fr", "0" * 200, {})
    world = Device().world()
    assert link_to(world, "words") == "deck=words&pairs=6&words=fr"
    assert link_to(world, "words", game="gofish", words="es") == "deck=words&set=2&words=es"


def test_go_fish_prints_one_deal_and_a_spreadsheet_has_the_words():
    world = Device().world()
    faces = packs.for_go_fish(GO_FISH_DECKS.deck_named(world, "sums"), 1)
    assert (len(faces), len({face.shown for face in faces})) == (52, 13)
    items = [[{"word": "cat", "picture": "1f408"}, "chat"], [{"photo": "a1"}], ["dog"]]
    key = Library(world).save({"name": "Pets", "items": items, "sides": ["picture", "sound"]})
    deck = catalogue.deck_for(world, key)
    assert packs.as_rows(deck, Library(world).find(key)) == [["cat", "chat"], ["photo 2"], ["dog"]]
    assert packs.only_sound(packs.for_pairs(deck)) == 2


@pytest.mark.parametrize("separator", ",;")
@pytest.mark.parametrize(
    "items",
    [
        [["-ing", "+1"], ["=", "@home"], ["'-ed", "'tis"], ["'", "- a"]],
        [["-ing"], ["-ed"], ["-s"]],
        [["word", "translation"], ["cat", "chat"], ["dog", "chien"]],
        [["English", "French"], ["cat", "chat"], ["dog", "chien"]],
        [["<br>", "break"], ["&amp;", "and"]],
        [["1", "one"], ["2", "two"], ["3", "three"]],
        [["a, b", 'say "c"'], ["d; e", "f = g"]],
        [["a = b"], ["c = d"], ["e, f"]],
        [["cat"], ["dog", "chien"], ["hen", "poule"], ["taxi"]],
    ],
    ids=str,
)
def test_a_decks_csv_opens_as_the_same_cards(items, separator):
    found = read_list(list_as_csv(items, separator), {"source": "csv"}).items
    assert [(item[0], item[-1]) for item in found] == [(item[0], item[-1]) for item in items]
