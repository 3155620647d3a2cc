"""The one tokenizer of quoted cells, against the csv module."""

import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pairs_core.decks.lists.quoting import cut_line, cut_row

MARKS = st.sampled_from(",;\t|")
CELLS = st.text('ab猫 ,;\t|"\n', max_size=6)
ROWS = st.lists(st.lists(CELLS, min_size=1, max_size=4), min_size=1, max_size=4)


def rows_of(text, mark):
    lines, rows, start = text.removesuffix("\n").split("\n"), [], 0
    while start < len(lines):
        cells, start = cut_row(lines, start, mark)
        rows.append(cells)
    return rows


@settings(max_examples=300)
@given(ROWS, MARKS, st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]))
def test_whatever_csv_writes_is_read_back(rows, mark, quoting):
    file = io.StringIO()
    csv.writer(file, delimiter=mark, quoting=quoting, lineterminator="\n").writerows(rows)
    assert rows_of(file.getvalue(), mark) == rows


@settings(max_examples=500)
@given(st.text('a,,""\n', min_size=1, max_size=14))
def test_whatever_csv_accepts_is_read_alike(text):
    try:
        rows = [row or [""] for row in csv.reader(io.StringIO(text), strict=True)]
    except csv.Error:
        assert "".join(map("".join, rows_of(text, ","))).count("a") == text.count("a")
    else:
        assert rows_of(text, ",") == rows


@pytest.mark.parametrize(
    ("text", "mark", "cells"),
    [
        (' "a,b" , "c"', ",", ["a,b", "c"]),
        ('"Hi" she said,x', ",", ['"Hi" she said', "x"]),
        ('"never closed,x', ",", ['"never closed', "x"]),
        ('"E = mc²" = energy', " = ", ["E = mc²", "energy"]),
    ],
)
def test_what_people_type_loses_nothing(text, mark, cells):
    assert cut_line(text, mark) == cells
