"""Draws a deck's faces as HTML, and loads the pictures and photos that they need."""

from app.browser.dom import escaped
from app.browser.host import callback, host
from app.shell.drawing import art
from app.shell.features import Download
from pairs_core.decks.deck import Deck, Face
from pairs_core.decks.layout import LINE, lines_of
from pairs_core.play.languages import RIGHT_TO_LEFT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from app.browser.dom import Element

_SAMPLE_OF_PLAYING_CARDS = ("KH", "7S", "AD")

# Dots in each row: a die's patterns up to six, then rows that are easy to count.
_DOT_ROWS = (
    "1", "11", "111", "22", "212", "222", "232", "323", "333", "343", "434", "444",
)  # fmt: skip


class FaceLoader:
    """Loads the pictures and photos that faces need before they can be drawn."""

    def __init__(self, pictures: Download) -> None:
        self._pictures = pictures
        self._waiting: dict[int, Callable[[], object]] = {}
        self._asked = 0
        self._on_loaded = callback(lambda number: self._waiting.pop(number)())

    def load(self, faces: list[Face], then: "Callable[[], object]") -> None:
        """Loads the faces' pictures and photos, and calls `then` as soon as they can be drawn."""
        photos = [f.shown for f in faces if f.kind == "photo" and not host.photoAddress(f.shown)]

        def load_photos() -> None:
            if not photos:
                then()
                return
            self._asked += 1
            self._waiting[self._asked] = then
            host.loadPhotos(" ".join(photos), self._on_loaded, self._asked)

        if any(face.kind == "picture" for face in faces):
            self._pictures.then(load_photos)
        else:
            load_photos()

    def show_sample(self, fan: "Element", deck: Deck) -> None:
        """Draws a few of the deck's cards, spread in a fan."""
        if not deck.items:
            fan.innerHTML = fan_of(_SAMPLE_OF_PLAYING_CARDS)
            return
        first = deck.items[1]
        faces = list(first) if len(first) == 2 else [item[0] for item in deck.items[:3]]

        def draw() -> None:
            fan.innerHTML = _fan([markup(face) for face in faces])

        self.load(faces, draw)


def fan_of(cards: tuple[str, ...]) -> str:
    """Draws playing cards. An empty one lies face down."""
    return "".join([_fan([art.face(c)]) if c else '<span class="back"></span>' for c in cards])


def _fan(faces: list[str]) -> str:
    return "".join([f'<span class="face">{face}</span>' for face in faces])


def markup(face: Face) -> str:
    if face.kind == "picture":
        return _svg(
            "picture", "-2 -2 36 36", f'<use href="#picture-{face.shown}" width="32" height="32"/>'
        )
    if face.kind == "dots":
        return _dots(int(face.shown))
    if face.kind != "photo":
        return _words(face.shown, face.kind, face.language)
    address = host.photoAddress(face.shown)
    # A missing photo is replaced by its name, so the game can go on.
    return (
        f'<img src="{address}" alt="" decoding="sync" draggable="false">'
        if address
        else _words(face.name, "word")
    )


def _svg(css: str, box: str, drawing: str) -> str:
    return f'<svg class="{css}" viewBox="{box}" aria-hidden="true">{drawing}</svg>'


def _dots(count: int) -> str:
    rows = _DOT_ROWS[count - 1]
    step, radius = (24, 9.5) if count > 9 else (30, 12)
    dots = []
    for row, digit in enumerate(rows):
        y, across = (2 * row + 1 - len(rows)) * step // 2, int(digit)
        slant = y if count < 4 else 0
        gap = 2 * step if count == 5 else step
        for place in range(across):
            x = (2 * place + 1 - across) * gap // 2 + slant
            dots.append(f'<circle cx="{x}" cy="{y}" r="{radius}"/>')
    return _svg("dots", "-52 -52 104 104", "".join(dots))


def _width(words: str) -> float:
    return float(host.textWidth(words) / 1000)


def _words(words: str, css: str, language: str = "") -> str:
    """Draws text as an SVG just large enough for it, so that it scales to fit any card."""
    # Only the Words deck has a `language`. Its words are never broken, as a learner reads them.
    lines = lines_of(words, _width, lambda w: [w] if language else host.letters(w).split("\n"))
    least = 130 if css == "letter" else 190
    width = max(least, int(112 * max([_width(line) for line in lines])) + 20)
    height = max(least, int(100 * LINE * len(lines)) + 40)
    drawing = "".join(
        [
            f'<text y="{int(50 * LINE * (2 * n + 1 - len(lines))) + 35}">{escaped(line)}</text>'
            for n, line in enumerate(lines)
        ]
    )
    if language:
        way = "rtl" if language in RIGHT_TO_LEFT else "ltr"
        drawing = f'<g lang="{language}" direction="{way}">{drawing}</g>'
    return _svg(css, f"{-width // 2} {-height // 2} {width} {height}", drawing)
