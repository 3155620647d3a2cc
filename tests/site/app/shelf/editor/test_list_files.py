"""Lists in files, as teachers have them: other encodings, long ones, and those that are refused."""

import base64

import pytest
from playwright.sync_api import expect

from tests.support import making_decks as d
from tests.support import players as p
from tests.support.making_decks import open_list, shows
from tests.support.marks import long
from tests.support.workbooks import workbook

DROP = """([name, type, data]) => {
  const dataTransfer = new DataTransfer();
  const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt());
  dataTransfer.items.add(new File([bytes], name, {type}));
  const drop = new DragEvent('drop', {dataTransfer, bubbles: true, cancelable: true});
  return document.getElementById('list-text').dispatchEvent(drop);
}"""
COPY = """([text, html]) => navigator.clipboard.write([new ClipboardItem({
  'text/plain': new Blob([text], {type: 'text/plain'}),
  'text/html': new Blob([html], {type: 'text/html'}),
})])"""


def numbered(count):
    return "".join(f"a{n},b{n}\r\n" for n in range(count)).encode()


def unfold(page):
    expect(page.locator("#list-controls")).to_be_visible()
    page.locator("#list-controls").evaluate("(fold) => fold.open = true")


def own_decks(page):
    tiles = page.locator("#own-decks [data-deck]")
    return tiles.locator(":scope > :is(bdi, small:first-of-type)")


def test_any_file_that_is_not_ascii_offers_its_encodings_unless_it_names_its_own(visit):
    page, text = visit("decks.html#new-deck"), 'turtle;żółw\r\nheart;"serce; €"\r\n'
    for encoding, note, choice in [
        ("utf-8", "look wrong", "utf-8"),
        ("utf-8-sig", "", ""),
        ("utf-16", "", ""),
        ("utf-16-le", "not UTF-8", "utf-16le"),
        ("utf-16-be", "not UTF-8", "utf-16be"),
        ("cp1250", "not UTF-8", "windows-1250"),
    ]:
        page.locator("#list-text").fill("")
        shows(page)
        open_list(page, "Week 1.csv", text.encode(encoding))
        expect(page.locator("#editor-said")).to_be_empty()
        if choice:
            expect(page.locator("#list-file-note")).to_contain_text(note)
            page.get_by_label("How to read the file").select_option(choice)
        shows(page, "turtle", "żółw", "heart", "serce; €")
        expect(page.locator("#list-file-note")).to_be_visible(visible=bool(choice))
        expect(page.locator("#editor-note")).to_be_empty()
    expect(page.locator("#editor-name")).to_have_value("Week 1")
    p.reload(page)  # the file is gone, but not the warning
    expect(page.locator("#list-file-note")).to_contain_text("not UTF-8")
    expect(page.get_by_label("How to read the file")).to_be_hidden()


def test_a_file_that_only_happens_to_be_utf_8_can_be_read_another_way(visit):
    page = visit("decks.html#new-deck", locale="zh")
    open_list(page, "a.csv", "one;小猫\r\ntwo;2\r\n".encode("gbk"))
    shows(page, "one", "Сè", "two", "2")
    page.locator("#list-reading").select_option("gbk")
    shows(page, "one", "小猫", "two", "2")


@pytest.mark.parametrize(
    ("locale", "encoding", "word"),
    [
        ("pl", "cp1250", "żółw"),
        long("uk", "cp1251", "риба"),
        long("ja", "shift_jis", "ねこ"),
        long("zh", "gbk", "小狗"),
        long("tr", "cp1254", "ağaç"),
        long("ar", "cp1256", "قطة"),
        long("fr", "cp1252", "cœur"),
    ],
)
def test_a_file_is_first_read_in_the_code_page_of_the_language(visit, locale, encoding, word):
    page = visit("decks.html#new-deck", locale=locale)
    open_list(page, "a.csv", f"one;{word}\r\ntwo;2\r\n".encode(encoding))
    shows(page, "one", word, "two", "2")
    expect(page.locator("#list-reading")).to_be_visible()


