"""Saves rows as a CSV file that Excel opens as it should."""

from app.browser.host import host
from pairs_core.learn.homework import as_csv


def save_as_csv(title: str, rows: list[list[str]]) -> None:
    """Where the computer writes a decimal with a comma, spreadsheets expect semicolons."""
    separator = ";" if "," in host.sampleDecimal() else ","
    host.downloadCsv(title + ".csv", as_csv(rows, separator))
