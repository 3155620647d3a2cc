"""The panel at the end of a game."""

from app.browser import dom
from app.browser.host import host
from app.shell.drawing import art
from app.shell.parts import Parts
from pairs_core import text
from pairs_core.cards import SUITS
from pairs_core.play.world import World

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class Result:
    """Counts a finished game with `count`, and shows and announces its result.

    `outcome` returns a title, a line of text, and whether to celebrate.
    """

    def __init__(
        self,
        parts: Parts,
        count: "Callable[[World, Any], None]",
        outcome: "Callable[[], tuple[str, str, bool]]",
    ) -> None:
        self._count, self._outcome = count, outcome
        self._session, self._announcer, self._sounds = parts.session, parts.announcer, parts.sounds

    def count(self) -> None:
        self._session.settle(self._count)

    def draw(self) -> None:
        title, line, _ = self._outcome()
        dom.put("result-title", title)
        dom.put("result-line", line)

    def tell(self) -> None:
        """Announces a game that has just ended, with a sound and perhaps confetti."""
        title, line, happy = self._outcome()
        self._announcer.say(text.running([title, line]))
        self._sounds.play("win" if happy else "match")
        dom.by_id("result").focus()
        host.persist()
        if happy:
            _confetti()


def _confetti() -> None:
    air = dom.by_id("air")
    for piece in range(28):
        air.insertAdjacentHTML("beforeend", art.icon("suit-" + SUITS[piece % 4], "confetti"))
        shape = air.lastElementChild
        shape.setAttribute("data-colour", str(piece // 2 % 4))
        # Strides that share no factor with their ranges scatter the pieces well enough.
        shape.style.cssText = (
            f"--x:{piece * 37 % 97}%;--drift:{piece * 53 % 120 - 60}px;"
            f"--delay:{piece * 211 % 900}ms;--time:{1500 + piece * 317 % 1100}ms"
        )
