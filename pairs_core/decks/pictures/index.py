"""Finds pictures by their names and keywords, in any of the site's languages."""

from pairs_core.decks.pictures.terms import may_be_a_plural, other_numbers, term_of, unaccented
from pairs_core.language import current
from pairs_core.play.languages import LANGUAGES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

CODES = [code for code, _ in LANGUAGES]

# How well a word fits a picture.
NAME = 20  # "cat"
DOUBTFUL_NAME = 16  # it may mean something else: "watch", or "short" taken for "shorts"
IN_NAME = 10  # "milk" in "glass of milk"
KEYWORD = 4  # "ouch" for the jellyfish
VAGUE = 1  # "animal", or "water" in "water buffalo"

_MOST_WITH_A_KEYWORD = 2  # one that more pictures share is vague
_NOUN_FIRST = ("es", "pt", "fr", "it", "ar")  # "pomme rouge", where English has "red apple"
_JOINING = "of with de d di del con com avec mit z з"
_UNSPACED = ("de", "ja", "zh")  # their compounds are one word
_SAMPLE = 16  # rows that are enough to tell a side's language
_MOST_FOUND = 24


class Index:
    """`read` gives a language's index. Its first line has the doubtful names, between spaces.

    Then each picture, the likeliest first, has `id<tab>name to show<tab>|name|name|<tab>|keyword|`.
    The name to show is left out if it is the same as the first name.
    """

    def __init__(self, read: "Callable[[str], bytes]") -> None:
        self._read = read
        self._texts: dict[str, bytes] = {}

    def name(self, picture: str, code: str) -> str:
        lines = _lines(self._text(code), f"\n{picture}\t")
        return (lines[0][1] or lines[0][2].split("|")[1]) if lines else ""

    def fits(self, words: str, code: str) -> dict[str, int]:
        """Returns how well some words fit each picture that they fit at all."""
        term = term_of(words, code)
        if not term:
            return {}
        fits: dict[str, int] = {}
        best = DOUBTFUL_NAME if may_be_a_plural(words, code) else IN_NAME
        for form in other_numbers(term, code):
            for picture, fit in self._fits(form, code).items():
                fits[picture] = min(fit, best) if fit >= IN_NAME else VAGUE
        for picture, fit in self._fits(term, code).items():
            fits[picture] = max(fit, fits.get(picture, 0))
        return fits

    def ranked(self, fits: dict[str, int]) -> list[str]:
        """Puts the best fit first. Pictures that fit equally well keep the library's order."""
        text = self._text(current())
        return sorted(fits, key=lambda each: (-fits[each], text.find(f"\n{each}\t".encode()), each))

    def search(self, words: str, preferred: list[str]) -> list[str]:
        """Returns the pictures for what has been typed so far. Other languages are tried last."""
        first = [code for code in preferred + [current()] if code in CODES]
        for codes in (first, CODES):
            found = [picture for code in codes for picture in self.ranked(self.fits(words, code))]
            found += [picture for code in codes for picture in self._starting_with(words, code)]
            if found:
                once = [picture for at, picture in enumerate(found) if picture not in found[:at]]
                return once[:_MOST_FOUND]
        return []

    def language_of(self, column: list[str]) -> str:
        """Returns the language that a side's words are clearly in, or ""."""
        sample = [words for words in column if words][:_SAMPLE]
        hits = [[code for code in CODES if self._has(words, code)] for words in sample]
        known = [codes for codes in hits if codes]
        counts = sorted([(len([1 for codes in known if code in codes]), code) for code in CODES])
        (second, _), (most, code) = counts[-2:]
        return code if most > max(second, 1) and 3 * most > 2 * len(known) else ""

    def _fits(self, term: str, code: str) -> dict[str, int]:
        text = self._text(code)
        lines = _lines(text, f"|{term}|")
        as_keyword = KEYWORD if len(lines) <= _MOST_WITH_A_KEYWORD else VAGUE
        fits = {}
        for picture, _, listed, _ in lines:
            names = listed.strip("|").split("|")
            if term in names:
                is_doubtful = term.encode() in text[: text.find(b"\n")].split()
                fits[picture] = DOUBTFUL_NAME if is_doubtful else NAME
            else:
                fits[picture] = max([_fit_inside(term, name, code) for name in names]) or as_keyword
        return fits

    def _starting_with(self, words: str, code: str) -> list[str]:
        start = unaccented(term_of(words, code).encode()).decode()
        text = unaccented(self._text(code)) if start else b""
        return [line[0] for line in _lines(text, "|" + start, _MOST_FOUND)]

    def _has(self, words: str, code: str) -> bool:
        return f"|{term_of(words, code)}|".encode() in self._text(code)

    def _text(self, code: str) -> bytes:
        if code not in self._texts:
            self._texts[code] = self._read(code)
        return self._texts[code]


def _lines(text: bytes, having: str, most: int = 100) -> list[list[str]]:
    lines: list[list[str]] = []
    at = text.find(having.encode())
    while at >= 0 and len(lines) < most:
        end = text.find(b"\n", at + 1)
        lines.append(text[text.rfind(b"\n", 0, at + 1) + 1 : end].decode().split("\t"))
        at = text.find(having.encode(), end)
    return lines


def _fit_inside(term: str, name: str, code: str) -> int:
    """How well a term fits as a part of a name. It is 0 if it is no part of it."""
    gap = "" if code in _UNSPACED and len(term.encode()) > 2 else " "
    spaced = " " + name.replace("'", " ").replace("-", " ") + " "
    if gap + term + gap not in spaced:
        return 0
    is_noun = name.startswith(term) if code in _NOUN_FIRST else name.endswith(term)
    is_joined = any(f" {word} " in spaced for word in _JOINING.split())
    return IN_NAME if is_noun or is_joined else VAGUE
