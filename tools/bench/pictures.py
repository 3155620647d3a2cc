"""How often "Add pictures" gives a row a right picture, and how often a wrong one."""

from collections import Counter
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pairs_core.decks.drafts import DeckDraft
from pairs_core.decks.pictures.index import Index
from pairs_core.decks.proposing import Proposal, suggestions_for
from tools import picture_names, pictures
from tools.bench.strength import print_table

LANGUAGES = ("en", "fr", "es", "de")
RIGHT, WRONG, SUGGESTED, MISSED, NONE = OUTCOMES = (
    "Right",
    "Wrong",
    "Right one suggested",
    "Missed",
    "Has no picture, and got none",
)
_INDEX = Index(picture_names.search_index)


class Row(NamedTuple):
    words: list[str]  # one side or two
    right: set[str]  # the icons that would be right


class WordList(NamedTuple):
    languages: list[str]  # as they are set in the editor, where "" is not set
    rows: list[Row]


def nouns(*codes: str) -> list[WordList]:
    """The nouns as one list, with a side in each of these languages. No language is set."""
    rows = [
        Row([cells[LANGUAGES.index(code)] for code in codes], set(cells[4].split()))
        for cells in _read("nouns.tsv")
    ]
    return [WordList(["", ""], rows)]


def ordinary_lists() -> dict[str, list[WordList]]:
    """The ordinary pairs, in each of the ways in which they might be brought."""
    lists: list[WordList] = []
    for cells in _read("ordinary.tsv"):
        if cells[0].startswith("["):
            lists.append(WordList(cells[0].strip("[]").split()[:2], []))
        else:
            lists[-1].rows.append(Row(cells[:2], set("".join(cells[2:]).split())))
    return {
        "Languages set": lists,
        "Languages not set": [WordList(["", ""], rows) for _, rows in lists],
        "Side 1 alone": [_one_side(each, 0) for each in lists],
        "Side 2 alone": [_one_side(each, 1) for each in lists],
    }


def outcomes(lists: list[WordList]) -> list[tuple[str, Row]]:
    """Adds pictures to each list as the editor does, and returns every row's outcome."""
    found = []
    for languages, rows in lists:
        draft = DeckDraft()
        draft.languages = list(languages)
        draft.settled = [[{"word": word} for word in (*row.words, "")[:2]] for row in rows]
        proposal = Proposal(draft, _INDEX)
        proposal.look_up(len(rows))
        proposal.apply()
        for row, sides in zip(rows, draft.settled):
            given = {_icons()[side["picture"]] for side in sides if "picture" in side}
            suggested = {_icons()[picture] for picture in suggestions_for(draft, sides)}
            found.append((_outcome(given, suggested, row.right), row))
    return found


def counts(lists: list[WordList]) -> Counter[str]:
    return Counter(outcome for outcome, _ in outcomes(lists))


def report() -> None:
    of_nouns = {code: nouns(code) for code in LANGUAGES}
    of_nouns |= {f"en and {code}": nouns("en", code) for code in LANGUAGES[1:]}
    for title, ways in (
        ("Pictures for 100 nouns, and 20 words that have none", of_nouns),
        ("Pictures for 200 ordinary pairs", ordinary_lists()),
    ):
        counted = {way: counts(lists) for way, lists in ways.items()}
        rows = [[way, *(count[each] for each in OUTCOMES)] for way, count in counted.items()]
        print_table(title, ["List", *OUTCOMES], rows)


def _outcome(given: set[str], suggested: set[str], right: set[str]) -> str:
    if given:
        return RIGHT if given <= right else WRONG
    if not right:
        return NONE
    return SUGGESTED if suggested & right else MISSED


def _one_side(whole: WordList, side: int) -> WordList:
    return WordList(["", ""], [Row([row.words[side]], row.right) for row in whole.rows])


@cache
def _icons() -> dict[str, str]:
    return pictures.library()


def _read(name: str) -> list[list[str]]:
    lines = Path(__file__).with_name(name).read_text("utf-8").splitlines()
    return [line.split("\t") for line in lines if line and not line.startswith("#")]
