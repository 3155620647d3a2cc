"""The catalogues, the check on them, and what the build makes of them."""

import gettext
import io
import json

import pytest
from babel.messages import Catalog
from babel.messages.pofile import read_po

from pairs_core import language
from tools.build import sources
from tools.languages import catalogue, delivery, markup, messages
from tools.languages.catalogue import LOCALES, TRANSLATED, Catalogue, key_of
from tools.project import ToolError

CARDS = ("{name} has {count} card", "{name} has {count} cards")
LINK = "See <a>the <b>rules</b></a>."
ARABIC = ["{name} 0", "{name} 1", "{name} 2"] + ["{name} {count}"] * 3


@pytest.fixture(scope="module")
def english():
    return messages.template()


@pytest.fixture
def in_english_afterwards():
    yield
    language.install("en", "", {})


def catalog(code, *entries, **options):
    made = Catalog(code)
    for words, translation in entries:
        made.add(words, translation, **options)
    return made


def written(tmp_path, translations, source=None):
    path = tmp_path / f"{translations.locale}.po"
    source = source or catalog(None, *((m.id, None) for m in translations if m.id))
    path.write_bytes(messages.updated(translations, source))
    return path


@pytest.mark.parametrize("code", TRANSLATED)
def test_the_translation_is_complete(english, code):
    found = messages.problems(messages.read(LOCALES / f"{code}.po"), english)
    assert not found, f"run `python3 build.py messages {code}`:\n" + "\n".join(found[:10])


@pytest.mark.parametrize("code", TRANSLATED)
def test_the_build_reads_what_babel_reads(code):
    by_babel, ours = messages.read(LOCALES / f"{code}.po"), catalogue.read(LOCALES / f"{code}.po")
    expected = {
        key_of(m.context, m.id[0] if m.pluralizable else m.id): (
            list(m.string) if m.pluralizable else m.string
        )
        for m in by_babel
        if m.id and not m.fuzzy and m.string and all(m.string)
    }
    assert ours.messages == expected
    assert len(set(ours.forms)) == by_babel.num_plurals


def test_the_template_is_up_to_date(english):
    is_current = messages.TEMPLATE.read_text("utf-8") == messages.template_file(english).decode()
    assert is_current, "run `python3 build.py messages`"


def test_the_template_has_every_message_but_no_translation_language_or_date(english):
    text = messages.template_file(english).decode()
    found = [m for m in read_po(io.StringIO(text), abort_invalid=True) if m.id]
    assert [(m.context, m.id) for m in found] == [(m.context, m.id) for m in english if m.id]
    assert not any(any(m.string) for m in found)
    for noise in ("Date:", "Language:", "fuzzy", ".py:", ".html:"):
        assert noise not in text


def test_the_template_is_not_sent_as_a_language(built):
    assert {name.split("/")[1] for name in built if name.endswith("/index.json")} == {
        *TRANSLATED,
        "index.json",  # the English keys, which all languages share
    }
    assert not [name for name in built if name.endswith(".pot")]


def test_every_message_in_python_is_sent(english):
    assert set(delivery.keys_in(sources.of_every_page().values())) == {
        key_of(m.context, m.id[0] if m.pluralizable else m.id)
        for m in english
        if any(path.endswith(".py") and path != "pairs_core/games.py" for path, _ in m.locations)
    }


@pytest.mark.parametrize(
    ("code", "words", "translation", "problem", "is_built"),
    [
        ("de", "Hi {name}", "Hallo {name}", "", True),
        ("de", "Hi {name}", "", "not translated", False),
        ("de", "Hi {name}", "Hallo", "{name} is left out", True),
        ("de", "Hi {name}", "{name} {Name}", "{Name} is not in the English", False),
        ("de", "Hi {name}", "{name} {name.x}", "a brace", False),
        ("de", "Hi", "<img src=x>", "it has a <", False),
        ("de", "Hi", 'x" y="', 'it has a "', False),
        ("de", LINK, "<b>Die <a>Regeln</a></b>", "", True),
        ("de", LINK, "<a>Regeln</a>", "its tags", False),
        ("de", LINK, "<a><b>Regeln</a></b>", "its tags", False),
        ("ar", CARDS, ARABIC, "", True),
        ("ar", CARDS, ARABIC[:5] + [""], "form 5: it is missing", False),
        ("ar", CARDS, ARABIC[:2] + ["2"] + ARABIC[3:], "form 2: {name} is left out", True),
        ("uk", CARDS, ["{name} 1"] + ARABIC[4:], "form 0: {count} is left out", True),
        ("ja", CARDS, ["{name}{count}"], "", True),
    ],
)
def test_the_check_names_a_fault_and_the_build_leaves_out_a_danger(
    tmp_path, code, words, translation, problem, is_built
):
    path = written(tmp_path, catalog(code, (words, translation)))
    found = messages.problems(messages.read(path), catalog(None, (words, None)))
    assert problem in found[0] if problem else not found
    assert bool(catalogue.read(path).messages) == is_built


def test_changed_english_is_stale_then_fuzzy_and_never_shown(tmp_path):
    old = catalog("de", ("Turn over a card.", "Dreh eine Karte um."), ("Gone", "Weg"))
    source = catalog(None, ("Turn over one card.", None))
    assert sum("stale" in line for line in messages.problems(old, source)) == 2
    path = written(tmp_path, old, source)
    assert messages.problems(messages.read(path), source) == [
        "“Turn over one card.”: it is marked fuzzy"
    ]
    assert "Dreh" in path.read_text("utf-8")
    assert catalogue.read(path).messages == {}


