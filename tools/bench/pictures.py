"""How often the first picture that is proposed for an everyday noun is right."""

from pathlib import Path

from pairs_core.decks.pictures.search import Index
from tools import picture_names, pictures
from tools.bench.strength import print_table

LANGUAGES = ("en", "fr", "es", "de")


def nouns() -> list[tuple[list[str], set[str]]]:
    """Each noun in the four languages, with the pictures that would be right for it."""
    lines = Path(__file__).with_name("nouns.tsv").read_text("utf-8").splitlines()
    rows = [line.split("\t") for line in lines if not line.startswith("#")]
    return [(row[:4], set("".join(row[4:]).split())) for row in rows]


def outcomes(column: int) -> list[tuple[str, str, set[str]]]:
    """Each noun of one language on its own, with the proposed picture or "", and the right ones.

    The language is not given. It is worked out from the list, as it is in the editor.
    """
    index, icons = Index(picture_names.search_index), pictures.library() | {"": ""}
    listed = [(words[column], right) for words, right in nouns()]
    language = index.language_of([noun for noun, _ in listed])
    return [
        (noun, icons[index.propose([(noun, language)], set())], right) for noun, right in listed
    ]


def report() -> None:
    rows = []
    for column, code in enumerate(LANGUAGES):
        found = outcomes(column)
        pictured = [(icon in right, not icon) for _, icon, right in found if right]
        right, alone = (sum(counts) for counts in zip(*pictured))
        others = [not icon for _, icon, right in found if not right]
        wrong = len(pictured) - right - alone
        rows.append([code, right, wrong, alone, f"{sum(others)} of {len(others)}"])
    print_table(
        "Pictures proposed for 100 nouns",
        ["Language", "Right", "Wrong", "Left alone", "Words with no picture, left alone"],
        rows,
    )
