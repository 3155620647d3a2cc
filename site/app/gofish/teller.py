"""What is said, heard and seen to travel in Go Fish."""

from app.gofish.flights import fly
from app.gofish.screen import GoFishScreen
from app.shell.announcer import Announcer
from app.shell.motion import Motion
from app.shell.settings import Settings
from app.shell.sounds import Sounds
from pairs_core.gofish import Event, words
from pairs_core.play import text
from pairs_core.play.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pairs_core.table import Events

_TUNES = {"ask": "flip", "draw": "splash", "catch": "match", "give": "flip", "set": "match"}


class GoFishTeller:
    def __init__(
        self,
        session: Session,
        screen: GoFishScreen,
        settings: Settings,
        announcer: Announcer,
        sounds: Sounds,
        motion: Motion,
    ) -> None:
        self._session, self._screen, self._settings = session, screen, settings
        self._announcer, self._sounds, self._motion = announcer, sounds, motion

    def tell_deal(self, arriving: bool) -> None:
        table = self._session.table
        if table.in_progress or not (arriving or table.over):
            self._announcer.say(words.dealt(table.game, text.ORIGIN_LABELS[table.sitting.origin]))
        self.tell([] if table.moves else table.events())

    def tell(self, events: "Events") -> None:
        table, say = self._session.table, self._announcer.say
        if any(event.kind in ("hidden", "shown") for event in events):
            self._motion.clear()
            self._announcer.forget()
        public = [event for event in events if isinstance(event, Event)]
        if public:
            say(" ".join(words.sentences(public, self._session.names)))
        for event in events:
            if event.kind == "got":
                say(words.privately_drawn(list(event.cards)), aloud=len(table.people) == 1)
        self._say_what_is_next()
        tunes = [_TUNES[event.kind] for event in public if event.kind in _TUNES]
        if tunes:
            self._sounds.play(tunes[-1])
        if table.moves and any(event.count for event in public):
            length = (self._settings.beat or 1100) * 3 // 5
            self._motion.clear()
            self._motion.animate(lambda: fly(public, self._screen.seats, length))

    def _say_what_is_next(self) -> None:
        table, called = self._session.table, self._session.names
        if table.handing_to is not None:
            self._announcer.say(words.pass_to(called[table.handing_to]) + ".")
        elif table.can_ask:
            self._announcer.say(text.whose_turn(called[table.game.turn]))
        elif table.waiting and self._settings.beat is None and not table.question:
            self._announcer.say(self._screen.prompt())
