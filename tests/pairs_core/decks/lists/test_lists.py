"""Word lists as people have them: what is read, what is asked, and what is written back."""

import json
import random
from itertools import product

import pytest
from babel import Locale
from hypothesis import given, settings
from hypothesis import strategies as st

from pairs_core.decks import read_list, write_list
from pairs_core.decks.lists import markup
from pairs_core.decks.lists.limits import MAX_ROWS, MAX_SIDE, MAX_TEXT
from pairs_core.decks.lists.sides import composed, tidy_side
from pairs_core.errors import InvalidOption
from pairs_core.play.languages import LANGUAGES
from tools.interpreters import run_on_micropython

CAT, DOG, COW = ("cat", "chat"), ("dog", "chien"), ("cow", "vache")
PETS = [CAT, DOG]
WORDS = [("cat",), ("dog",), ("cow",)]
MARKS = ["\t", ";", ",", ", ", " - ", " – ", "—", " = ", "=", ": ", ":", " | ", " -> ", "=>", " → "]
ANKI = (
    "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n"
    '#tags column:6\n"a#1"\tBasic\tFrench::Pets\t<b>c</b>at&nbsp;\tchat[sound:a.mp3]\tnoun\n'
    'b2\tBasic\tFrench::Pets\t"<div class=""x"">d&#111;g</div>"\tchi&#x65;n<br>\t\n'
)
PLAIN = [
    *((f"cat{mark}chat\ndog{mark}chien", PETS) for mark in MARKS),
    *((f"\ufeffcat;chat{end}dog;chien{end}", PETS) for end in ("\r\n", "\r", "\n\n", "\u2028")),
    *((text, PETS) for text in (
        "\tcat\tchat\t\n\t\t\t\n\tdog\tchien\t", "1\tcat\tchat\n2\tdog\tchien",
        'sep=;\n"cat";"chat"\n;\n"";""\ndog;chien', "1. cat - chat\n2. dog – chien",
        "a) cat: chat\nb) dog: chien", "•\tcat = chat\n•\tdog=chien", "cat,chat;dog,chien;",
        "cat\tchat;dog\tchien", "cat - chat, dog - chien", "cat\xa0: chat\ndog\xa0: chien",
        "# Pets\n- cat | chat\n- dog | chien", "#separator:Pipe\ncat|chat\ndog|chien", ANKI,
    )),
    *((text, WORDS) for text in (
        "cat\ndog\ncow", "cat, dog, cow", "cat\tdog\tcow", "cat,\ndog,\ncow",
    )),
    ("", []),
    ("1.\tcat\tchat\n2.\tdog\tchien", PETS),
    ("1.\tcat - chat\n2.\tdog - chien", PETS),
    ("cat,chat\n10,100", [CAT, ("10", "100")]),
    ("1.cat\n2.dog\n3.cow", WORDS),
    ("name\n1.5\n2.5\n-5\n-6", [("name",), ("1.5",), ("2.5",), ("-5",), ("-6",)]),
    ("0,5;a\n1,5;b", [("0,5", "a"), ("1,5", "b")]),
    ("cat;chat" + ";" * 99 + "\ndog;chien" + ";" * 99, PETS),
    ("ice-cream\n1,000\n10:30\n1914–18", [("ice-cream",), ("1,000",), ("10:30",), ("1914–18",)]),
    ("3 - 1 = 2\n7 × 8 = 56", [("3 - 1", "2"), ("7 × 8", "56")]),
    ("3 - 1 = 2\ttrue\n1 = 5\tfalse", [("3 - 1 = 2", "true"), ("1 = 5", "false")]),
    ("1 = one\n2 = two", [("1", "one"), ("2", "two")]),
    ("mille,1,000\ncat,chat", [("mille", "1,000"), CAT]),
    ("10:30: late\n7:00: early", [("10:30", "late"), ("7:00", "early")]),
    ("big - grand, gros\ncat - chat", [("big", "grand, gros"), CAT]),
    ('"a\nb\nc"\t"say ""hi"""\ncat\tchat', [("a b c", 'say "hi"'), CAT]),
    ('5" nail,6" clou\n"cat, big",chat', [('5" nail', '6" clou'), ("cat, big", "chat")]),
    ("- = minus\n* = times", [("-", "minus"), ("*", "times")]),
    ("chat (m)\nlune (f)", [("chat (m)",), ("lune (f)",)]),
    ("a (1st)\nb (2nd)\nc (1st)", [("a (1st)",), ("b (2nd)",), ("c (1st)",)]),
    ("chat (m) = cat\nlune (x) = moon", [("chat (m)", "cat"), ("lune (x)", "moon")]),
    ("half = 0,5\nquarter = 0,25", [("half", "0,5"), ("quarter", "0,25")]),
    ("1,000\n2,000", [("1,000",), ("2,000",)]),
    ("1. cat;chat\n2. dog;chien", PETS),
    ("1、猫\n2、狗", [("猫",), ("狗",)]),
    *((f"{one}猫 = cat\n{two}狗 = dog", [("猫", "cat"), ("狗", "dog")]) for one, two in (
        ("1、", "2、"), ("（1）", "（2）"), ("１．", "２．"), ("一、", "二、"),
        ("①", "②"), ("١. ", "٢. "),
        ("1- ", "2- "), ("1 - ", "2 - "), ("1: ", "2: "), ("[1] ", "[2] "), ("1.) ", "2.) "),
    )),
    ("قطة، 🐈\nכלב، 👩‍👧", [("قطة", "🐈"), ("כלב", "👩‍👧")]),
]  # fmt: skip
# The text, the line asked about, the likely reading, another answer, and the reading it gives.
ASKED = [
    ("English;French\ncat;chat", 1, [CAT], "keep", [("English", "French"), CAT]),
    ("|Term|Meaning|\n|---|---|\n|cat|chat|", 1, [CAT], "keep", [("Term", "Meaning"), CAT]),
    ("Beast,Bête\ncat,chat\ndog,chien", 1, [("Beast", "Bête"), *PETS], "1", PETS),
    ("English,French\ncat,\ndog,\ncow,", 1, WORDS, "1", WORDS),
    ("Term,Meaning", 1, [], "keep", [("Term", "Meaning")]),
    ("Unit 3 - Pets\n\ncat - chat\ndog - chien", 1, PETS, "keep", [("Unit 3", "Pets"), *PETS]),
    ("-ing\n-ed", 1, [("ing",), ("ed",)], "keep", [("-ing",), ("-ed",)]),
    ("cat,chat\nfig,3,250", 2, [CAT, ("fig", "3,250")], "1+2", [CAT, ("fig", "3")]),
    ("cat - chat\ndog - chien\ncow -vache", 3, [*PETS, COW], "whole", [*PETS, ("cow -vache",)]),
    ("Word\ncat\ndog\ncow", 1, WORDS, "keep", [("Word",), *WORDS]),
    ("Pets\ncat;chat\ndog;chien", 1, PETS, "keep", [("Pets",), *PETS]),
    ("Unit 3: Pets\ncat = chat\ndog = chien", 1, PETS, "keep", [("Unit 3: Pets",), *PETS]),
    ("Pets\n\ncat\ndog\ncow", 1, WORDS, "keep", [("Pets",), *WORDS]),
    ("Pets\ncat, dog, cow", 1, WORDS, "keep", [("Pets",), *WORDS]),
    ("cat;chat\n\ncat;minou", 3, [CAT, ("cat", "minou")], "skip", [CAT]),
    ('cat;"chat\n"\ndog;', 3, [CAT], "self", [CAT, ("dog",)]),
    ("cat - chat\ndog -", 2, [CAT], "self", [CAT, ("dog",)]),
    ("cat;chat;a\ndog;chien;b", 1, PETS, "1+3", [("cat", "a"), ("dog", "b")]),
    ("cat,chat\ndog,chien\na,b, c", 3, [*PETS, ("a", "b, c")], "1+2", [*PETS, ("a", "b")]),
    *((f"cat{a}chat{z}\ndog{a}chien{z}", 1, PETS, "whole",
       [(f"cat{a}chat{z}",), (f"dog{a}chien{z}",)]) for a, z in (
        (" (", ")"), ("（", "）"), (" [", "]"), ("###", ""), (" ~ ", ""), (" >> ", ""), ("★", ""),
        (" -=- ", ""), ("...", ""),
    )),
    ("chat (m) (cat, tom)\nlune (moon (x))", 1, [("chat (m)", "cat, tom"), ("lune", "moon (x)")],
     "whole", [("chat (m) (cat, tom)",), ("lune (moon (x))",)]),
    ("cat/chat\ndog/chien", 1, [("cat/chat",), ("dog/chien",)], "mark", PETS),
    ("a ___ b\nc ___ d", 1, [("a ___ b",), ("c ___ d",)], "mark", [("a", "b"), ("c", "d")]),
    ("3-D = a\n4-ply = b", 1, [("3-D", "a"), ("4-ply", "b")], "drop", [("D", "a"), ("ply", "b")]),
    ("Yes, please\nNo, thanks", 1, [("Yes, please",), ("No, thanks",)],
     "comma", [("Yes", "please"), ("No", "thanks")]),
    ("Li, Jo\nNg, Al", 1, [("Li", "Jo"), ("Ng", "Al")], "whole", [("Li, Jo",), ("Ng, Al",)]),
    ("10 - 3\n8 - 2", 1, [("10 - 3",), ("8 - 2",)], "dash", [("10", "3"), ("8", "2")]),
    ("cat   chat\ndog  chien", 1, PETS, "whole", [("cat chat",), ("dog chien",)]),
    ("cat-chat\ndog-chien\ncow-vache", 1, [("cat-chat",), ("dog-chien",), ("cow-vache",)],
     "hyphen", [*PETS, COW]),
    ("cat = chat\ndog = chien\ncow: vache", 3, [*PETS, COW], "whole", [*PETS, ("cow: vache",)]),
    ("cat\ndog\n3 - 1 = 2", 3, [*WORDS[:2], ("3 - 1 = 2",)],
     "split", [*WORDS[:2], ("3 - 1", "2")]),
    ("a = b;c\nd = e;f", 1, [("a = b", "c"), ("d = e", "f")],
     "equals", [("a", "b;c"), ("d", "e;f")]),
    ("1\tcat\n2\tdog", 1, [("1", "cat"), ("2", "dog")], "2", WORDS[:2]),
    ("1.\terste\n2.\tzweite", 1, [("erste",), ("zweite",)], "1+2",
     [("1.", "erste"), ("2.", "zweite")]),
    ("a)\tcat\nb)\tdog", 1, WORDS[:2], "keep", [("a)", "cat"), ("b)", "dog")]),
    *((f"{top}\ncat\tchat", 1, [CAT], "keep", [tuple(top.split("\t")), CAT]) for top in (
        "słowo\ttłumaczenie", "語句\t意味", "单词\t意思", "слово\tпереклад", "kelime\tanlamı",
        "الكلمة\tالمعنى", "शब्द\tअर्थ", "palavra\ttradução", "parola\tsignificato",
        "po angielsku\tpo polsku", "англійська мова\tукраїнська", "英語\t日本語",
        "inglese\ttedesco",
    )),
    ("Pets\nClass 5\nWord;Meaning\ncat;chat\ndog;chien\ncow;vache", 3, [*PETS, COW], "2",
     [("Word", "Meaning"), *PETS, COW]),
    *((f"cat{gap}猫\nhot dog{gap}热狗", 1, [("cat", "猫"), ("hot dog", "热狗")], "whole",
       [(f"cat{gap}猫",), (f"hot dog{gap}热狗",)]) for gap in (" ", "")),
    ("кіт cat\nпес! dog", 1, [("кіт", "cat"), ("пес!", "dog")], "whole",
     [("кіт cat",), ("пес! dog",)]),
    ("Big\tgrand\nbig\tgros", 2, [("Big", "grand"), ("big", "gros")], "skip", [("Big", "grand")]),
    ("caf&eacute; = {{c1::cat::hint}}", 1, [("café", "cat")], "drop", [("café", "cat")]),
    ("{{c1::cat}}\n&OElig;uf", 1, [("cat",), ("Œuf",)], "drop", [("cat",), ("Œuf",)]),
    ("1. Mai\n9. Juni", 1, [("1. Mai",), ("9. Juni",)], "drop", [("Mai",), ("Juni",)]),
    ("<b>cat</b>\tchat", 1, [CAT], "keep", [("<b>cat</b>", "chat")]),
]  # fmt: skip
PIECES = [
    *MARKS, *'"\'#-•*<>&\\/ 10aé猫🐈\ufffd', '""', "1. ", "2) ", "- ", "# ", "---", "sep=", "000",
    "#html:true", "#deck:", "Term", "English", "<b>", "</b>", "&amp;", "&#", "[sound:", "]",
    *"()、~", "###", "|-|", "<img ", "<rt>", "#tags column:1",
]  # fmt: skip


