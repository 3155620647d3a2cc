"""Turns the events of Go Fish into speech, sounds and flying cards."""

from app.gofish.screen import GoFishScreen
from app.shell.drawing.looks import Looks
from app.shell.parts import Parts
from pairs_core import text
from pairs_core.gofish import Event
from pairs_core.gofish.staged import StagedTable
from pairs_core.text import gofish as words
from pairs_core.text.gofish import cards_named

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from app.gofish.story.story import Story
    from pairs_core.table import Events

_TUNES = {
    "ask": "flip", "give": "flip", "refuse": "miss", "draw": "splash", "refill": "splash",
    "catch": "match", "set": "match",
}  # fmt: skip


class GoFishTeller:
    """Tells the player what happened. `story` returns that feature, or None while it loads."""

    def __init__(
        self, parts: Parts, screen: GoFishScreen, looks: Looks, story: "Callable[[], Story | None]"
    ) -> None:
        self._session, self._screen, self._looks, self._story = parts.session, screen, looks, story
        self._announcer, self._sounds, self._motion = parts.announcer, parts.sounds, parts.motion

    def tell_deal(self, arriving: bool) -> None:
        table = self._session.table
        if table.in_progress or not (arriving or table.over):
            self._announcer.say(words.dealt(table.game, text.ORIGIN_LABELS[table.sitting.origin]))
        self._say_what_is_next()

    def tell(self, events: "Events") -> None:
        table: StagedTable = self._session.table
        say, names = self._announcer.say, self._looks.names
        if any(event.kind in ("hidden", "shown") for event in events):
            self._motion.clear()
            self._announcer.forget()
            if table.fished_while_away():
                say(words.fished_last_time(table.fished_while_away(), names), aloud=False)
        public = [event for event in events if isinstance(event, Event)]
        story = self._story()
        if story:
            story.speak(public)
        if public:
            pond = table.sight().pond_count if public[-1].kind == "refuse" else 0
            say(text.running(words.sentences(public, self._session.names, names, pond)))
        for event in [event for event in events if event.kind == "got"]:
            say(self._drawn(event.seat, list(event.cards)), aloud=table.has_no_secrets)
        self._say_what_is_next()
        tunes = [_TUNES[event.kind] for event in public if event.kind in _TUNES]
        if tunes:
            self._sounds.play(tunes[-1])
        # Of several steps that were skipped, only the last is worth seeing.
        last = [e for e in public if (e.kind, e.seat) == (public[-1].kind, public[-1].seat)]
        if story and last:
            story.fly(last)

    def _drawn(self, seat: int, cards: list[str]) -> str:
        table, names = self._session.table, self._looks.names
        if len(table.people) > 1 and table.is_open(seat):  # "you" could be anyone
            drawn = text.titled(self._session.names[seat], cards_named(cards, names))
            return text.with_full_stop(drawn)
        return words.privately_drawn(cards, names)

    def _say_what_is_next(self) -> None:
        table, called = self._session.table, self._session.names
        if table.handing_to is not None:
            self._announcer.say(words.pass_to(called[table.handing_to]))
        elif table.is_showing:
            return
        elif table.can_ask:
            self._announcer.say(text.whose_turn(called[table.game.turn]))
            if table.viewer in table.guided:
                self._announcer.say(self._screen.prompt(), table.has_no_secrets)
        elif self._screen.awaits_a_tap() and not table.question:
            self._announcer.say(self._screen.prompt())
