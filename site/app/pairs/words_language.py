"""The choice of language for the Words deck, under the gallery's decks."""

from app.browser import dom
from app.decks.gallery import Gallery
from pairs_core.decks.builtin import builtin_deck
from pairs_core.pairs.options import DECK, WORDS


class WordsLanguage:
    def __init__(self, gallery: Gallery) -> None:
        self._gallery = gallery
        label = dom.make("label", dom.by_id("gallery"), WORDS.label, "words-language")
        dom.by_id("built-in-decks").after(label)
        self._list = dom.make("select", label)
        self._list.name = "words-language"
        for code, name in zip(WORDS.values, WORDS.labels):
            option = dom.make("option", self._list, name)
            option.value = code
            if code != WORDS.default:
                option.lang = code

    @property
    def chosen(self) -> str:
        return str(self._list.value)

    def show(self, code: str) -> None:
        """The deck's tile, its link and its printed cards all follow."""
        self._list.value = code
        title = DECK.labels[DECK.values.index("words")]
        self._gallery.replace(builtin_deck("words", title, code))
