"""Chooses the size of the words on a deal's cards, and where a long word may be broken.

The browser wraps the lines. This works out how many ems a card must hold for that to succeed, so
that a style can scale the letters to any size of card.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Ruler(Protocol):
        def width(self, words: str) -> float:
            """In ems."""

        def letters(self, word: str) -> list[str]:
            """Splits a word into graphemes."""


LINE = 1.12  # ems, as in faces.css
SHORT = 16  # letters; a side this short is 12 px or more on a phone
# The sides of the squares that text is fitted into, in ems.
_SQUARES = (1.5, 2, 2.5, 3, 3.5, 4, 4.5, 5, 5.5, 6, 7, 8, 9, 10, 12, 14, 17, 21, 26, 32)
_LONGEST_WORD = 8  # a longer one is broken on any card, or it would make the rest small
# At 12 px on a phone: the card of a full hand of Go Fish, and that of the largest grid of Pairs.
_SMALLEST_CARD, _CARD_OF_PAIRS = 5, 6
_MOST_DIFFERENCE = 1.5  # between a deal's two sizes
_SPACE, _HYPHEN = 0.36, 0.45
_SOFT_HYPHEN, _BREAK = "\xad", "\u200b"
_VOWELS = "aeiouyáàâãäåąæéèêëęíìîïıóòôõöøœúùûüýаеєиіїоуюяыэё"
_ONE_SOUND = (
    "schl schm schn schr schw sch ch ph th sh gn cz sz rz br bl cr cl dr fr fl gr gl pr pl tr"
)


class Text:
    """The words of one card. A caption has only part of the card's height."""

    def __init__(self, words: str, is_caption: bool, ruler: "Ruler") -> None:
        self._ruler, self._is_caption = ruler, is_caption
        self.length = len(words.replace(" ", ""))
        for mark in "?!:;»":  # French has a space before these, and they must not start a line
            words = words.replace(" " + mark, "\xa0" + mark)
        words = words.replace("« ", "«\xa0")
        self._words = [(word, ruler.width(word)) for word in words.split(" ") if word]
        self._pieces: dict[str, list[tuple[str, float]]] = {}
        self.roomy = self._square(False)  # with its words whole
        self.tight = _SMALLEST_CARD if self.roomy <= _SMALLEST_CARD else self._square(True)

    @property
    def is_too_long(self) -> bool:
        """Whether it would be under 12 px on a phone, with 12 pairs."""
        return self.tight > _CARD_OF_PAIRS

    @property
    def is_long(self) -> bool:
        """Whether it would be under about 10 px there."""
        return self.tight > _CARD_OF_PAIRS + 1

    def height(self, across: float, is_tight: bool) -> float:
        """The ems of height that a card needs for it, if the card is this wide."""
        lines, used = 0, across
        for word, width in self._words:
            is_broken = width > across
            if is_broken and not (is_tight or across >= _LONGEST_WORD or _is_unspaced(word)):
                return _SQUARES[-1]
            hyphen = _HYPHEN if is_broken and not _is_unspaced(word) else 0
            used = across if is_broken else used + _SPACE  # a broken word has lines to itself
            for _, piece in self._split(word) if is_broken else [(word, width)]:
                if piece + hyphen > across:
                    return _SQUARES[-1]
                lines, used = (
                    (lines, used + piece) if used + piece + hyphen <= across else (lines + 1, piece)
                )
            used = across if is_broken else used
        return lines * LINE / ((0.9 if is_tight else 0.36) if self._is_caption else 1)

    def marked(self, across: float) -> list[tuple[str, bool]]:
        """Returns each word, and whether it is wider than this and so has marks to break at."""
        marked = []
        for word, width in self._words:
            mark = _BREAK if _is_unspaced(word) else _SOFT_HYPHEN
            pieces = [piece for piece, _ in self._split(word)] if width > across else [word]
            joined = mark.join(pieces).replace("-" + _SOFT_HYPHEN, "-" + _BREAK)
            marked.append((joined, len(pieces) > 1))
        return marked

    def _square(self, is_tight: bool) -> float:
        area = sum([width for _, width in self._words]) * LINE
        for side in _SQUARES:
            is_possible = side * side >= area and (side >= _SMALLEST_CARD or not is_tight)
            if is_possible and self.height(side, is_tight) <= side:
                return side
        return _SQUARES[-1]

    def _split(self, word: str) -> list[tuple[str, float]]:
        if word not in self._pieces:
            letters = self._ruler.letters(word)
            pieces = letters if _is_unspaced(word) else _syllables(letters, self._ruler)
            self._pieces[word] = [(piece, self._ruler.width(piece)) for piece in pieces]
        return self._pieces[word]


