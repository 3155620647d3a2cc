"""The kinds of face. Each says here how it is stored, drawn, named, spoken, printed and shared."""

from pairs_core.decks.deck import Face
from pairs_core.decks.lists.limits import MAX_SIDE
from pairs_core.decks.pictures.built_in import EMBLEMS, MEMBERS
from pairs_core.decks.pictures.emoji import pictures_beside
from pairs_core.language import _
from pairs_core.text import isolated, unmarked

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Supplies(Protocol):
        """What the page has loaded. Each answers "" for anything that it does not have."""

        def picture(self, name: str) -> str:
            """The shapes of a picture, 32 units square."""

        def address(self, file: str) -> str:
            """The address of a photo or a recording."""


_HEX = "0123456789abcdef"
# Dots in each row: a die's patterns up to six, then rows that are easy to count.
_DOT_ROWS = (
    "1", "11", "111", "22", "212", "222", "232", "323", "333", "343", "434", "444",
)  # fmt: skip
_LOUDSPEAKER = (
    '<path d="M3 12h6l7-6v20l-7-6H3z"/><path d="M21 11a7 7 0 0 1 0 10M25 7a13 13 0 0 1 0 18" '
    'fill="none" stroke="currentColor" stroke-width="2.4" stroke-linecap="round"/>'
)


class Kind:
    """A stored side keeps a value of this kind under its `name`, and a face has that as `shown`."""

    name = ""
    letters = ""  # those that a stored value may have, or "" for any
    most_files = 0  # in one deck, if the value is the id of a file. A file cannot go in a link.
    is_heard = False  # if so it is always spoken, and its words are shown only on paper or at need

    def is_valid(self, value: object) -> bool:
        is_text = isinstance(value, str) and 0 < len(value) <= MAX_SIDE
        return is_text and not (self.letters and str(value).strip(self.letters))

    def called(self, words: str) -> str:
        """The name of a face with these words, when its partner is of another kind."""
        return words

    def numbered(self, number: int) -> str:
        """The name of a face that has no words."""
        return str(number)

    def pictures(self, face: Face) -> list[str]:
        """The pictures that must be loaded before the face is drawn."""
        return []

    def draw(self, face: Face, supplies: "Supplies") -> tuple[str, str]:
        """Returns the markup of the face's figure, and the text under it. Either may be ""."""
        return "", face.shown


class Word(Kind):
    """Its value is the text. Emoji at either end of that are drawn with our pictures."""

    name = "word"

    def pictures(self, face: Face) -> list[str]:
        return pictures_beside(face.shown)[0]

    def draw(self, face: Face, supplies: "Supplies") -> tuple[str, str]:
        names, rest = pictures_beside(face.shown)
        shapes = [supplies.picture(name) for name in names]
        return (_pictures(shapes), rest) if shapes and all(shapes) else ("", face.shown)


class Letter(Kind):
    """Its value is a letter of the Letters deck, which has a font of its own."""

    name = "letter"


class Dots(Kind):
    """Its value is how many dots there are, in the Counting deck."""

    name = "dots"

    def draw(self, face: Face, supplies: "Supplies") -> tuple[str, str]:
        count, dots = int(face.shown), []
        rows = _DOT_ROWS[count - 1]
        step, radius = (24, 9.5) if count > 9 else (30, 12)
        for row, digit in enumerate(rows):
            y, across = (2 * row + 1 - len(rows)) * step // 2, int(digit)
            slant = y if count < 4 else 0
            gap = 2 * step if count == 5 else step
            for place in range(across):
                x = (2 * place + 1 - across) * gap // 2 + slant
                dots.append(f'<circle cx="{x}" cy="{y}" r="{radius}"/>')
        return _svg("dots", "-52 -52 104 104", "".join(dots)), ""


