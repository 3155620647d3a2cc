"""The parts that every game's page is made from."""

from app.shell.announcer import Announcer
from app.shell.late_code import LateCode
from app.shell.motion import Motion
from app.shell.notice import Notice
from app.shell.settings import Settings
from app.shell.sounds import Sounds
from app.shell.speech import Speech
from pairs_core.play.session import Session
from pairs_core.play.world import World

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from app.browser.dom import Element, Event
    from pairs_core.table import Events

    class Screen(Protocol):
        """Draws the session's table, and does nothing else."""

        def lay(self) -> None:
            """Prepares for a different game, or different players."""

        def draw(self) -> None: ...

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
            """On this button, or on None."""

        def press(self, event: Event) -> None: ...

        def early_taps(self) -> list[Element]:
            """What was tapped while Python was loading, if it was what is there now."""


class Parts:
    """Only code that joins a page together is handed this, to pass on what each part needs."""

    def __init__(self, world: World, session: Session) -> None:
        self.world = world
        self.session = session
        self.settings = Settings(world.store)
        self.speech = Speech(self.settings)
        self.announcer = Announcer(self.speech)
        self.notice = Notice(self.announcer)
        self.late = LateCode("late", self.notice)
        self.pictures = LateCode("pictures", self.notice)
        self.sounds = Sounds(self.settings)
        self.motion = Motion()
