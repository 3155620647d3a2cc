"""Saves rows as a CSV file that Excel opens as it should."""

from app.browser.host import host

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Rows = list[list[str]]


def save_as_csv(title: str, rows: "Rows", written: "Callable[[Rows, str], str]") -> None:
    """Where the computer writes a decimal with a comma, spreadsheets expect semicolons."""
    separator = ";" if "," in host.sampleDecimal() else ","
    host.downloadCsv(title + ".csv", written(rows, separator))
