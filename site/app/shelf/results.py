"""A deck's Results: the messages that pupils handed in, as two tables."""

from app.browser import dom
from app.browser.host import Timer, listen
from app.shelf.spreadsheets import save_as_csv
from pairs_core.decks.identity import NUMBERS
from pairs_core.decks.lists.writing import as_csv
from pairs_core.learn.homework import HANDED_IN, Results, code_in
from pairs_core.learn.subjects import Subject
from pairs_core.play.world import World
from pairs_core.shelf import catalogue
from pairs_core.shelf.packs import text_of
from pairs_core.text import learn as words
from pairs_core.text.shelf import AN_EARLIER_DECK, numbered_pair

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from app.browser.dom import Actions
    from pairs_core.decks.deck import Face

_MOST_TEXT, _MOST_LINES = 300_000, 200
_A_PAUSE_IN_TYPING = 250  # milliseconds


class ResultsSheet:
    """The messages that could be read are stored, so that more can be added another day."""

    def __init__(self, world: World, closed: "Callable[[], None]") -> None:
        self._world, self._field = world, dom.by_id("results-text")
        self._typing, self._erasure = Timer(self._read), world.last_erasure()
        self._items: dict[int, tuple[Face, ...]] = {}  # by their numbers
        listen(self._field, "input", lambda _: self._typing.start(_A_PAUSE_IN_TYPING))
        listen(dom.by_id("results"), "close", lambda _: self._on_close(closed))
        self.actions: Actions = {"results-file": lambda _: self._download()}

    def open(self, key: str) -> None:
        deck = catalogue.deck_for(self._world, key)
        subject = Subject(self._world, deck)
        self._name, self._code, self._unused = subject.name, subject.code, subject.unused
        self._items = dict(zip(subject.numbers, deck.items))
        self._show(deck.title)

    def open_earlier(self, name: str) -> None:
        """Opens the results of a deck that is no longer here, whose items are known by number."""
        self._name, self._unused, self._items = name, NUMBERS, {}
        self._code = code_in("".join(self._stored()[:1]))
        self._show(AN_EARLIER_DECK)

    def _show(self, title: str) -> None:
        self._title, self._erasure, self._seen = title, self._world.last_erasure(), self._stored()
        self._field.value = "".join([message + "\n" for message in self._seen])
        dom.put("results-title", title)
        self._read()
        dom.open_over("results")

    def _on_close(self, closed: "Callable[[], None]") -> None:
        if self._typing.is_running:
            self._read()
        closed()

    def _sides(self, number: int) -> list[str]:
        """An item that has since been taken out of the deck is known by its number."""
        item = self._items.get(number)
        return [text_of(item[0]), text_of(item[-1])] if item else [numbered_pair(number + 1), ""]

    def forget(self) -> None:
        self._field.value = ""

    def _stored(self) -> list[str]:
        return self._world.store.read(HANDED_IN.member(self._name)) or []

    def _read(self) -> None:
        self._typing.stop()
        results = Results(self._field.value[:_MOST_TEXT], self._code, self._unused)
        self._keep([work.written(self._code) for work in results.pupils])
        self._pupils = [
            [work.name, words.result_of(work), str(len(work.missed))] for work in results.pupils
        ]
        self._missed = [", ".join([self._sides(n)[0] for n in w.missed]) for w in results.pupils]
        self._words = [self._sides(n) + [str(count)] for n, count in results.most_missed()]
        dom.put("results-count", words.handed_in(len(results.pupils), results.repeats))
        dom.show("results-file", bool(self._pupils))
        _draw_table("results-pupils", words.PUPIL_COLUMNS, self._pupils)
        _draw_table("results-words", words.WORD_COLUMNS, self._words)
        _draw_lines("results-others", words.FOR_OTHER_DECKS, results.for_other_decks)
        # Those that look like messages come first, since the rest are only chat.
        damaged = [line for line in results.unread if "#" in line]
        chat = [line for line in results.unread if "#" not in line]
        rest = ["…"] if self._field.textLength > _MOST_TEXT else []
        _draw_lines("results-unread", words.UNREAD, rest + damaged + chat)

    def _keep(self, messages: list[str]) -> None:
        """What another tab has added meanwhile stays."""
        if messages != self._seen and self._erasure == self._world.last_erasure():
            others = [each for each in self._stored() if each not in self._seen + messages]
            self._world.store.write(HANDED_IN.member(self._name), messages + others)
            self._seen = messages

    def _download(self) -> None:
        self._read()
        pupils = [row + [missed] for row, missed in zip(self._pupils, self._missed)]
        rows = [words.PUPIL_COLUMNS] + pupils + [[], words.WORD_COLUMNS] + self._words
        save_as_csv(self._title, rows, as_csv)


def _draw_table(name: str, columns: list[str], rows: list[list[str]]) -> None:
    def cells(tag: str, row: list[str]) -> str:
        return "<tr>" + "".join([f"<{tag}><bdi>{dom.escaped(c)}</bdi></{tag}>" for c in row])

    dom.show(name, bool(rows))
    dom.by_id(name).innerHTML = "".join([cells("th", columns)] + [cells("td", r) for r in rows])


def _draw_lines(name: str, heading: str, lines: list[str]) -> None:
    details = dom.by_id(name)
    dom.show(name, bool(lines))
    details.firstElementChild.textContent = heading.format(number=len(lines))
    dom.put_lines(details.lastElementChild, [line[:300] for line in lines[:_MOST_LINES]])