@pytest.mark.parametrize(("text", "items"), PLAIN)
def test_plain_lists_are_read_without_a_word(text, items):
    found = read_list(text)
    assert (found.items, found.problems, found.questions) == (items, [], [])


@pytest.mark.parametrize(("text", "line", "likely", "code", "other"), ASKED)
def test_unclear_lists_are_asked_about(text, line, likely, code, other):
    found = read_list(text)
    (question,) = found.questions
    assert (found.items, found.problems) == (likely, [(line, question.cause)])
    assert {code, question.chosen} <= dict(question.answers).keys()
    assert read_list(text, {question.key: "nonsense"}).problems == found.problems
    answered = read_list("\n\n" + text, {question.key: code})
    assert (answered.items, answered.problems) == (other, [])
    assert [(q.key, q.line, q.chosen) for q in answered.questions] == [
        (question.key, line + 2, code)
    ]


@pytest.mark.parametrize(
    "text", [ANKI, "Pets:\ncat\ndog", "# Pets\ncat", "Pets;;\n;;\n#;Term;Meaning\n1;cat;chat"]
)
def test_the_title_is_found(text):
    assert read_list(text).title == "Pets"


@pytest.mark.parametrize("mark", "\t;,")
def test_a_note_in_a_third_column_is_not_taken_for_a_partner(mark):
    found = read_list("cat\tchat\ncow\t\tcheck spelling\ndog\tchien".replace("\t", mark))
    assert found.items == PETS
    assert (2, "“cow” has no partner.") in found.problems


