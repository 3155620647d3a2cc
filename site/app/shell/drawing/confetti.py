"""The confetti for a win."""

from app.browser import dom
from app.shell.drawing import art
from pairs_core.cards import SUITS

_PIECES = 44


def throw_confetti(is_of_stars: bool = False) -> None:
    air = dom.by_id("air")
    for piece in range(_PIECES):
        name = "star" if is_of_stars else "suit-" + SUITS[piece % 4]
        air.insertAdjacentHTML("beforeend", art.icon(name, "confetti"))
        shape = air.lastElementChild
        shape.setAttribute("data-colour", "0" if is_of_stars else str(piece // 2 % 7))
        # Strides that share no factor with their ranges scatter the pieces well enough.
        shape.style.cssText = (
            f"left:{piece * 37 % 97}%;--drift:{piece * 53 % 120 - 60}px;"
            f"--delay:{piece * 211 % 1400}ms;--time:{1800 + piece * 317 % 1100}ms"
        )
