"""Excel workbooks, as openpyxl writes them and as other programs do."""

import io
import zipfile

from openpyxl import Workbook


def saved(book):
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def book_of(**sheets):
    """A cell is a value, or a value and its format."""
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for y, row in enumerate(rows, 1):
            for x, cell in enumerate(row, 1):
                value, pattern = cell if isinstance(cell, tuple) else (cell, "General")
                sheet.cell(y, x, value).number_format = pattern
    return book


def workbook(**sheets):
    return saved(book_of(**sheets))


def altered(data, changes):
    """The workbook with each old piece of its XML replaced. Every one must be there."""
    changed, met = io.BytesIO(), set()
    with (
        zipfile.ZipFile(io.BytesIO(data)) as old,
        zipfile.ZipFile(changed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as new,
    ):
        for name in old.namelist():
            xml = old.read(name).decode()
            for before, after in changes.items():
                if before in xml:
                    met.add(before)
                    xml = xml.replace(before, after)
            new.writestr(name, xml)
    assert met == set(changes)
    return changed.getvalue()
