"""Sentences and records under another language, with small made-up catalogues."""

import importlib
import sys
from types import SimpleNamespace

import pytest

from tests.support.worlds import Device, finish, pairs, seats_of

# Polish: 1, then 2 to 4 and 22 to 24, then the rest.
THREE_FORMS = "".join(
    "0" if n == 1 else "1" if n % 10 in (2, 3, 4) and n % 100 not in (12, 13, 14) else "2"
    for n in range(200)
)
SPANISH = {
    "You": "Tú",
    "Player {number}": "Jugador {number}",
    "Otter": "Nutria",
    "You win!": "¡Ganas!",
    "{name} wins!": "¡Gana {name}!",
    "{names} share the win!": "¡{names} empatan!",
    "with you\x04{names} share the win!": "¡{names} empatáis!",
    "later in a list\x04you": "tú",
}
MODULES = {
    "text": "pairs_core.text",
    "sheets": "pairs_core.text.sheets",
    "players": "pairs_core.text.players",
    "settings": "pairs_core.play.settings",
    "progress": "pairs_core.play.progress",
    "seats": "pairs_core.seats",
    "results": "pairs_core.text.pairs_results",
    "decks": "pairs_core.decks",
    "builtin": "pairs_core.decks.builtin",
    "names": "pairs_core.decks.pictures.names",
    "backup": "tests.support.backup",
    "worlds": "tests.support.worlds",
}


def is_ours(module):
    return module.startswith(("pairs_core", "tests.support.worlds", "tests.support.backup"))


@pytest.fixture
def speaking():
    """Imports the package afresh after installing a catalogue, as a page does."""
    english = {name: module for name, module in sys.modules.items() if is_ours(name)}

    def forget():
        for name in list(filter(is_ours, sys.modules)):
            del sys.modules[name]

    def load(code, messages):
        forget()
        language = importlib.import_module("pairs_core.language")
        language.install(code, THREE_FORMS, messages)
        if isinstance(messages, Bracketed):
            language._messages = messages
        return SimpleNamespace(**{k: importlib.import_module(name) for k, name in MODULES.items()})

    yield load
    forget()
    sys.modules.update(english)


class Bracketed(dict):
    """Has every message."""

    def get(self, key):
        return "«" + key.rpartition("\x04")[2] + "»"


def called(core, *seats):
    return core.text.lineup_names([core.seats.Seat(*seat.split(":")) for seat in seats])


def test_each_number_in_a_sentence_takes_its_own_form(speaking):
    core = speaking(
        "pl",
        {
            "{count} turn": ["{count} ruch", "{count} ruchy", "{count} ruchów"],
            "with {count} slip": ["{count} wpadka", "{count} wpadki", "{count} wpadek"],
            "{turns}, against a par of {par}, {slips}.": "Norma {par}: {turns}, {slips}.",
        },
    )
    assert [core.results.result_line(turns, 9, slips) for turns, slips in ((12, 1), (22, 5))] == [
        "Norma 9: 12 ruchów, 1 wpadka.",
        "Norma 9: 22 ruchy, 5 wpadek.",
    ]


def test_one_english_word_has_a_translation_for_each_role(speaking):
    words = {"pause": "Zwykła", "speed": "Zwykłe", "level": "Średni"}
    core = speaking("pl", {f"{role}\x04Normal": word for role, word in words.items()})
    pause, speed = core.settings.SETTINGS.options.declared[:2]
    found = [pause.labels[1], speed.labels[1], core.text.LEVEL_NAMES["normal"]]
    assert found == list(words.values())


def test_only_the_lone_unnamed_person_is_spoken_to(speaking):
    core = speaking("es", SPANISH)
    alone, named = called(core, "person:", "easy:"), called(core, "person:Tú", "easy:")
    assert core.text.winners_line(alone, [0]) == "¡Ganas!"
    assert core.text.winners_line(alone[::-1], [0, 1]) == "¡Nutria and tú empatáis!"
    assert core.text.winners_line(named, [0]) == "¡Gana \u2068Tú\u2069!"
    assert core.text.winners_line(named, [0, 1]).endswith("empatan!")
    assert "\u2068Tú\u2069" in core.players.unseat(named[0])


