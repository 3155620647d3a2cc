"""Taps and keys on a table of Go Fish."""

from app.browser import dom
from app.gofish.choice import Choice
from app.gofish.screen import GoFishScreen
from app.shell.announcer import Announcer
from app.shell.motion import Motion
from app.shell.waits import Waits
from pairs_core.gofish import words
from pairs_core.gofish.table import GoFishTable
from pairs_core.play.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Element, Event
    from pairs_core.table import Events


class GoFishControls:
    def __init__(
        self,
        session: Session,
        screen: GoFishScreen,
        choice: Choice,
        waits: Waits,
        announcer: Announcer,
        motion: Motion,
    ) -> None:
        self._session, self._screen, self._choice = session, screen, choice
        self._waits, self._announcer, self._motion = waits, announcer, motion

    def early_taps(self) -> "list[Element]":
        return []  # no card could be seen

    def tap(self, button: "Element") -> "Events":
        table: GoFishTable = self._session.table
        hand = self._screen.hand
        rank = button and button.getAttribute("data-rank")
        seat = button and not rank and button.getAttribute("data-target")
        if rank:
            hand.keys.select(hand.ranks.index(rank))
        if table.waiting:
            return self._waits.hurry()
        ready = self._choice.rank_to_ask(table)
        if table.handing_to is not None:
            self._announcer.say(words.FIND_THE_BUTTON, aloud=False)
            self._motion.nudge(dom.by_id("show-hand"))
        elif table.over:
            self._motion.nudge(dom.by_id("result-title"))
        elif rank:
            return self._choose(table, rank)
        elif seat and not table.game.hands[int(seat)]:
            self._advise(words.cannot_be_asked(self._session.names[int(seat)]), "opponents")
        elif seat and ready:
            return self._ask(table, int(seat), ready)
        elif seat:
            self._advise(words.CHOOSE_CARD_FIRST, "hand")
        else:
            self._motion.nudge(dom.by_id("opponents" if ready else "hand"))
        return []

    def press(self, event: "Event") -> None:
        if event.key == "Escape" and self._choice.rank:
            self._choice.clear()
            self._screen.home().focus()
        elif not self._screen.hand.keys.on_key(event):
            self._screen.seats.targets.on_key(event)

    def hint(self) -> None:
        from pairs_core.gofish.late_words import hint

        table, hand = self._session.table, self._screen.hand
        if table.can_ask:
            self._choice.hint = target, rank, reason = table.hint()
            self._choice.rank = rank
            self._choice.advice = hint(self._session.names[target], rank, reason)
            hand.keys.select(hand.ranks.index(rank))
            self._announcer.say(self._choice.advice, aloud=len(table.people) == 1)
        else:
            self._motion.nudge(dom.by_id("prompt"))

    def _advise(self, advice: str, where: str) -> None:
        self._choice.advice = advice
        self._announcer.say(advice)
        self._motion.nudge(dom.by_id(where))

    def _choose(self, table: GoFishTable, rank: str) -> "Events":
        choice, seats = self._choice, self._screen.seats
        targets = [seat for seat, held in table.view().legal_asks() if held == rank]
        if len(targets) == 1:
            return self._ask(table, targets[0], rank)
        if rank != choice.rank or not choice.hint:
            choice.clear()
            choice.rank, choice.advice = rank, words.chosen(rank)
        self._screen.draw()  # the button must have its new name before it has the focus
        buttons = [seats.places[seat].firstElementChild for seat in targets]
        seats.targets.select(min(seats.targets.items.index(button) for button in buttons))
        seats.targets.current.focus()
        self._announcer.say(words.chosen(rank))
        return []

    def _ask(self, table: GoFishTable, target: int, rank: str) -> "Events":
        self._screen.home().focus()
        self._choice.clear()
        return table.ask(target, rank)
