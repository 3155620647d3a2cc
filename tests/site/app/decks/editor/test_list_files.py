"""Lists in files, as teachers have them: other encodings, workbooks, and files that are refused."""

import base64
import datetime
import io

import pytest
from openpyxl import Workbook
from playwright.sync_api import expect

from tests.support import making_decks as d
from tests.support import players as p
from tests.support.marks import long

DROP = """([name, type, data]) => {
  const dataTransfer = new DataTransfer();
  const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt());
  dataTransfer.items.add(new File([bytes], name, {type}));
  const drop = new DragEvent('drop', {dataTransfer, bubbles: true, cancelable: true});
  return document.getElementById('list-text').dispatchEvent(drop);
}"""


def open_list(page, name, data):
    page.locator("[name=list-file]").set_input_files(d.file(name, data))


def shows(page, *words):
    page.wait_for_function(
        "(words) => [...rows.querySelectorAll('input')].map((box) => box.value) + '' === words",
        arg=",".join(words),
    )


def workbook(**sheets):
    book, data = Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "Hidden" else "visible"
        for y, row in enumerate(rows, 1):
            for x, cell in enumerate(row, 1):
                value, pattern = cell if isinstance(cell, tuple) else (cell, "General")
                sheet.cell(y, x, value).number_format = pattern
    book.save(data)
    return data.getvalue()


def test_unicode_opens_without_a_word_and_any_other_file_after_one_choice(visit):
    page, text = visit("#new-deck"), 'turtle;żółw\r\nheart;"serce; €"\r\n'
    for encoding, choice in [
        *(("utf-8", ""), ("utf-8-sig", ""), ("utf-16", "")),
        *(("utf-16-le", "utf-16le"), ("utf-16-be", "utf-16be"), ("cp1250", "windows-1250")),
    ]:
        page.locator("#list-text").fill("")
        shows(page)
        open_list(page, "Week 1.csv", text.encode(encoding))
        if choice:
            expect(page.locator("#list-file-note")).to_contain_text("not UTF-8")
            page.get_by_label("How to read the file").select_option(choice)
        shows(page, "turtle", "żółw", "heart", "serce; €")
        expect(page.locator("#list-file-note")).to_be_visible(visible=bool(choice))
        expect(page.locator("#editor-note")).to_be_empty()
    expect(page.locator("#editor-name")).to_have_value("Week 1")
    p.reload(page)  # the file is gone, but not the warning
    expect(page.locator("#list-file-note")).to_contain_text("not UTF-8")
    expect(page.get_by_label("How to read the file")).to_be_hidden()


@pytest.mark.parametrize(
    ("locale", "encoding", "word"),
    [
        ("pl", "cp1250", "żółw"),
        long("uk", "cp1251", "риба"),
        long("ja", "shift_jis", "ねこ"),
        long("zh", "gbk", "小猫"),
        long("tr", "cp1254", "ağaç"),
        long("ar", "cp1256", "قطة"),
        long("fr", "cp1252", "cœur"),
    ],
)
def test_a_file_is_first_read_in_the_code_page_of_the_language(visit, locale, encoding, word):
    page = visit("#new-deck", locale=locale)
    open_list(page, "a.csv", f"one;{word}\r\ntwo;2\r\n".encode(encoding))
    shows(page, "one", word, "two", "2")
    expect(page.locator("#list-reading")).to_be_visible()


def test_a_workbook_is_read_as_its_sheet_shows_it(visit):
    page, day = visit("#new-deck", locale="en-GB"), datetime.date(2026, 3, 4)
    numbers = [
        ["half", (0.5, "0%")],
        ["price", (1234.5, '#,##0.00 "€"')],
        ["quarter", (0.25, "# ?/?")],
        ["sum", 0.1 + 0.2],
        ["day", (day, "d mmmm yyyy")],
        ["short", (day, "mm-dd-yy")],  # Excel's own format, which follows the computer
        ["time", (datetime.time(9, 5), "h:mm")],
        ["agent", (7, "000")],
    ]
    pets = [["Pets"], [], ["English", "Polski"], ["turtle", "żółw"], ['a "b"\nc', "x"]]
    open_list(
        page, "Term.XLSX", workbook(Hidden=[["no", "nie"]], Pets=pets, Empty=[], Sums=numbers)
    )
    shows(page, "turtle", "żółw", 'a "b" c', "x")
    expect(page.locator("#list-reading option")).to_have_text(["Pets", "Sums"])
    page.locator("#list-reading").select_option(label="Sums")
    shown = ["50%", "1,234.50 €", "1/4", "0.3", "4 March 2026", "04/03/2026", "9:05", "007"]
    shows(page, *(word for row, value in zip(numbers, shown) for word in (row[0], value)))


def test_a_refused_file_leaves_the_typed_text_alone(visit):
    page = visit("#new-deck")
    page.locator("#list-text").fill(d.FRENCH)
    for name, data, cause in [
        ("big.csv", b"a word,its meaning\n" * 19_000, "is too large"),
        ("long.csv", b"a,b\n" * 1001, "is too large"),
        ("huge.csv", b"a" * 2_000_000, "is too large"),
        ("long.xlsx", workbook(Long=[["a", "b"]] * 1001), "is too large"),
        ("cut.xlsx", workbook(A=[["a", "b"]])[:-200], "could not be read"),
        ("a.pdf", b"%PDF-1.7\n\xe2\xe3", "could not be read"),
        ("blank.csv", b";;\r\n;;\r\n", "has no words"),
    ]:
        open_list(page, name, data)
        expect(page.locator("#editor-note")).to_contain_text(f"{name} {cause}")
        expect(page.locator("#list-text")).to_have_value(d.FRENCH)
        expect(page.locator("#list-file-note")).to_be_hidden()


def test_a_dropped_file_is_added_to_what_was_typed(visit):
    page = visit("#new-deck")
    page.locator("#list-text").fill("cat = chat")
    listed = base64.b64encode(b"Word;Meaning\ndog;chien").decode()
    assert not page.evaluate(DROP, ["a.csv", "text/csv", listed])
    shows(page, "cat", "chat", "dog", "chien")
    photo = base64.b64encode(d.photo(page, 1)["buffer"]).decode()
    page.evaluate(DROP, ["a.jpg", "image/jpeg", photo])
    expect(page.locator("#editor-said")).to_have_text("Added 1 photo.")


def test_the_three_controls_follow_the_guess_and_overrule_it(visit):
    page = visit("#new-deck")
    page.locator("#list-text").fill("bête,beast,note\nchat,cat,caf\xe9\nchien,dog,cafe\u0301")
    expect(page.get_by_label("Separator")).to_have_value("comma")
    page.get_by_label("Heading").select_option(label="The first row")
    page.locator("#list-columns").select_option(label="“bête” and “beast”")
    shows(page, "chat", "cat", "chien", "dog")
    page.locator("#list-columns").select_option(label="Only “note”")
    expect(page.locator("#list-notes")).to_contain_text("repeats line 2")
    page.get_by_label("Separator").select_option(label="None")
    expect(page.locator("#list-columns")).to_be_hidden()


def test_past_the_limit_the_rest_is_left_out_as_the_note_says(visit):
    page = visit("#new-deck")
    page.locator("#list-text").fill("\n".join(f"word{n}" for n in range(310)))
    expect(page.locator("#editor-said")).to_contain_text("the rest is left out")
    d.save(page)
    expect(page.locator("#gallery .own")).to_contain_text("300 pairs")
    expect(page.locator("#gallery-note")).to_contain_text("the rest is left out")