def test_a_file_of_cells_is_not_cut_again_but_a_list_typed_over_it_is(visit):
    page = visit("decks.html#new-deck")
    open_list(page, "a.csv", b"Yes, please\r\n-ing\r\n1. Mai\r\n10 - 3\r\n")
    shows(page, "Yes, please", "", "-ing", "", "1. Mai", "", "10 - 3", "")
    expect(page.locator("#list-file-note")).to_be_hidden()
    page.locator("#list-text").fill("Yes, please\n-ing\n1. Mai\na = b")
    p.reload(page)
    shows(page, "Yes, please", "", "-ing", "", "1. Mai", "", "a = b", "")
    page.locator("#list-text").fill("cat = chat\ndog = chien")
    shows(page, "cat", "chat", "dog", "chien")


def test_a_paste_is_cells_if_it_comes_from_a_spreadsheet(visit):
    page = visit("decks.html#new-deck", permissions=["clipboard-read", "clipboard-write"])
    for html, sides in [
        ("<p>words</p>", ["yes", "please", "no", "thanks"]),
        ("<table><tr><td>words</td></tr></table>", ["yes, please", "", "no, thanks", ""]),
    ]:
        page.evaluate(COPY, ["yes, please\r\nno, thanks\r\n", html])
        page.locator("#list-text").press("ControlOrMeta+a")
        page.locator("#list-text").press("ControlOrMeta+v")
        shows(page, *sides)
    page.evaluate(COPY, ["word\n" * 500_000, ""])
    page.locator("#list-text").press("ControlOrMeta+v")
    expect(page.locator("#editor-note")).to_contain_text("5,000 rows")
    expect(page.locator("#list-text")).to_have_value("yes, please\nno, thanks\n")


@pytest.mark.parametrize(
    ("locale", "heading"),
    [
        ("sv-SE", "engelska,franska"),
        long("en", "English,Français"),
        long("tr", "İngilizce,Fransızca"),
    ],
)
def test_a_heading_in_the_browsers_language_gives_the_sides_their_languages(visit, locale, heading):
    page = visit("decks.html#new-deck", locale=locale)
    page.locator("#list-text").fill(f"{heading}\ncat,chat\ndog,chien")
    shows(page, "cat", "chat", "dog", "chien")
    for side, code in zip(page.locator("[name=side-language]").all(), ["en", "fr"], strict=True):
        expect(side).to_have_value(code)


def test_the_browser_reads_ankis_entities(visit):
    page = visit("decks.html#new-deck")
    fields = "&Delta;&nbsp;&hearts;\t&lt;/textarea&gt;&amp;lt;\n<img src=a.jpg>\tcow"
    open_list(page, "Anki.txt", f"#separator:tab\n#html:true\n{fields}".encode())
    shows(page, "Δ ♥", "</textarea>&lt;")
    expect(page.locator("#list-notes")).to_contain_text("“cow” has only a picture or a sound")


def test_the_same_file_opened_twice_adds_nothing(visit):
    page, pets = visit("decks.html#new-deck"), b"cat,chat,Katze\ndog,chien,Hund"
    open_list(page, "pets.csv", pets)
    unfold(page)
    page.locator("#list-columns").select_option("1+3")
    open_list(page, "pets.csv", pets)
    expect(page.locator("#editor-said")).to_be_empty()
    shows(page, "cat", "Katze", "dog", "Hund")
    open_list(page, "more.csv", b"dog,Hund\ncow,Kuh")
    shows(page, "cat", "Katze", "dog", "Hund", "cow", "Kuh")
    expect(page.locator("#list-notes")).to_contain_text("are not added again: 1.")


def test_a_list_given_to_open_a_deck_file_opens_and_is_kept_once(visit):
    page = visit("decks.html")
    for _ in range(2):
        d.open_shelf(page)
        file = d.file("Pets.xlsx", workbook(A=[["cat", "chat"], ["dog", "chien"]]))
        page.get_by_label("Open a deck file").set_input_files(file)
        shows(page, "cat", "chat", "dog", "chien")
        d.save(page)
        expect(own_decks(page)).to_have_count(2)
        expect(own_decks(page).first).to_have_text("Pets")


