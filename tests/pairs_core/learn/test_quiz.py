"""Which choices a question has, and which typed answers are right."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pairs_core.decks import own as owns
from pairs_core.decks.builtin import builtin_deck
from pairs_core.learn.course import MISSED, NEARLY, RIGHT
from pairs_core.learn.quiz import Quiz
from pairs_core.learn.way import Way, choices_for
from pairs_core.text.notes import as_spoken


def quiz_of(deck, **fields):
    if isinstance(deck, list):
        deck = owns.as_deck("", {"name": "", "items": deck})
    return Quiz(deck, list(range(len(deck.items))), Way(fields))


sides = st.sampled_from(["a", "b", "c", "d", "e", "f", "g", "h", "A", "a / b", "c (m)", "d!"])


@given(
    st.lists(st.lists(sides, min_size=2, max_size=2), min_size=2, max_size=20), st.integers(0, 9)
)
def test_no_wrong_choice_is_also_right_and_an_item_with_none_is_left_out(items, seed):
    picked, typed = quiz_of(items), quiz_of(items, answer="type")
    for number, (shown, right) in enumerate(items):
        partners = {b for a, b in items if a == shown} | {a for a, b in items if b == shown}
        if number in picked.work:
            choices = [face.shown for face in picked.choices(number, seed)]
            assert 2 <= len(choices) == len(set(choices)) <= 6
            assert [each for each in choices if each in partners] == [right]
            assert [each for each in choices if typed.judge(number, each) == RIGHT] == [right]
    assert picked.left_out == len(items) - len(picked.work)


def test_there_are_six_choices_drawn_anew_from_the_whole_deck_or_all_that_it_has():
    quiz = quiz_of([[f"w{n}", f"m{n}"] for n in range(20)])
    drawn = [[face.shown for face in quiz.choices(0, seed)] for seed in range(60)]
    assert {len(each) for each in drawn} == {6}
    assert len({face for each in drawn for face in each}) == 20
    assert {each.index("m0") for each in drawn} == set(range(6))
    assert len(quiz_of([["a", "1"], ["b", "2"], ["c", "3"]]).choices(0, 1)) == 3
    assert quiz_of([["a", "1"], ["a", "2"], ["b", "2"]]).work.keys() == {2}


@pytest.mark.parametrize("key", ["sums", "takeaway", "times", "dividing"])
def test_sums_can_be_narrowed_and_any_partner_is_right(key):
    deck = builtin_deck(key)
    quiz = quiz_of(deck, only="7.10", answer="type")
    assert {quiz.items[n][0].shown.split("\xa0")[-1] for n in quiz.work} == {"7", "10"}
    assert (quiz.takes_only_numbers, quiz.keys(0)) == (True, [])
    assert len(quiz_of(deck, only="99.x").work) == len(deck.items)
    backwards = quiz_of(deck, ask="2", answer="type")
    for number, (shown, _) in backwards.items.items():
        for other, answer in deck.items[:: len(deck.items) // 9]:
            assert (backwards.judge(number, other.shown) == RIGHT) == (answer.shown == shown.shown)


def test_a_side_that_is_only_heard_is_shown_and_one_with_no_word_is_picked():
    def asked(sides, **fields):
        deck = builtin_deck("words", sides=sides)
        quiz, offered = quiz_of(deck, **fields), choices_for(Way(fields), deck)
        return quiz.items[0][0].kind, quiz.is_typed(0), [choice.name for choice in offered]

    assert asked("word-sound", answer="type") == ("sound", True, ["pairs", "answer"])
    assert asked("picture-word", answer="type", ask="2") == ("word", False, ["pairs", "ask"])
    assert not quiz_of(builtin_deck("letters"), answer="type").is_typed(0)
    assert not quiz_of(builtin_deck("words")).can_be_heard(0)  # it would say the answer


@pytest.mark.parametrize(
    ("side", "right", "nearly", "wrong"),
    [
        (
            "le soleil [m]",
            [" LE  Soleil", "lesoleil", "le soleil (f)", "le soleil m"],
            [],
            ["soleil"],
        ),
        ("l’école", ["l'école", "L ÉCOLE.", "l'e\u0301cole"], ["l'ecole", "lècole"], ["l'écol"]),
        ("big / large", ["big", "Large", "big/large"], [], ["large big", "/"]),
        ("and/or", ["and or"], [], ["and"]),
        ("(to) run", ["run", "to run"], [], ["to"]),
        ("¿Qué tal?", ["qué tal"], ["que tal"], []),
        ("-3", ["−3", "- 3"], [], ["3"]),
        ("3.5", ["３．５", "٣.٥"], [], ["35", "3,5"]),
        ("1 / 2", ["1/2"], [], ["1", "2", "12"]),
        ("(2 + 3) × 4", ["(2+3)x4", "(2+3)*4"], [], ["2+3x4", "x4"]),
        ("5²", ["5 ²"], [], ["52"]),
        ("50%", ["50 %"], [], ["50"]),
        ("-3.5 degrees", ["-3.5 Degrees."], [], ["3.5 degrees", "-35 degrees"]),
        ("Ca(OH)2", ["ca(oh)2"], [], ["Ca2"]),
        ("-sin(x)", ["- sin(x)"], [], ["sin", "sin(x)", "-sin(2x)"]),
        ("iron(III) oxide", ["Iron(iii) oxide", "iron (III) oxide"], [], ["iron oxide"]),
        ("ami(e)", ["ami", "amie"], [], []),
        ("1 1/2", ["1  1/2"], [], ["11/2"]),
        ("1 000", ["1000"], [], []),
        ("2 - 3 days", ["2-3 days"], [], ["23 days"]),
        ("1 / 2 cup", ["1/2 cup"], [], ["1", "2 cup"]),
        ("?", ["?"], [], ["!"]),
        ("Straße", ["straße"], ["strasse"], []),
        ("żółć", ["ŻÓŁĆ"], ["zolc"], []),
        ("ılık", ["ILIK"], ["ilik"], []),
        ("İzmir", ["izmir"], [], []),
        ("йод", ["Йод"], [], ["иод"]),
        ("がき（名詞）", ["がき。"], [], ["かき"]),
        ("🐱 cat", ["cat"], [], []),
    ],
)
def test_what_is_ignored_in_a_typed_answer(side, right, nearly, wrong):
    quiz = quiz_of([["question", side], ["other", "unlike it"]], answer="type")
    for verdict, answers in (
        (RIGHT, [side.replace("🐱", ""), *right]),
        (NEARLY, nearly),
        (MISSED, wrong),
    ):
        assert {each: quiz.judge(0, each) for each in answers} == dict.fromkeys(answers, verdict)


def test_wrong_accents_are_wrong_if_they_make_another_items_answer():
    quiz = quiz_of([["where", "où"], ["or", "ou"], ["or", "soit"]], answer="type")
    assert [quiz.judge(0, "ou"), quiz.judge(0, "oú"), quiz.judge(1, "soit")] == [
        MISSED,
        NEARLY,
        RIGHT,
    ]


def test_the_keys_have_the_decks_accents_and_always_those_of_the_answer():
    assert quiz_of([["a", "Été"], ["b", "cœur"], ["c", "кіт"]], answer="type").keys(2) == ["é", "œ"]
    many = quiz_of([[str(n), f"x{c}"] for n, c in enumerate("àáâãäåçèéêëìíîïñòóôõ")], answer="type")
    assert (len(many.keys(19)), many.keys(19)[-1]) == (14, "õ")


def test_speech_leaves_out_notes_and_blanks():
    spoken = {"soleil [m]": "soleil", "I ___ (to go) home": "I home", "(2 + 3) × 4": "(2 + 3) × 4"}
    spoken |= {"(sic)": "(sic)", "a (b": "a (b"}
    assert {text: as_spoken(text) for text in spoken} == spoken