def test_the_controls_show_the_guess_and_can_overrule_it_where_nothing_is_in_doubt():
    def choosing(text, kind, code):
        return read_list(text, {read_list(text).controls[kind].key: code}).items

    text = "animal;bête\ncat;chat\ndog;chien"
    chosen = {kind: control.chosen for kind, control in read_list(text).controls.items()}
    assert chosen == {"separator": "semicolon", "header": "keep", "columns": "1+2"}
    assert choosing(text, "header", "1") == PETS
    assert choosing("cat;chat\ndog;chien", "columns", "1") == WORDS[:2]
    assert choosing("cat chat\ndog chien", "separator", "space") == PETS
    assert choosing("cat\t\tchat\ndog\tchien", "columns", "rest") == PETS


def test_two_spellings_of_an_accent_are_one_word():
    found = read_list("caf\xe9\ncafe\u0301\ntea")
    assert found.items == [("caf\xe9",), ("tea",)]
    assert found.problems == [(2, "“caf\xe9” repeats line 1, so it is left out.")]
    found = read_list("cafe\u0301 = coffee\ncaf\xe9 = bar")
    assert found.items == [("cafe\u0301", "coffee"), ("cafe\u0301", "bar")]
    assert "never in the same game" in found.problems[0][1]


def test_every_language_is_known_by_its_name_in_every_language():
    codes = [code for code, _ in LANGUAGES]
    for page, code in product(codes, codes):
        name = Locale(page).languages[code]
        assert read_list(f"{name}\tEnglish\ncat\tchat").items == [CAT], name


