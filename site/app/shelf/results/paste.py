"""The box for pupils' messages. It only adds: what it has read is stored, and leaves the box."""

from app.browser import dom
from app.browser.host import Timer, host, listen
from app.shelf.results.tables import in_order
from pairs_core.errors import InvalidOption
from pairs_core.learn.inbox import MOST_TEXT, Inbox
from pairs_core.shelf.marking import Homework
from pairs_core.text import homework as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from app.browser.dom import Element

_A_PAUSE_IN_TYPING = 250  # milliseconds
_MOST_LINES = 200  # that are listed, of each kind


class PasteBox:
    """`homeworks` returns those that take messages with some codes, and `added` draws them."""

    def __init__(
        self, homeworks: "Callable[[set[str]], list[Homework]]", added: "Callable[[], None]"
    ) -> None:
        self._homeworks, self._added = homeworks, added
        self._field, self._typing = dom.by_id("results-text"), Timer(self._read)
        # Merely laying out a longer text would stall the page. The last letter may count as two.
        self._field.maxLength = MOST_TEXT + 2
        listen(self._field, "input", lambda _: self._typing.start(_A_PAUSE_IN_TYPING))

    def clear(self) -> None:
        self._typing.stop()
        self._field.value = ""
        self._say(Inbox([]), [], "", "")

    def finish(self) -> None:
        if self._typing.is_running:
            self._read()

    def _read(self) -> None:
        self._typing.stop()
        if self._field.textLength > MOST_TEXT:
            self._field.value = ""
            self._say(Inbox([]), [], "", words.TOO_LONG)
            return
        inbox = Inbox(_lines_in(self._field))
        homeworks = self._homeworks({work.code for work in inbox.works})
        codes = [homework.code for homework in homeworks]
        others = [work.text for work in inbox.works if work.code not in codes]
        try:
            said = _add(inbox, homeworks)
        except InvalidOption as error:  # the text stays in the box
            self._say(inbox, others, "", str(error))
        else:
            self._say(inbox, others, said if self._field.textLength else "", "")
            if inbox.works:
                self._field.value = ""
        self._added()

    def _say(self, inbox: Inbox, others: list[str], said: str, problem: str) -> None:
        dom.put("results-added", said)
        dom.put("results-note", problem)
        _draw_lines("results-damaged", words.DAMAGED, inbox.damaged)
        _draw_lines("results-others", words.FOR_OTHER_DECKS, others)
        _draw_lines("results-chat", words.CHAT, inbox.chat)


def _lines_in(field: "Element") -> list[str]:
    pieces, lines = host.piecesIn(field), [""]
    for at in range(pieces.length):
        first, *rest = pieces.at(at).split("\n")
        lines[-1] += first
        lines += rest
    return lines


def _add(inbox: Inbox, homeworks: list[Homework]) -> str:
    """Says who was added."""
    new: dict[object, str] = {}
    updated: dict[object, str] = {}
    repeats = 0
    for homework in homeworks:
        results, works = homework.results, [w for w in inbox.works if w.code == homework.code]
        news = results.add(works)
        repeats += len(works) - len(news)
        for work in news:
            pupil = results.pupil_of(work)
            (updated if pupil in results.rows else new)[pupil] = work.name
    return words.added(in_order(list(new.values())), in_order(list(updated.values())), repeats)


def _draw_lines(name: str, heading: str, lines: list[str]) -> None:
    details = dom.by_id(name)
    dom.show(name, bool(lines))
    details.firstElementChild.textContent = heading.format(number=len(lines))
    dom.put_lines(details.lastElementChild, [line[:300] for line in lines[:_MOST_LINES]])