class Size:
    """A size of letters, given as the ems that a card holds across and down.

    `roomy` keeps words whole. Where that would be under 12 px, the letters grow as far as `tight`
    allows, and long words break. No word wider than `breaks_over` is left unbreakable.
    """

    def __init__(self, texts: list[Text], least: float = 0) -> None:
        across = max([least] + [text.roomy for text in texts])
        tight = max([text.tight for text in texts])
        self.roomy = across, max([_SQUARES[0]] + [text.height(across, False) for text in texts])
        self.tight = tight, max([text.height(tight, True) for text in texts])
        self.breaks_over = min(across, tight)


def sizes_of(texts: list[Text]) -> list[Size]:
    """Returns the size of each text. There are at most two different ones."""
    if not texts:
        return []
    least, larger = 0.0, [t for t in texts if t.tight == _SMALLEST_CARD and t.length <= SHORT]
    if not larger or max([text.tight for text in texts]) == _SMALLEST_CARD:
        # No text is so long that it must be kept from shrinking the short ones.
        top = max([text.roomy for text in texts])
        least = top / _MOST_DIFFERENCE

        def gain(side: float) -> float:
            return len([t for t in texts if t.roomy <= side]) * (top / max(side, least) - 1.15)

        cut = max([(gain(side), side) for side in {text.roomy for text in texts}])
        larger = [text for text in texts if text.roomy <= cut[1]] if cut[0] > 0 else []
    chosen = set(larger)
    smaller = [text for text in texts if text not in chosen]
    large, small = Size(larger or smaller, least), Size(smaller or larger)
    return [large if text in chosen else small for text in texts]


def _is_unspaced(word: str) -> bool:
    """Whether it is in a script such as Chinese or Thai, whose lines break with no hyphen."""
    last = max(word)
    is_south_east_asian = "\u0e00" <= last < "\u10a0" or "\u1780" <= last < "\u1800"
    return len(word) > 3 and (
        "\u2e80" <= last < "\ua4d0" or last >= "\uff00" or is_south_east_asian
    )


def _syllables(letters: list[str], ruler: "Ruler") -> list[str]:
    """Guesses syllables without a dictionary: each starts with the consonant before a vowel."""
    small = [letter.lower() for letter in letters]
    starts = [0]
    for at in range(2, len(letters) - 2):
        if small[at - 1] == "-":
            starts.append(at)
        elif small[at] not in _VOWELS + "-" and small[at + 1] in _VOWELS:
            together = [
                n for n in (3, 2, 1) if "".join(small[at - n : at + 1]) in _ONE_SOUND.split()
            ]
            start = at - (together + [0])[0]
            starts += [start] if start >= starts[-1] + 2 else []
    pieces = []
    for start, end in zip(starts, starts[1:] + [len(letters)]):
        run = letters[start:end]
        if ruler.width("".join(run)) <= _SMALLEST_CARD - _HYPHEN:
            pieces.append("".join(run))
        else:  # it is too wide for any line, so it may break after every second letter
            cuts = list(range(0, max(len(run) - 1, 1), 2))
            pieces += ["".join(run[a:b]) for a, b in zip(cuts, cuts[1:] + [len(run)])]
    return pieces
