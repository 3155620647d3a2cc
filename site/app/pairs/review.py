"""The Review sheet: each turn that was lost, on a board of its own."""

from app.browser import dom
from app.browser.host import listen, root, window
from app.shell.drawing.looks import Looks
from app.shell.parts import Parts
from pairs_core.links import Link
from pairs_core.pairs.review import Turn, review
from pairs_core.text import pairs_results as words
from pairs_core.text.pairs import Naming

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Actions, Event
    from app.shell.waits import Run


class Review:
    def __init__(self, parts: Parts, looks: Looks, naming: Naming, run: "Run") -> None:
        self._session, self._motion, self._speech = parts.session, parts.motion, parts.speech
        self._looks, self._naming, self._run = looks, naming, run
        self._table = self._session.table  # the one that is reviewed
        self._turns: list[Turn] = []
        self._lost: list[int] = []  # their places in `_turns`
        self._step = 0
        listen(dom.by_id("review"), "keydown", self._on_key)
        listen(window, "resize", lambda _: self._redraw())  # the grid may have been turned
        self.actions: Actions = {
            "review": lambda _: self._open(),
            "earlier": lambda _: self._go_to(self._step - 1),
            "later": lambda _: self._go_to(self._step + 1),
        }

    def follow_link(self, link: Link) -> None:
        """Opens the review. The session has already put the linked game on the table."""
        self._looks.when_ready(lambda: self._run(self._open))

    def _open(self) -> None:
        table = self._table = self._session.table
        has_par = table.over and table.solo and not table.is_open
        self._turns = review(table.game) if has_par else []
        self._lost = [index for index, turn in enumerate(self._turns) if turn.extra]
        if self._lost:
            self._motion.clear()
            dom.flag("past", "data-any-shape", table.deck != "cards")
            dom.flag("past", "data-by-colour", table.by_colour)
            self._go_to(0)
            dom.open_sheet("review")

    def _redraw(self) -> None:
        if dom.by_id("review").open:
            self._go_to(self._step)

    def _on_key(self, event: "Event") -> None:
        onwards = -1 if root.getAttribute("dir") == "rtl" else 1
        by = {"ArrowLeft": -onwards, "ArrowRight": onwards}.get(event.key)
        if by and not event.altKey:
            self._go_to(self._step + by)

    def _go_to(self, step: int) -> None:
        if self._table is not self._session.table:  # a new day or another tab has replaced it
            dom.by_id("review").close()
        elif 0 <= step < len(self._lost):
            is_news = step != self._step or not dom.by_id("review").open
            self._step, index = step, self._lost[step]
            turn, cards = self._turns[index], self._table.cards
            self._draw_board(index)
            dom.put("lost-count", f"{step + 1} / {len(self._lost)}")
            dom.put("lost-line", words.lost_turn(index + 1, turn))
            dom.put("lost-cards", words.cards_of_turn(turn, cards, self._naming))
            if is_news:
                self._speech.say(dom.by_id("story").textContent)
            dom.set_enabled(dom.by_id("earlier"), step > 0)
            dom.set_enabled(dom.by_id("later"), step < len(self._lost) - 1)

    def _draw_board(self, index: int) -> None:
        """Shows the cards as they lay in that turn, with the better one face up too."""
        board, turn, cards = dom.by_id("past"), self._turns[index], self._table.cards
        roles = {turn.first: "1", turn.second: "2", turn.better: "better"}
        for earlier in self._turns[:index]:
            if earlier.matched:
                roles[earlier.first] = roles[earlier.second] = "found"
        places = [self._naming.row_and_column(position) for position in range(len(cards))]
        rows, columns = [max(numbers) + 1 for numbers in zip(*places)]
        board.style.cssText = f"--rows:{rows};--columns:{columns}"
        board.replaceChildren()
        for position, (row, column) in enumerate(places):
            place, role = dom.make("span", board), roles.get(position, "down")
            place.style.cssText = f"grid-area:{row + 1}/{column + 1}"
            place.setAttribute("data-past", role)
            side = dom.make("span", place, css="back" if role == "down" else "face")
            if role != "down":
                side.innerHTML = self._looks.markup(cards[position])
