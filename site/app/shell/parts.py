"""The parts that every game's page is made from."""

from app.shell.aids.aids import Aids
from app.shell.drawing.motion import Motion
from app.shell.features import Features
from app.shell.settings import Settings
from app.shell.telling.announcer import Announcer
from app.shell.telling.notice import Notice
from app.shell.telling.sounds import Sounds
from app.shell.telling.speech import Speech
from pairs_core.play.session import Session
from pairs_core.play.world import World

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from app.browser.dom import Element, Event
    from app.shell.telling.voice import Voice
    from pairs_core.table import Events

    class Screen(Protocol):
        """Draws the session's table, and does nothing else."""

        def lay(self) -> None:
            """Prepares for a different game, or different players."""

        def draw_cards(self) -> None:
            """Draws only what a tap changes first. This is all that comes before the frame."""

        def draw(self) -> None:
            """Draws everything, the cards included."""

        def home(self) -> Element:
            """Where the focus goes when it has nowhere else to be."""

    class Teller(Protocol):
        """Turns what happened into speech, sound and motion."""

        def tell_deal(self, arriving: bool) -> None:
            """A different game is on the table. `arriving` if the page has just opened."""

        def tell(self, events: Events) -> None: ...

    class Controls(Protocol):
        """Turns input on the table into moves."""

        def tap(self, button: Element) -> Events:
            """A tap on this button, or with None a tap anywhere else on the table."""

        def press(self, event: Event) -> None: ...

        def early_taps(self) -> list[Element]:
            """The cards that were tapped while Python was loading, if those taps still count."""


class Parts:
    """The parts that are the same in every game, made once for the page."""

    def __init__(self, world: World, session: Session) -> None:
        self.world = world
        self.session = session
        self.settings = Settings(world.store)
        self.speech = Speech(self.settings, self._with_voice)
        self.announcer = Announcer(self.speech)
        self.notice = Notice(self.announcer)
        self.features = Features(self.notice)
        self.sounds = Sounds(self.settings)
        self.motion = Motion()
        self.aids = Aids(
            lambda: bool(session.table.waiting),
            self.settings,
            self.features,
            self.announcer,
            self.speech,
            self.sounds,
        )

        @self.features.add()
        def voice() -> "Voice":
            from app.shell.telling.voice import Voice

            return Voice(self.settings, self.notice.show)

        self._voice = voice

    def _with_voice(self, work: "Callable[[Voice], None]") -> None:
        self.features.code.then(lambda: work(self._voice()), quietly=True)
