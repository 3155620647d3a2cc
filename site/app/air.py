"""The layer over the table, where cards travel and confetti falls."""

from app import art, dom
from app.browser import Timer
from pairs_core.cards import SUITS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_NEXT_FRAMES = 40  # milliseconds


class Air:
    """Animations start a moment late, so that they never hold up the answer to a tap."""

    def __init__(self) -> None:
        self._animations: list[Callable[[], None]] = []
        self._timer = Timer(self._start)

    def animate(self, animation: "Callable[[], None]") -> None:
        self._animations.append(animation)
        self._timer.start(_NEXT_FRAMES)

    def clear(self) -> None:
        self._animations = []
        dom.by_id("air").replaceChildren()

    def _start(self) -> None:
        while self._animations:
            self._animations.pop(0)()


def confetti() -> None:
    air = dom.by_id("air")
    for piece in range(28):
        air.insertAdjacentHTML("beforeend", art.icon("suit-" + SUITS[piece % 4], "confetti"))
        shape = air.lastElementChild
        shape.setAttribute("data-player", str(piece // 2 % 4))
        # Strides that share no factor with their ranges scatter the pieces well enough.
        shape.style.cssText = (
            f"--x:{piece * 37 % 97}%;--drift:{piece * 53 % 120 - 60}px;"
            f"--delay:{piece * 211 % 900}ms;--time:{1500 + piece * 317 % 1100}ms"
        )
