"""Stepping through a finished game of Pairs on the board."""

from app.browser import dom
from app.browser.host import listen
from app.browser.roving import Roving
from app.pairs.screen import PairsScreen
from app.shell.drawing.looks import Looks
from app.shell.parts import Parts
from pairs_core.links import Link
from pairs_core.pairs.results import account
from pairs_core.pairs.review import Turn, review
from pairs_core.text import pairs_results as words
from pairs_core.text.pairs import Naming

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Actions, Event
    from app.shell.waits import Run
    from pairs_core.pairs.table import Shown

_SIGNS = {"remembered": "✓", "lucky": "★", "discovery": "+", "repeat": "=", "slip": "!"}


class Review:
    def __init__(
        self, parts: Parts, screen: PairsScreen, looks: Looks, naming: Naming, run: "Run"
    ) -> None:
        self._session, self._screen, self._naming = parts.session, screen, naming
        self._announcer, self._motion = parts.announcer, parts.motion
        self._looks, self._run = looks, run
        self._strip = Roving()
        self._turns: list[Turn] = []
        self._step = 0
        dom.from_template("review-template", dom.by_id("result"))
        listen(dom.by_id("strip"), "keydown", lambda event: run(lambda: self._on_key(event)))
        self.actions: Actions = {
            "review": lambda _: self._open(),
            "show-turn": lambda button: self._go_to(int(button.value)),
            "earlier": lambda _: self._go_to(self._step - 1),
            "later": lambda _: self._go_to(self._step + 1),
            "end-review": lambda _: self._close(),
        }

    def follow_link(self, link: Link) -> None:
        """Opens the review. The session has already put the linked game on the table."""
        self._looks.when_ready(lambda: self._run(self._open))

    def _open(self) -> None:
        table = self._session.table
        if not (table.over and table.solo) or table.is_open:
            return
        self._motion.clear()
        self._turns, self._step = review(table.game), 0
        strip, buttons = dom.by_id("strip"), []
        strip.replaceChildren()
        for index, turn in enumerate(self._turns):
            button = dom.button(strip, _SIGNS[turn.mark], "show-turn", index)
            button.setAttribute("data-mark", turn.mark)
            button.toggleAttribute("data-extra", turn.extra)
            button.setAttribute("aria-label", words.turn_label(index + 1, turn))
            buttons.append(button)
        self._strip.reset(buttons)
        dom.put("account", account(table))
        dom.show("review", True)
        self._go_to(0)
        buttons[0].focus()

    def _close(self) -> None:
        self._screen.past = None

    def _on_key(self, event: "Event") -> None:
        if self._strip.on_key(event) and self._strip.index != self._step:
            self._go_to(self._strip.index)

    def _go_to(self, step: int) -> None:
        if not 0 <= step < len(self._turns):
            return
        dom.set_current(self._strip.items[self._step], False)
        self._step, cards = step, self._session.table.game.cards
        self._strip.select(step)
        button, strip = self._strip.current, dom.by_id("strip")
        dom.set_current(button, True)
        strip.scrollLeft = button.offsetLeft - strip.clientWidth // 2
        strip.scrollTop = button.offsetTop - strip.clientHeight // 2
        dom.set_enabled(dom.by_id("earlier"), step > 0)
        dom.set_enabled(dom.by_id("later"), step < len(self._turns) - 1)
        self._screen.past = self._shown(cards)
        story = words.story_of_turn(step + 1, self._turns[step], cards, self._naming)
        dom.put("story", story)
        self._announcer.say(story)

    def _shown(self, cards: list[str]) -> "list[Shown]":
        """Returns what each card showed in this turn, with the first card's partner pointed out."""
        shown = [("down", "", -1)] * len(cards)
        for turn in self._turns[: self._step]:
            if turn.matched:
                for position in (turn.first, turn.second):
                    shown[position] = ("matched", cards[position], 0)
        now = self._turns[self._step]
        for state, position in (("partner", now.partner), ("up", now.first), ("up", now.second)):
            shown[position] = (state, cards[position], -1)
        return shown