def test_an_update_changes_nothing_twice_and_has_no_dates_or_line_numbers(tmp_path, english):
    path = written(tmp_path, catalog("pl", ("New game", "Nowa\n\\ gra")), english)
    assert messages.updated(messages.read(path), english) == path.read_bytes()
    assert catalogue.read(path).messages["New game"] == "Nowa\n\\ gra"
    for noise in ("Date:", ".py:", ".html:"):
        assert noise not in path.read_text("utf-8")


@pytest.mark.parametrize(
    ("text", "error"),
    [
        (b'msgid "a"\nmsgstr "b "c""', "line 2"),
        (b'msgid "\xff"', "UTF-8"),
        (b'msgid ""\nmsgstr "plural=open(n);"', "Plural-Forms"),
        (b'msgid ""\nmsgstr "plural=n>500;"', "every hundred"),
    ],
)
def test_a_damaged_file_gets_one_line(tmp_path, text, error):
    (tmp_path / "de.po").write_bytes(text)
    with pytest.raises(ToolError, match=error):
        catalogue.read(tmp_path / "de.po")


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_plural_is_chosen_by_the_files_rule(code, in_english_afterwards):
    rule = gettext.c2py(messages.read(LOCALES / f"{code}.po").plural_expr)
    language.install(code, catalogue.read(LOCALES / f"{code}.po").forms, {"a": list("012345")})
    for count in [*range(230), 1000, 2021, 65_512]:
        assert language.ngettext("a", "b", count) == str(rule(count))


def test_contexts_differ_and_english_fills_the_gaps(in_english_afterwards):
    language.install("de", "0" * 200, {"Deal": "Runde", "Left": ""})
    language.install("de", "0" * 200, {"verb\x04Deal": "Geben", "x\x04a": ["ein"]})
    assert [language._("Deal"), language.pgettext("verb", "Deal")] == ["Runde", "Geben"]
    assert [language._("Left"), language.pgettext("noun", "Deal")] == ["Left", "Deal"]
    assert [language.npgettext(context, "a", "b", 2) for context in "xy"] == ["ein", "b"]


def test_markup_gives_whole_messages_with_bare_tags():
    found = markup.messages_in(
        """<meta name="description" content="A &amp; B games"><p>{{games}}</p>
        <!-- Translators: a hint. --><p>See <a href="x" title="Rules">this</a>
          or <a href="y">that</a>.</p>
        <label data-context="size"><input value="no">Short <small id="s"></small></label>
        <p translate="no">Code</p><b>7</b><script>not words</script>"""
    )
    assert found == [
        ("A & B games", None, ""),
        ("Rules", None, ""),
        ("See <a>this</a> or <a2>that</a2>.", None, "Translators: a hint."),
        ("Short", "size", ""),
    ]


def in_german(page, words):
    """The page as a browser puts it together, from the shared markup and the language's words."""
    part = delivery.Part("page", lambda language: {"p": delivery.in_language(page, language)})
    files = delivery.files_for([part], [Catalogue("de", "", "", words)])
    frame = json.loads(files["page.json"])["markup"]["p"].split("\0")
    fillings = json.loads(files["de/page.json"])["fillings"]
    return "".join(a + b for a, b in zip(frame, [*fillings, ""], strict=True))


def test_a_translation_moves_tags_but_is_otherwise_text():
    words = {"See <a>this</a>.": "<a>Da</a> <i>&amp; {{boot}}", "Label": '"><b>'}
    page = '<p aria-label="Label">See <a href="x">this</a>.</p>'
    assert in_german(page, words) == (
        '<p aria-label="&quot;&gt;&lt;b&gt;">'
        '<a href="x">Da</a> &lt;i&gt;&amp;amp; &#123;&#123;boot}}</p>'
    )
    assert delivery.in_language(page, None) == page


def test_a_translated_attribute_leaves_the_rest_of_its_tag_working():
    page = "<img hidden alt='A \"cat\"' src='{{cat}}?a&amp;b' data-context='pet'/><!-- gone -->"
    words = {key_of("pet", 'A "cat"'): "{{boot}}"}
    assert in_german(page, words) == (
        '<img hidden alt="&#123;&#123;boot}}" src="{{cat}}?a&amp;b"/>'
    )


def test_a_page_is_cut_around_its_scripts_and_their_text_is_not_markup():
    script = "<script>a<b && '</p><!--'</script>"
    page = f'<!doctype html><body>{script}<p id="a">1 &lt; 2</p><main><br></main></body>'
    assert delivery.in_language(page, None) == page
    assert delivery.pieces_of(page) == {
        'body>p[id="a"]': '<p id="a">1 &lt; 2</p>',
        "body>main": "<main><br></main>",
    }


@pytest.mark.parametrize(
    ("page", "error"),
    [
        ('<p><b id="x"></p>', '</p> does not close <b id="x">'),
        ("</p>", "</p> does not close anything"),
        ("<p><br>", "<p> is never closed"),
    ],
)
def test_a_tag_that_is_not_closed_in_turn_stops_the_build(page, error):
    with pytest.raises(ToolError, match=error):
        markup.messages_in(page)


def test_the_installed_app_is_named_in_the_language():
    manifest = json.loads(delivery.manifest(Catalogue("ar", "", "", {"Pairs": "أزواج"})))
    assert [manifest[key] for key in ("short_name", "dir", "start_url")] == ["أزواج", "rtl", "./"]