def test_a_latin_name_is_isolated_only_on_a_right_to_left_page(speaking):
    seats = ("person:Sam", "person:مريم")
    assert called(speaking("es", SPANISH), *seats) == ["Sam", "\u2068مريم\u2069"]
    arabic = speaking("ar", {"You": "أنت"})
    assert called(arabic, *seats) == ["\u2068Sam\u2069", "\u2068مريم\u2069"]
    assert arabic.text.is_you(called(arabic, "person:")[0])
    problems = arabic.decks.read_list("cat = chat\ndog = chien\nbird =").problems
    assert problems == [(3, "“\u2068bird\u2069” has no partner.")]


@pytest.mark.parametrize(
    ("seats", "shown"),
    [(["person", "easy"], ["Tú"]), (["person", "person"], ["Jugador 1", "Jugador 2"])],
)
def test_what_is_stored_is_the_same_in_every_language(speaking, seats, shown):
    def play(device, kind, finish):
        session = device.open(kind)
        session.set_up(seats_of([[seat, ""] for seat in seats]), {"deck": "words"})
        finish(session)
        return device

    english = play(Device(), pairs, finish)
    core = speaking("es", SPANISH)
    spanish = play(core.worlds.Device(), core.worlds.pairs, core.worlds.finish)
    assert spanish.storage.texts == english.storage.texts
    [block] = core.progress.wins_by_person(spanish.world().store, "pairs", core.worlds.PAIRS.title)
    assert [row[0] for row in block.rows[1:]] == shown


def test_answers_about_a_list_hold_in_every_language(speaking):
    def questions(core):
        return core.decks.read_list("a;b,c\nd;e,f\ng;h,i\nj - k\nm").questions

    english, other = questions(speaking("en", {})), questions(speaking("es", Bracketed()))
    assert len(english) > 1
    assert [question.key for question in other] == [question.key for question in english]
    assert all(q.cause[0] == label[0] == "«" for q in other for _, label in q.answers)


def test_no_cause_of_a_broken_link_or_file_bypasses_the_catalogue(speaking):
    core = speaking("es", Bracketed())
    worlds, deal = core.worlds, "pairs=6&seed=1"
    for kind, links in {
        worlds.pairs: ["pairs=7&seed=1", "pairs=6&seed=x", deal + "&seed=2", "review=1"]
        + [deal + "&deck=own", deal + "&deck=own&list=4.1.AAAA", "x" * 100_001],
        worlds.go_fish: ["seed=1&players=9", "seed=1&seats=cat-dog", "seed=1&set=3"]
        + ["seed=1&seats=easy-easy&players=3", "seed=1&players=4&ranks=7&cards=7"],
    }.items():
        assert {worlds.Device().open(kind, "#" + link).problem[:1] for link in links} == {"«"}
    start = b'{"format": "pairs-backup", '
    for data in [b"[]", start + b'"version": 99}', start + b'"version": 1}']:
        with pytest.raises(ValueError, match=r"^«"):
            core.backup.restore_backup(worlds.Device().world(), data)


def test_pictures_are_named_in_the_pages_language_and_foreign_words_are_marked(speaking):
    core = speaking("es", {"{name} picture": "dibujo: {name}"})
    core.names.install("icon\tcat-face\nes\tgato\nde\tKatze")

    def cat(language):
        picture, word = core.builtin.builtin_deck("words", language=language).items[0]
        return picture.name, word.shown, word.language, word.name

    assert cat("page") == cat("es") == ("dibujo: gato", "gato", "es", "gato")
    assert cat("de") == ("dibujo: gato", "Katze", "de", "\x01de Katze\x01")
    assert cat("en") == ("dibujo: gato", "cat", "en", "\x01en cat\x01")
    assert core.builtin.builtin_deck("animals").items[1][0].name == "gato"


@pytest.mark.parametrize(
    ("sentences", "said"),
    [
        (["Go fish!", "", "Your turn."], "Go fish! Your turn."),
        (["去钓鱼！", "轮到你了。", "Mia"], "去钓鱼！轮到你了。Mia"),
        ([], ""),
    ],
)
def test_sentences_are_spaced_as_their_script_spaces_them(speaking, sentences, said):
    assert speaking("zh", {}).text.running(sentences) == said
