"""Writes items as a list that reads back as the same items."""

from pairs_core.decks.lists.found import SOURCE
from pairs_core.decks.lists.quoting import guarded, in_quotes
from pairs_core.decks.lists.reading import read_list
from pairs_core.decks.lists.separators import USUAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

# The first of these that a question offers makes read_list take a line as write_list wrote it.
_AS_WRITTEN = ("equals", "1+2", "split", "keep", "self", "whole")
_ONLY_CARDS = "#html:false\r\n"  # as Anki starts a list that has no heading and no formatting
_MARKS = [mark for separator in USUAL for mark in separator[2:]]


def write_list(items: "Sequence[Sequence[str]]") -> tuple[str, dict[str, str]]:
    """Returns the items as text, and the answers that make read_list give the same items back."""
    wanted = [tuple(item) for item in items]
    for quote_all in (False, True):
        lines = [[_written(side, quote_all, len(item) == 1) for side in item] for item in wanted]
        text = "".join([" = ".join(line) + "\n" for line in lines])
        answers: dict[str, str] = {}
        while True:  # one answer can bring up another question
            found = read_list(text, answers)
            asked = found.questions + (list(found.controls.values()) if quote_all else [])
            fresh = [question for question in asked if question.key not in answers]
            for question in fresh:
                codes = [code for code in _AS_WRITTEN if code in dict(question.answers)]
                answers[question.key] = codes[0] if codes else question.chosen
            if all(answers[question.key] == question.chosen for question in fresh):
                break
        if found.items == wanted:
            break
    return text, answers


def as_csv(rows: list[list[str]], separator: str) -> str:
    lines = [separator.join([in_quotes(guarded(cell)) for cell in row]) for row in rows]
    return "".join([line + "\r\n" for line in lines])


def list_as_csv(items: list[list[str]], separator: str) -> str:
    """Among pairs, a word that matches itself is written twice, or it would lack a partner."""
    width = max([len(item) for item in items] + [1])
    rows = [(item * 2)[:width] for item in items]
    text = as_csv(rows, separator)
    is_plain = [list(item) for item in read_list(text, {SOURCE: "csv"}).items] == rows
    return text if is_plain else _ONLY_CARDS + text


def _written(side: str, always: bool, alone: bool) -> str:
    marks = _MARKS if alone else ["="]
    if always or '"' in side or side.startswith(("#", "- ")) or any(mark in side for mark in marks):
        return in_quotes(side)
    return side
