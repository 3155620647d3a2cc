"""A workbook is read as its sheet shows it."""

import datetime

import pytest
from openpyxl.chart import BarChart, Reference
from openpyxl.utils.datetime import CALENDAR_MAC_1904, CALENDAR_WINDOWS_1900
from playwright.sync_api import expect

from tests.support import players as p
from tests.support.making_decks import open_list, shows
from tests.support.marks import long
from tests.support.workbooks import altered, book_of, saved, workbook

PETS = [["cat", "chat"], ["dog", "chien"]]


@pytest.mark.parametrize("epoch", [CALENDAR_WINDOWS_1900, CALENDAR_MAC_1904], ids=["1900", "1904"])
def test_numbers_and_dates_are_as_the_sheet_shows_them(visit, epoch):
    page, day = visit("decks.html#new-deck", locale="en-GB"), datetime.date(2026, 3, 4)
    cells = {
        "50%": (0.5, "0%"),
        "1,234.50 €": (1234.5, '#,##0.00 "€"'),
        "1/4": (0.25, "# ?/?"),
        "0.3": 0.1 + 0.2,
        "4 March 2026": (day, "d mmmm yyyy"),
        "04/03/2026": (day, "mm-dd-yy"),  # Excel's own format, which follows the computer
        "9:05": (datetime.time(9, 5), "h:mm"),
        "1:30": (0.0625, "[h]:mm"),
        "25:30": (1.0625, "[h]:mm"),
        "007": (7, "000"),
        "TRUE": True,
    }
    book = book_of(Sums=[[f"row {n}", cell] for n, cell in enumerate(cells.values())])
    book.epoch = epoch
    open_list(page, "Sums.xlsx", saved(book))
    shows(page, *(side for n, shown in enumerate(cells) for side in (f"row {n}", shown)))


@pytest.mark.parametrize(
    ("locale", "time", "number"),
    [("ja", "1時30分", "1.5"), long("zh-CN", "1时30分", "1.5"), long("de", "01:30:00", "1,5")],
)
def test_built_in_formats_follow_the_computer(visit, locale, time, number):
    page, book = (
        visit("decks.html#new-deck", locale=locale),
        workbook(A=[["a", (0.0625, "0%")], ["b", 1.5]]),
    )
    open_list(page, "a.xlsx", altered(book, {'numFmtId="9"': 'numFmtId="32"'}))
    shows(page, "a", time, "b", number)


def test_only_what_shows_is_offered(visit):
    page = visit("decks.html#new-deck")
    pets = [["Pets"], [], ["English", "no", "Polski"], ["turtle", "no", "żółw"], ["no", "", "no"]]
    pets += [['a "b"\nc', "no", "-x"]]
    book = book_of(Hidden=PETS, Pets=pets, Empty=[], Phrases=[["yes, please"], ["1. a - b"]])
    book["Hidden"].sheet_state = "hidden"
    book["Pets"].column_dimensions["B"].hidden = book["Pets"].row_dimensions[5].hidden = True
    chart = BarChart()
    chart.add_data(Reference(book["Pets"], 1, 1, 1, 2))
    book.create_chartsheet("Chart", 1).add_chart(chart)
    # LibreOffice spells it in this way.
    open_list(page, "Term.XLSX", altered(saved(book), {'hidden="1"': 'hidden="true"'}))
    shows(page, "turtle", "żółw", 'a "b" c', "-x")
    expect(page.locator("#list-reading option")).to_have_text(["Pets", "Phrases"])
    page.locator("#list-reading").select_option(label="Phrases")
    shows(page, "yes, please", "", "1. a - b", "")


def test_cells_that_other_programs_write(visit):
    page, runs = (
        visit("decks.html#new-deck"),
        '<t xml:space="preserve">le </t><r><rPr><b/></rPr><t>{}</t></r>',
    )
    book = workbook(A=[["cat", "RUNS"], ["dog", 1], ["cow", 2], ["猫", "neko"], ["ox", "#N/A"]])
    changes = {
        "<t>RUNS</t>": runs.format("chat"),
        't="n"><v>1</v></c>': f't="inlineStr"><is>{runs.format("chien")}</is></c>',
        't="n"><v>2</v></c>': 't="s"/>',
        "<t>猫</t>": '<t>猫</t><rPh sb="0" eb="1"><t>ネコ</t></rPh>',
    }
    open_list(page, "a.xlsx", altered(book, changes))
    shows(page, "cat", "le chat", "dog", "le chien", "猫", "neko")
    expect(page.locator("#list-notes")).to_contain_text("“cow” has no partner")
    expect(page.locator("#list-notes")).to_contain_text("“ox” has no partner")


def test_formatted_and_far_cells_do_not_make_a_list_too_large(visit):
    page, book = visit("decks.html#new-deck"), book_of(A=[[f"a{n}", f"b{n}"] for n in range(200)])
    book["A"]["XFD1000"] = "stray"
    open_list(page, "a.xlsx", altered(saved(book), {"</row>": '<c s="0"/>' * 1022 + "</row>"}))
    expect(page.locator("#editor-count")).to_have_text("200 pairs", timeout=30_000)
    expect(page.locator("#list-notes")).to_contain_text("Some columns are left off the cards")


@pytest.mark.long
def test_a_workbook_opens_offline(visit, site):
    page = visit(service_workers="allow")
    p.wait_until_cached(page)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    site.stop()
    p.go(page, site.url + "decks.html#new-deck")
    open_list(page, "a.xlsx", workbook(A=PETS))
    shows(page, "cat", "chat", "dog", "chien")


def test_a_small_workbook_that_unpacks_to_too_much_is_refused(visit):
    page = visit("decks.html#new-deck")
    book = altered(workbook(A=PETS), {"<sheetData>": "<sheetData>" + " " * 61_000_000})
    assert len(book) < 1_000_000
    open_list(page, "a.xlsx", book)
    expect(page.locator("#editor-note")).to_contain_text("a.xlsx is too large")