def test_a_letter_that_was_lost_is_named():
    found = read_list("cat;chat\nsummer;\ufffdt")
    assert found.items == [CAT, ("summer", "\ufffdt")]
    assert [(line, "was lost" in cause) for line, cause in found.problems] == [(2, True)]


def test_a_key_belongs_to_its_words():
    before = [q.key for q in read_list("a;b\na;c\na;d\ne;").questions]
    after = [q.key for q in read_list("x;y\na;b\na;d\nv;w\ne;").questions]
    assert len(set(before)) == 3
    assert after == before[1:]


def test_repeats_and_long_sides_are_left_out_and_named():
    found = read_list(f"cat;chat\ncat ; chat\n{'é' * 151};x\n{'é' * 150};y")
    assert (found.items, found.questions) == ([CAT, ("é" * 150, "y")], [])
    assert [line for line, _ in found.problems] == [2, 3]
    assert "repeats line 1" in found.problems[0][1]
    assert "150 characters, so line 3" in found.problems[1][1]


@pytest.mark.parametrize("between", ["\n", "\n\n", ";"], ids=repr)
@pytest.mark.parametrize("row", ["a{0},b{0}x", '"a{0}","b{0}x"'])
def test_a_list_is_read_up_to_the_limit_and_refused_past_it(row, between):
    rows = [row.format(n) for n in range(MAX_ROWS + 1)]
    found = read_list(between.join(rows[:-1]) + "\n,," * 30_000)
    assert (len(found.items), found.problems, found.too_long) == (MAX_ROWS, [], False)
    found = read_list(between.join(rows))
    assert (found.items, found.too_long) == ([], True)
    assert [cause for _line, cause in found.problems if "5,000 rows" in cause]


