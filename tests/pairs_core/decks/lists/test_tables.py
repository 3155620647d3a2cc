"""Cells that a program wrote are never cut again, and the right columns go on the cards."""

import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pairs_core.decks import read_list
from pairs_core.decks.lists import headings

PETS = [("cat", "chat"), ("dog", "chien")]
SKY = [("sun", "soleil"), ("moon", "lune"), ("run", "courir")]
# Each would be cut, or lose its start, as a typed line.
AWKWARD = [
    "1 + 3 =", "10 - 3", "Yes, please", "-ing", "- 5", "1. Mai", "a) b", "a = b", "x: y", "a; b",
    "sun (soleil)", "1,000", "3,7", "cat 猫", 'say "hi"', "1、猫", "a -> b", "• dot", "a | b",
    "000",
]  # fmt: skip
TABLES = st.integers(1, 2).flatmap(
    lambda width: st.lists(st.tuples(*[st.sampled_from(AWKWARD)] * width), min_size=1, unique=True)
)


def written(rows, mark):
    file = io.StringIO()
    csv.writer(file, delimiter=mark).writerows(rows)
    return file.getvalue()


@settings(max_examples=200)
@given(TABLES, st.sampled_from([("\t", "tsv"), (",", "csv")]))
def test_cells_reach_the_cards_as_they_are(rows, kind):
    mark, source = kind
    # Under a heading, as one column of "a; b" alone could as well be two.
    heading = ("Word", "Meaning")[: len(rows[0])]
    assert read_list(written([heading, *rows], mark), {"source": source}).items == rows


@pytest.mark.parametrize("source", ["", "csv"])
@pytest.mark.parametrize("mark", ",;\t")
@pytest.mark.parametrize(
    "rows",
    [
        [("1 + 3 =", "4")],
        [("10 - 3", "7"), ("8 - 2", "6")],
        [("1 + 3 =", "4"), ("2 + 5 =", "7")],
        [("-ing", "a - b"), ("-ed", "c - d")],
        [("1. Mai", "May Day"), ("6. Dezember", "St Nicholas")],
        [("a;b", "c"), ("d;e", "f,g"), ("h", "i")],
        [("Yes, please",), ("No, thanks",)],
        [("Yes, please",), ("Hello",), ("Hello, Tom",)],
    ],
)
def test_a_table_is_known_by_its_shape(rows, mark, source):
    assert read_list(written(rows, mark), {"source": source}).items == rows


def test_one_column_that_looks_typed_is_kept_whole_until_the_player_cuts_it():
    text, sheet = '1. cat = chat\n"2. dog = chien"', {"source": "tsv"}
    found = read_list(text, sheet)
    assert found.items == [("1. cat = chat",), ("2. dog = chien",)]
    assert found.controls["separator"].cause
    assert read_list(text, sheet | {found.controls["separator"].key: "equals"}).items == PETS


def test_one_column_under_a_heading_keeps_its_punctuation_and_says_so():
    found = read_list("Phrase\nyes, please\nbig; large\nno, thanks", {"source": "csv"})
    assert found.items == [("yes, please",), ("big; large",), ("no, thanks",)]
    assert found.controls["separator"].cause


def test_one_column_that_looks_like_csv_is_in_doubt():
    text, sheet = "cat;chat\ndog;chien", {"source": "tsv"}
    (question,) = read_list(text, sheet).questions
    assert read_list(text, sheet | {question.key: "semicolon"}).items == PETS


def test_numbers_in_cells_come_off_only_when_the_player_says():
    text = "1. cat\tchat\n2. dog\tchien"
    found = read_list(text)
    assert found.items == [("1. cat", "chat"), ("2. dog", "chien")]
    assert read_list(text, {found.questions[0].key: "drop"}).items == PETS
    assert read_list("1.\tun\n2.\tdeux", {"source": "tsv"}).items == [("1.", "un"), ("2.", "deux")]


def test_markdown_tables():
    found = read_list(
        "# Unit 1\n\n| Beast | Bête |\n|:--|--:|\n| **cat** | a \\| b |\n| -ing | 3 - 1 = 2 |\n\n"
        'Beast | Bête\n-|-\n"a" | 1. Mai\n'
    )
    assert found.items == [("cat", "a | b"), ("-ing", "3 - 1 = 2"), ('"a"', "1. Mai")]
    assert found.title == "Unit 1"
    assert read_list("| x |\n|---|\n| a, b |\n| c - d |").items == [("a, b",), ("c - d",)]


