"""Taps and keys on a table of Go Fish."""

from pyscript import document

from app.browser import dom
from app.gofish.choice import Choice
from app.gofish.screen import GoFishScreen
from app.shell.drawing.looks import Looks
from app.shell.parts import Parts
from app.shell.waits import Waits
from pairs_core.gofish.staged import StagedTable
from pairs_core.text import gofish as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Element, Event
    from app.gofish.hints import Hints
    from pairs_core.table import Events


class GoFishControls:
    def __init__(
        self, parts: Parts, screen: GoFishScreen, choice: Choice, looks: Looks, waits: Waits
    ) -> None:
        self._session, self._screen, self._choice = parts.session, screen, choice
        self._announcer, self._motion = parts.announcer, parts.motion
        self._looks, self._waits, self._speech = looks, waits, parts.speech

    def early_taps(self) -> "list[Element]":
        return []  # no card could be seen

    def tap(self, button: "Element") -> "Events":
        table: StagedTable = self._session.table
        hand = self._screen.board.hand
        place = hand.keys.place_of(button)
        rank = "" if place is None else hand.ranks[place]
        seat = button.getAttribute("data-target") if button and not rank else ""
        if place is not None:
            hand.keys.index = place
        if not self._looks.ready:
            return []
        if table.can_ask and hand.unfolds(rank):
            self._choice.clear()
            self._screen.draw()
            return []
        if table.can_ask and (rank or seat):  # an ask may skip the rest of the deal
            return table.skip() + self._use(table, rank, seat)
        if rank and len(table.latest_exchange()) == 1 and table.waiting == "show":
            # A second tap on the card must not skip the answer, but a second key press may.
            return self._move_on(table) if button.matches(":focus-visible") else []
        if table.waiting in ("deal", "show"):
            return self._move_on(table)
        return self._waits.hurry() if table.waiting else self._use(table, rank, seat)

    def _move_on(self, table: StagedTable) -> "Events":
        """The tap that ends a deck's question must not skip its answer as well."""
        return self._waits.hurry() if self._waits.until_a_tap(table) else table.skip()

    def _use(self, table: StagedTable, rank: str, seat: str) -> "Events":
        """A tap on a card in the hand, on a player, or on neither."""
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
        hand = self._screen.board.hand
        if event.key == "Escape" and self._choice.rank:
            self._choice.clear()
            self._screen.home().focus()
        elif event.key == "Escape":
            hand.unfolds(hand.open_family)
        elif not hand.keys.on_key(event):
            self._screen.board.seats.targets.on_key(event)

    def hint(self, hints: "Hints") -> "Events":
        table = self._session.table
        if not (table.can_ask and self._looks.ready):
            self._motion.nudge(dom.by_id("prompt"))
            return []
        hints.suggest()
        self._announcer.say(self._choice.advice, table.has_no_secrets)
        shown: Events = table.skip()
        return shown

    def _advise(self, advice: str, where: str) -> None:
        self._choice.advice = advice
        self._announcer.say(advice)
        self._motion.nudge(dom.by_id(where))

    def _choose(self, table: StagedTable, rank: str) -> "Events":
        choice, seats = self._choice, self._screen.board.seats
        targets = table.game.targets()
        if len(targets) == 1:
            return self._ask(table, targets[0], rank)
        if rank != choice.rank or not choice.hint:
            choice.clear()
            choice.rank, choice.advice = rank, words.choose_player(rank, self._looks.names)
        self._screen.draw()  # the button must have its new name before it has the focus
        likely = [seat for seat, _ in table.view().sensible([(seat, rank) for seat in targets])]
        after_me = [seat for seat in likely if seat > table.game.turn]
        seats.select(choice.hint[0] if choice.hint else (after_me or likely)[0])
        seats.targets.current.focus()
        self._announcer.say(words.choose_player(rank, self._looks.names), table.has_no_secrets)
        if not table.has_no_secrets:
            self._speech.say(words.NOW_A_PLAYER)
        return []

    def _ask(self, table: StagedTable, target: int, rank: str) -> "Events":
        home = self._screen.home()
        if home != document.activeElement:  # a needless focus() would still restyle the page
            home.focus()
        self._choice.clear()
        return table.ask(target, rank)