def test_a_heading_does_not_count_towards_the_limit():
    found = read_list("Pets\nWord;Meaning\n" + "".join(f"a{n};b{n}\n" for n in range(MAX_ROWS)))
    assert len(found.items) == MAX_ROWS


@pytest.mark.parametrize("text", ["x" * (MAX_TEXT + 1), "PK\3\4a", "%PDF-1.7", "a\0" * 9], ids=len)
def test_huge_and_binary_input_is_refused(text):
    found = read_list(text)
    assert (found.items, len(found.problems)) == ([], 1)


@pytest.mark.parametrize("arguments", [(None,), (b"cat",), (1,), ("cat", ["keep"])])
def test_wrong_arguments_are_refused(arguments):
    with pytest.raises(InvalidOption):
        read_list(*arguments)


def test_tidy_side():
    assert tidy_side("\u3000a\r\n\0b\u202e\ud800c\u2003") == "a bc"
    assert tidy_side("\u200d\u0301 \ufe0f\u3164") == ""
    for kept in ("👩‍👩‍👧", "می‌روم", "e\u0301", "❤️", "한", "à"):
        assert tidy_side(kept) == kept


def test_written_lists_are_friendly():
    assert write_list([CAT, ("3 - 1", "2, two")]) == ("cat = chat\n3 - 1 = 2, two\n", {})
    assert write_list([CAT, ("a = b", "c")])[0] == 'cat = chat\n"a = b" = c\n'


sides = (
    (st.lists(st.sampled_from(PIECES), min_size=1, max_size=4).map("".join) | st.text(min_size=1))
    .map(lambda text: tidy_side(text[:MAX_SIDE]))
    .map(composed)
    .filter(bool)
)


@settings(max_examples=200)
@given(st.lists(st.tuples(sides) | st.tuples(sides, sides), max_size=6, unique=True))
def test_any_items_are_read_back_as_written(items):
    found = read_list(*write_list(items))
    assert (found.items, found.title) == (items, "")
    assert [cause for _, cause in found.problems if "was lost" not in cause] == []


def mangled(seed):
    rng = random.Random(seed)
    text = rng.choice(PLAIN + ASKED)[0]
    for _ in range(rng.randrange(1, 6)):
        at = rng.randrange(len(text) + 1)
        piece = rng.choice([*PIECES, *"\n\n\n\r\0\x1c\x85\ud800\u202eÉİ²٣"])
        text = text[:at] + piece + text[at + rng.randrange(3) :]
    return text


DESCRIBE = """
import json
from pairs_core.decks import read_list, write_list

def describe(text):
    found = read_list(text)
    asked = [[q.line, q.cause, q.key, q.answers, q.chosen] for q in found.questions]
    other = read_list(text, {q.key: q.answers[-1][0] for q in found.questions})
    same = read_list(*write_list(found.items)).items == found.items
    return json.dumps([same, found.items, found.problems, found.title, asked, other.items])
"""


def test_micropython_reads_alike_and_nothing_raises(monkeypatch):
    texts = [case[0] for case in PLAIN + ASKED] + [mangled(seed) for seed in range(250)]
    here = {}
    exec(DESCRIBE, here)
    # The page lends MicroPython the browser's entities, so here neither Python has any.
    monkeypatch.setattr(markup, "_unescape", str)
    printed = run_on_micropython([DESCRIBE, *(f"print(describe({text!a}))" for text in texts)])
    for text, line in zip(texts, printed.strip().split("\n"), strict=True):
        assert json.loads(line) == json.loads(here["describe"](text)), text
        assert json.loads(line)[0], text
