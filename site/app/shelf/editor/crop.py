"""Crops the large card's photo to a square, which is dragged or moved by the arrow keys."""

from app.browser import dom
from app.browser.host import callback, host, listen
from app.shelf.editor.desk import Desk
from pairs_core.text import editor as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Actions, Event
    from pairs_core.shapes import Side

_STEP = 0.04  # of the photo's width
_ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}


class Crop:
    """All lengths are fractions of the photo's width.

    A crop is a new photo. Only the draft remembers the `uncropped` one, so that what was cut away
    never goes in a saved deck or its file.
    """

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._square, self._size = dom.by_id("crop-square"), dom.by_id("crop-size")
        self._image = dom.by_id("crop-photo").firstElementChild
        self._side: Side = {}
        self._whole = ""
        self._is_open = self._is_busy = False
        self._height = self._x = self._y = 1.0  # the photo's height, and the square's centre
        self._grip: tuple[float, float] | None = None  # the pointer's last place, while it drags
        self._squares: dict[str, tuple[float, float, int]] = {}  # by the photo that each one made
        self._on_cropped = callback(self._take)
        listen(self._image, "load", lambda _: self._start())
        listen(self._size, "input", lambda _: self._move(0, 0))
        listen(self._square, "keydown", self._on_key)
        for kind in ("pointerdown", "pointermove", "pointerup", "pointercancel"):
            listen(dom.by_id("crop"), kind, self._on_pointer)
        self.actions: Actions = {
            "whole-photo": lambda _: self._end(False),
            "end-crop": lambda _: self._end(True),
        }

    def open(self, side: "Side") -> None:
        def show() -> None:
            self._image.src = host.mediaAddress(self._whole)
            self._show(True)
            self._square.focus()

        if self._is_open:
            self.finish()
        elif not self._is_busy:
            self._side, self._whole = side, side.get("uncropped", side["photo"])
            self._desk.loader.load_files([self._whole], show)

    def finish(self) -> None:
        if self._is_open:
            self._end(True)

    def put_away(self) -> None:
        self._show(False)

    def _show(self, is_open: bool) -> None:
        self._is_open = is_open
        dom.show("crop", is_open)
        dom.show("side-card", not is_open)

    def _start(self) -> None:
        self._height = self._image.naturalHeight / self._image.naturalWidth
        middle = 0.5, self._height / 2, 100
        self._x, self._y, self._size.value = self._squares.get(self._side["photo"], middle)
        self._move(0, 0)

    def _box(self) -> tuple[float, float, float]:
        """The square's left, top and side."""
        side = min(1, self._height) * int(self._size.value) / 100
        left = max(0, min(self._x - side / 2, 1 - side))
        return left, max(0, min(self._y - side / 2, self._height - side)), side

    def _move(self, across: float, down: float) -> None:
        self._x, self._y = self._x + across, self._y + down
        left, top, side = self._box()
        self._x, self._y = left + side / 2, top + side / 2
        place = f"left:{100 * left:.2f}%;top:{100 * top / self._height:.2f}%"
        self._square.style.cssText = f"{place};width:{100 * side:.2f}%"

    def _on_key(self, event: "Event") -> None:
        if event.key in _ARROWS:
            event.preventDefault()
            self._move(*[_STEP * step for step in _ARROWS[event.key]])
            across, down = round(100 * self._x), round(100 * self._y / self._height)
            dom.put("crop-place", words.place_of_square(across, down))

    def _on_pointer(self, event: "Event") -> None:
        here, last, width = (event.clientX, event.clientY), self._grip, self._image.width
        if event.type == "pointerdown" and event.target == self._image:  # it comes to the tap
            self._move(event.offsetX / width - self._x, event.offsetY / width - self._y)
        elif event.type == "pointerdown" and event.target == self._square:
            self._grip = here
        elif event.type == "pointermove" and last and event.buttons:
            self._grip = here
            self._move((here[0] - last[0]) / width, (here[1] - last[1]) / width)
        else:
            self._grip = None

    def _end(self, is_cropped: bool) -> None:
        self._show(False)
        dom.by_id("crop-button").focus()
        if self._whole not in (self._side.get("uncropped"), self._side.get("photo")):
            return  # the side has been given another photo meanwhile
        self._is_busy = True
        self._desk.jobs += 1
        if is_cropped:
            left, top, side = [round(1000 * length) for length in self._box()]
            host.cropPhoto(self._whole, left, top, side, self._on_cropped)
        else:
            self._take(self._whole)

    def _take(self, photo: str) -> None:
        self._is_busy = False
        self._desk.jobs -= 1
        if photo in ("unreadable", "no room"):
            dom.put("editor-note", words.NO_ROOM)
        else:
            if photo != self._whole:
                self._squares[photo] = self._x, self._y, int(self._size.value)
            self._side.update(photo=photo, uncropped=self._whole)
            self._desk.edited()