def test_a_refused_file_leaves_the_typed_text_alone(visit):
    page = visit("decks.html#new-deck")
    page.locator("#list-text").fill(d.FRENCH)
    for name, data, cause in [
        ("big.csv", numbered(100_000), "is too large"),
        ("long.csv", numbered(5001), "is too large"),
        ("line.csv", b"a" * 1_000_000, "is too large"),
        ("huge.csv", b"a" * 10_000_001, "is too large"),
        ("long.xlsx", workbook(Long=[["a", "b"]] * 5001), "is too large"),
        ("text.xlsx", b"cat,chat", "could not be read"),
        ("cut.xlsx", workbook(A=[["a", "b"]])[:-200], "could not be read"),
        ("a.pdf", b"%PDF-1.7\n\xe2\xe3", "could not be read"),
        ("blank.csv", b";;\r\n;;\r\n", "has no words"),
    ]:
        open_list(page, name, data)
        expect(page.locator("#editor-note")).to_contain_text(f"{name} {cause}")
        expect(page.locator("#list-text")).to_have_value(d.FRENCH)
        expect(page.locator("#list-file-note")).to_be_hidden()


def test_a_dropped_file_is_added_to_what_was_typed(visit):
    page = visit("decks.html#new-deck")
    page.locator("#list-text").fill("cat = chat")
    listed = base64.b64encode(b"Word;Meaning\ndog;chien").decode()
    assert not page.evaluate(DROP, ["a.csv", "text/csv", listed])
    shows(page, "cat", "chat", "dog", "chien")
    photo = base64.b64encode(d.photo(page, 1)["buffer"]).decode()
    page.evaluate(DROP, ["a.jpg", "image/jpeg", photo])
    expect(page.locator("#editor-said")).to_have_text("Added 1 photo.")


def test_the_three_controls_follow_the_guess_and_overrule_it(visit):
    page = visit("decks.html#new-deck")
    page.locator("#list-text").fill("bête,beast,note\nchat,cat,caf\xe9\nchien,dog,cafe\u0301")
    unfold(page)
    expect(page.get_by_label("Separator")).to_have_value("comma")
    page.get_by_label("Heading").select_option(label="The first row")
    page.locator("#list-columns").select_option(label="“bête” and “beast”")
    shows(page, "chat", "cat", "chien", "dog")
    page.locator("#list-columns").select_option(label="Only “note”")
    expect(page.locator("#list-notes")).to_contain_text("repeats line 2")
    page.get_by_label("Separator").select_option(label="None")
    expect(page.locator("#list-columns")).to_be_hidden()


def test_a_long_list_is_saved_as_decks_of_the_chosen_size(visit):
    page = visit("decks.html#new-deck")
    open_list(page, "Year 7.csv", numbered(641) + b",\r\n" * 900_000)
    expect(page.locator("#parts-note")).to_contain_text("saved as 3 decks")
    page.get_by_label("Pairs in each deck").fill("20")
    expect(page.locator("#parts-note")).to_contain_text("saved as 33 decks")
    page.get_by_label("Pairs in each deck").fill("250")
    d.save(page)
    expect(own_decks(page)).to_have_text(
        ["Year 7 1/3", "250 pairs", "Year 7 2/3", "250 pairs", "Year 7 3/3", "141 pairs"]
    )


@pytest.mark.long
def test_the_largest_list_outlasts_a_closed_editor_and_loses_nothing(visit):
    page = visit("decks.html#new-deck")
    rows = [[f"{n} ".ljust(150, side) for side in "aé"] for n in range(5000)]
    open_list(page, "All.tsv", "\n".join(map("\t".join, rows)).encode())
    expect(page.locator("#editor-note")).to_contain_text("too long to be kept", timeout=60_000)
    page.keyboard.press("Escape")
    p.button(page, "New deck").click()
    expect(page.locator("#editor-count")).to_contain_text("5000 pairs")
    d.save(page)
    stored = page.evaluate(
        "Object.entries(localStorage).filter(([key]) => key.startsWith('pairs:decks:'))"
        ".flatMap(([, text]) => JSON.parse(text).value.items)"
    )
    assert sorted(stored) == sorted(rows)


def test_typed_text_past_the_limit_is_not_saved(visit):
    page = visit("decks.html#new-deck")
    page.locator("#list-text").fill(d.FRENCH)
    expect(page.locator("#editor-count")).to_have_text("6 pairs")
    expect(page.get_by_label("Separator")).to_be_hidden()  # nothing is in doubt
    page.locator("#list-text").evaluate("(box, text) => box.value = text", "a\n" * 5001)
    page.locator("#list-text").press("b")
    expect(page.locator("#editor-note")).to_contain_text("5,000 rows")
    d.save(page)
    expect(page.locator("#editor")).to_be_visible()
