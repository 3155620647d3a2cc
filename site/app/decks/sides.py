"""The lists that choose what each side of a deck shows."""

from app.browser import dom
from app.sheets.choices import add_entries
from pairs_core.play.deck_choices import SHOWS, WORDS
from pairs_core.text.decks import SHOWS_LABELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Element


class SideLists:
    """Two lists with this name, one for each side."""

    def __init__(self, name: str, entries: "list[list[str]] | None" = None) -> None:
        self._lists: list[Element] = dom.find_all(dom.by_id("page"), f'select[name="{name}"]')
        for each in self._lists:
            add_entries(each, entries or [list(pair) for pair in zip(SHOWS, SHOWS_LABELS)])

    def show(self, values: list[str]) -> None:
        for each, value in zip(self._lists, values):
            each.value = value

    def values(self) -> list[str]:
        return [str(each.value) for each in self._lists]


def language_list() -> "Element":
    """Fills the list that chooses the language of the Words deck."""
    choice = dom.by_id("words-language")
    add_entries(choice, [list(entry) for entry in zip(WORDS.values, WORDS.labels)])
    for option in dom.find_all(choice, "option")[1:]:
        option.lang = option.value
    return choice