class Picture(Kind):
    """Its value is an emoji's code points, such as "1f431". A built-in deck's is a name."""

    name = "picture"
    letters = _HEX + "-"

    def called(self, words: str) -> str:
        # Translators: said for a card with a picture. {name} may have no article, and cannot be
        # declined: "picture: {name}" will do.
        return _("{name} picture").format(name=isolated(words))

    def numbered(self, number: int) -> str:
        return _("picture {number}").format(number=number)

    def pictures(self, face: Face) -> list[str]:
        return [face.shown]

    def draw(self, face: Face, supplies: "Supplies") -> tuple[str, str]:
        shapes = supplies.picture(face.shown)
        return _captioned(shapes and _pictures([shapes]), face)


class Member(Kind):
    """Its value is a picture of the Families deck: a member of a family, or a family's emblem."""

    name = "member"

    def pictures(self, face: Face) -> list[str]:
        """The emblem, and then the four members."""
        icons = [icon for icon, _name in MEMBERS]
        family = (
            EMBLEMS.index(face.shown) if face.shown in EMBLEMS else icons.index(face.shown) // 4
        )
        return [EMBLEMS[family]] + icons[4 * family : 4 * family + 4]

    def draw(self, face: Face, supplies: "Supplies") -> tuple[str, str]:
        def drawn(css: str, picture: str) -> str:
            return _svg(css, "0 0 32 32", supplies.picture(picture))

        family = self.pictures(face)
        parts = drawn("picture", face.shown)
        if face.shown != family[0]:
            others = "".join([drawn("", each) for each in family[1:] if each != face.shown])
            parts += f'{drawn("emblem", family[0])}<span class="relatives">{others}</span>'
        name = f'<small aria-hidden="true">{face.name}</small>'
        return f'<span class="member family-{EMBLEMS.index(family[0])}">{parts}{name}</span>', ""


class Photo(Kind):
    """Its value is the id of a JPEG."""

    name = "photo"
    letters = _HEX
    most_files = 80

    def called(self, words: str) -> str:
        # Translators: {name} was typed for the photo, and cannot be declined.
        return _("photo of {name}").format(name=isolated(words))

    def numbered(self, number: int) -> str:
        return _("photo {number}").format(number=number)

    def draw(self, face: Face, supplies: "Supplies") -> tuple[str, str]:
        address = supplies.address(face.shown)
        image = f'<img src="{address}" alt="" decoding="sync" draggable="false">'
        return _captioned(address and image, face)


class Sound(Kind):
    """Its value is the id of a WAV file. A face with no recording has its words as `shown`."""

    name = "sound"
    letters = _HEX
    most_files = 100
    is_heard = True

    def called(self, words: str) -> str:
        # Translators: a card that is heard and not seen. {name} cannot be declined.
        return _("sound: {name}").format(name=isolated(words))

    def numbered(self, number: int) -> str:
        return _("sound {number}").format(number=number)

    def draw(self, face: Face, supplies: "Supplies") -> tuple[str, str]:
        return _svg("sound", "-6 -6 44 44", _LOUDSPEAKER), face.words or unmarked(face.name)


WORD, PICTURE, PHOTO, SOUND = Word(), Picture(), Photo(), Sound()
STORED = (WORD, PICTURE, PHOTO, SOUND)  # those that a player's own deck can have
KINDS = {kind.name: kind for kind in STORED + (Letter(), Dots(), Member())}


def _captioned(figure: str, face: Face) -> tuple[str, str]:
    """A figure that is missing is replaced by its name, so that the game can go on."""
    return figure, (face.words if face.is_captioned else "") if figure else unmarked(face.name)


def _svg(css: str, box: str, drawing: str) -> str:
    return f'<svg class="{css}" viewBox="{box}" aria-hidden="true">{drawing}</svg>'


def _pictures(shapes: list[str]) -> str:
    """Draws one picture, or several in rows."""
    across = next(side for side in range(1, len(shapes) + 1) if side * side >= len(shapes))
    placed = [
        f'<g transform="translate({34 * (n % across)} {34 * (n // across)})">{each}</g>'
        for n, each in enumerate(shapes)
    ]
    down = -(-len(shapes) // across)
    return _svg("picture", f"-2 -2 {34 * across + 2} {34 * down + 2}", "".join(placed))
