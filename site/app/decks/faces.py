"""Draws a deck's faces as HTML."""

from pyscript import document

from app.browser.dom import escaped
from app.browser.host import host
from pairs_core.decks.deck import Face
from pairs_core.decks.kinds import KINDS
from pairs_core.decks.languages import direction_of
from pairs_core.decks.layout import Size, Text, sizes_of

_KERNING = 1.02  # a word may be a little wider than its pieces
_AGAINST = {"ltr": "&rlm;", "rtl": "&lrm;"}
_styled: set[str] = set()  # the classes that have been made for sizes


class _Supplies:
    def picture(self, name: str) -> str:
        try:
            with open("pictures/" + name, "rb") as shapes:
                return shapes.read().decode()
        except OSError:
            return ""

    def address(self, file: str) -> str:
        return str(host.mediaAddress(file))


class _Ruler:
    def width(self, words: str) -> float:
        return float(host.textWidth(words) * _KERNING / 1000)

    def letters(self, word: str) -> list[str]:
        return str(host.letters(word)).split("\n")


SUPPLIES, RULER = _Supplies(), _Ruler()


def markup(faces: list[Face]) -> list[str]:
    """Draws faces that are seen together, and so share their sizes of letters. Load them first."""
    parts = [KINDS[face.kind].draw(face, SUPPLIES) for face in faces]
    keys = list({(words, bool(figure)) for figure, words in parts if words})
    measured = [Text(words, is_caption, RULER) for words, is_caption in keys]
    sized = dict(zip(keys, zip(measured, sizes_of(measured))))
    for face, (figure, words) in zip(faces, parts):
        face.is_long = (
            bool(words) and face.kind != "sound" and sized[words, bool(figure)][0].is_long
        )
    return [
        _with_words(face, figure, words, *sized[words, bool(figure)]) if words else figure
        for face, (figure, words) in zip(faces, parts)
    ]


def _with_words(face: Face, figure: str, words: str, text: Text, size: Size) -> str:
    direction = direction_of(words, face.language)
    runs = [
        _boxed(word, direction) if may_break else escaped(word)
        for word, may_break in text.marked(size.breaks_over)
    ]
    language = f' lang="{face.language}"' if face.language else ""
    return (
        f'<span class="worded {_class_of(size)}" data-kind="{face.kind}" aria-hidden="true">'
        f'{figure}<span class="words"{language} dir="{direction}">{" ".join(runs)}</span></span>'
    )


def _boxed(word: str, direction: str) -> str:
    """In a box, a word moves to the next line rather than break, if it fits there.

    A box has no direction, so marks give it the word's if that is not the card's.
    """
    mark = "" if direction_of(word) == direction else _AGAINST[direction]
    return f"{mark}<span>{escaped(word)}</span>{mark}"


def _class_of(size: Size) -> str:
    """Makes a class for a size, because the page's policy allows no style attributes in markup."""
    tenths = [int(10 * ems) + 1 for ems in size.roomy + size.tight]
    name = "size-" + "-".join([str(each) for each in tenths])
    if name not in _styled:
        _styled.add(name)
        ems = zip(("across", "down", "tight-across", "tight-down"), tenths)
        values = "".join([f"--{what}:calc({each}/10);" for what, each in ems])
        document.adoptedStyleSheets.at(-1).insertRule(f".{name}{{{values}}}")
    return name