@pytest.mark.parametrize(
    "text",
    [
        "word,type,meaning\nsun,noun,soleil\nmoon,n.,lune\nrun,verb,courir",
        "sun,noun,soleil\nmoon,noun,lune\nrun,verb,courir",
        "Unit 1,sun,soleil\nUnit 1,moon,lune\nUnit 2,run,courir",
        "Term;Example;Definition\nsun;A hot sun;soleil\nmoon;A full moon;lune\nrun;I run;courir",
        "No\tWort\tWortart\tÜbersetzung\n1\tsun\ta\tsoleil\n2\tmoon\tb\tlune\n3\trun\tc\tcourir",
        "単語,読み,意味\nsun,さん,soleil\nmoon,むん,lune\nrun,らん,courir",
        "word,part of speech,xyz\nsun,a,soleil\nmoon,b,lune\nrun,c,courir",
    ],
)
def test_columns_are_weighed(text):
    assert read_list(text).items == SKY


def test_a_column_named_as_a_side_is_kept_though_it_repeats():
    found = read_list("question,answer,xyz\n1+3,4,a\n2+2,4,b\n3+1,4,c")
    assert found.items == [("1+3", "4"), ("2+2", "4"), ("3+1", "4")]


def test_a_few_notes_beside_single_words_are_not_their_partners():
    found = read_list("cat\ndog\tcheck\ncow\npig\nhen", {"source": "tsv"})
    assert found.items == [("cat",), ("dog",), ("cow",), ("pig",), ("hen",)]


def test_names_of_languages_make_a_heading_and_give_the_languages(monkeypatch):
    codes = {"engelska": "en", "franska": "fr", "tyska": "de"}
    monkeypatch.setattr(headings, "_language_named", lambda name: codes.get(name, ""))
    text = "Engelska,på franska,Word (tyska)\ncat,chat,Katze\ndog,chien,Hund"
    found = read_list(text)
    assert (found.items, found.languages) == (PETS, ["en", "fr"])
    assert read_list(text, {found.controls["columns"].key: "2+3"}).languages == ["fr", "de"]
    assert read_list(text, {found.controls["header"].key: "keep"}).languages == ["", ""]
    assert len(read_list("engelska,English\nfranska,French").items) == 2


@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
@pytest.mark.parametrize("mark", ",;\t")
def test_ankis_settings_are_obeyed_after_a_spreadsheet_has_saved_them(mark, quoting):
    settings = ["#separator:tab", "#html:true", "#deck:Pets, big", "#tags column:1"]
    rows = [[line, "", ""] for line in settings]
    rows += [["one", "<b>cat</b>", "chat"], ["two", "dog", "chien"]]
    file = io.StringIO()
    csv.writer(file, delimiter=mark, quoting=quoting).writerows(rows)
    found = read_list(file.getvalue())
    assert (found.items, found.title, found.problems) == (PETS, "Pets, big", [])


@pytest.mark.parametrize(
    ("field", "shown"),
    [
        ("<ruby>猫<rt>ねこ</rt></ruby>", "猫"),
        ("<ruby>子<rp>(</rp><rt><b>こ</b></rt><rp>)</rp>猫<rt>ねこ</ruby>だ", "子猫だ"),
        ("&Delta; &hearts; &#x1F408; caf&eacute;", "Δ ♥ 🐈 café"),
        ("&amp;eacute; &lt;b&gt; 1 < 2", "&eacute; <b> 1 < 2"),
        ("<style>b {}</style><!-- x -->a<br>b<img src=c.png>[sound:d.mp3]", "a b"),
        ("the {{c1::cat::hint}}", "the cat"),
    ],
)
def test_html_is_read_as_it_shows(field, shown):
    found = read_list(f"#separator:tab\n#html:true\n{field}\tx")
    assert (found.items, found.problems) == ([(shown, "x")], [])


@pytest.mark.parametrize("media", ['<img src="a.jpg">', "<div><img src=a></div>", "[sound:a.mp3]"])
def test_a_side_with_no_words_is_named_as_left_out(media):
    found = read_list(f"#html:true\n{media}\tcow\npig\t{media}\n{media}\t{media}\ncat\tchat")
    assert found.items == PETS[:1]
    assert [(line, cause.split(" has ")[0]) for line, cause in found.problems] == [
        (2, "“cow”"),
        (3, "“pig”"),
        (4, "This card"),
    ]
