"""Finds pictures by their names and keywords, in any of the site's languages."""

from pairs_core.language import current, lower_case
from pairs_core.play.languages import LANGUAGES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

CODES = [code for code, _ in LANGUAGES]
_ARTICLES = {
    "en": "the a an some",
    "es": "el la los las un una unos unas",
    "pt": "o a os as um uma uns umas",
    "fr": "le la les un une des du de l' d'",
    "de": "der die das den dem des ein eine einen einem einer",
    "it": "il lo la i gli le un uno una l' un'",
    "tr": "bir",
    "hi": "एक",
}
# What a plural may end in.
_ENDINGS = {"en": "s es", "es": "s es", "pt": "s es", "fr": "s x", "de": "n en e er s"}
_NOUN_FIRST = ("es", "pt", "fr", "it", "ar")  # "pomme rouge", where English has "red apple"
_JOINING = "of with de d di del con com avec mit z з"
_UNSPACED = ("de", "ja", "zh")  # their compounds are one word
_ACCENTS = "aáàâãäą cçćč eéèêëę gğ iíìîïı lł nñń oóòôõö sśş uúùûü zźż"
# Scores. A word is a picture's name, or a part of its name, or only one of its keywords.
_NAME, _IN_NAME, _KEYWORD = 20, 10, 4
_ENOUGH = 6  # so a keyword needs the other side to agree: "ouch" is one of the jellyfish's
_VAGUE = 2  # a keyword of more pictures than this, such as "animal", names none of them
_SAMPLE = 16  # rows that are enough to tell a side's language
_MOST_FOUND = 24


def plain(words: str) -> str:
    """The form in which words are compared. tools/picture_names.py writes the index in it."""
    words = lower_case(words).replace("’", "'").replace("\xa0", " ").replace("\u202f", " ")
    letters = [_plain_letter(ord(letter)) for letter in words if letter not in "|\t\n"]
    return " ".join("".join(letters).split())


def _plain_letter(code: int) -> str:
    if 0x30A1 <= code <= 0x30F6:  # katakana are read as hiragana
        return chr(code - 0x60)
    return "" if 0x64B <= code <= 0x652 else chr(code)  # Arabic is mostly written without vowels


class Index:
    """`read` gives a language's index, which has a line for each picture, the likeliest first.

    A line is `id<tab>name to show<tab>|name|name|<tab>|keyword|keyword|`. The name to show is left
    out if it is the same as the first name.
    """

    def __init__(self, read: "Callable[[str], bytes]") -> None:
        self._read = read
        self._texts: dict[str, bytes] = {}

    def name(self, picture: str, code: str) -> str:
        lines = self._lines(self._text(code), f"\n{picture}\t", 1)
        return (lines[0][1] or lines[0][2].split("|")[1]) if lines else ""

    def search(self, words: str, preferred: list[str]) -> list[str]:
        """Returns the pictures for what has been typed so far. Other languages are tried last."""
        first = [code for code in preferred + [current()] if code in CODES]
        for codes in (first, CODES):
            found: list[str] = []
            for code in codes:
                scores = self._scores(words, code)
                found += sorted(scores, key=lambda picture: (-scores[picture], picture))
            for code in codes:
                term = _unaccented(_term(words, code).encode()).decode()
                text = _unaccented(self._text(code)) if term else b""
                found += [line[0] for line in self._lines(text, "|" + term, _MOST_FOUND)]
            if found:
                return [each for at, each in enumerate(found) if each not in found[:at]][
                    :_MOST_FOUND
                ]
        return []

    def language_of(self, column: list[str]) -> str:
        """Returns the language that a side's words are clearly in, or ""."""
        sample = [words for words in column if words][:_SAMPLE]
        hits = [[code for code in CODES if self._has(_term(words, code), code)] for words in sample]
        known = [codes for codes in hits if codes]
        counts = sorted([(len([1 for codes in known if code in codes]), code) for code in CODES])
        (second, _), (most, code) = counts[-2:]
        return code if most > max(second, 1) and 3 * most > 2 * len(known) else ""

    def propose(self, row: list[tuple[str, str]], taken: set[str]) -> str:
        """Returns the picture for a row, or "" rather than a wild guess.

        `row` has the words of each side, and their language or "" if that is not known.
        """
        total: dict[str, float] = {}
        for words, language in row:
            scores: dict[str, float] = {}
            for code in [language] if language else CODES:
                for picture, score in self._scores(words, code).items():
                    # Another language's keywords are full of false friends.
                    if language or code == current() or score >= _IN_NAME:
                        scores[picture] = max(scores.get(picture, 0), score + (code == current()))
            for picture, score in scores.items():
                total[picture] = total.get(picture, 0) + score
        ranked = sorted([(-score, each) for each, score in total.items() if score > _ENOUGH])
        free = [each for score, each in ranked if each not in taken and score <= ranked[0][0] / 2]
        return free[0] if free else ""

    def _scores(self, words: str, code: str) -> dict[str, float]:
        term = _term(words, code)
        endings = _ENDINGS.get(code, "").split()
        singulars = [term[: -len(end)] for end in endings if term.endswith(end) and len(term) > 3]
        scores: dict[str, float] = {}
        for form in [term] + singulars + [term + end for end in endings[:1]] if term else []:
            lines = self._lines(self._text(code), f"|{form}|", 60)
            for place, (picture, _, names, _) in enumerate(lines):
                score = max([_fit(form, name, code) for name in names.strip("|").split("|")])
                if form == term:
                    score = score or (_KEYWORD if len(lines) <= _VAGUE else 1)
                if score:  # a word as it was typed is likelier than another form of it
                    score -= place / 100 + (0 if form == term else 2)
                    scores[picture] = max(score, scores.get(picture, 0))
        return scores

    def _has(self, term: str, code: str) -> bool:
        return f"|{term}|".encode() in self._text(code)

    def _text(self, code: str) -> bytes:
        if code not in self._texts:
            self._texts[code] = self._read(code)
        return self._texts[code]

    def _lines(self, text: bytes, having: str, most: int) -> list[list[str]]:
        lines: list[list[str]] = []
        at = text.find(having.encode())
        while at >= 0 and len(lines) < most:
            end = text.find(b"\n", at + 1)
            lines.append(text[text.rfind(b"\n", 0, at + 1) + 1 : end].decode().split("\t"))
            at = text.find(having.encode(), end)
        return lines


def _term(words: str, code: str) -> str:
    """The noun itself, without its article or anything like the ", -e" of "der Hund, -e"."""
    term = plain(words)
    for mark in ",;/(（[":
        term = term.split(mark)[0] or term
    for mark in "¡¿。":  # MicroPython's strip would cut these letters' bytes off other letters
        term = term.replace(mark, "")
    term = term.strip(" .!?")
    for _ in range(2):  # as in "de la"
        for article in _ARTICLES.get(code, "").split():
            start = article if article.endswith("'") else article + " "
            term = term[len(start) :].strip() if term.startswith(start) else term
    return term[2:] if code == "ar" and term.startswith("ال") else term


def _fit(term: str, name: str, code: str) -> float:
    """Scores a term as a picture's name, or as a part of it. It is 0 if it is neither."""
    if term == name:
        return _NAME
    gap = "" if code in _UNSPACED and len(term.encode()) > 2 else " "
    spaced = " " + name.replace("'", " ").replace("-", " ") + " "
    if gap + term + gap not in spaced:
        return 0
    is_noun = name.startswith(term) if code in _NOUN_FIRST else name.endswith(term)
    is_joined = any(f" {word} " in spaced for word in _JOINING.split())  # as in "glass of milk"
    if not (is_noun or is_joined):
        return 1  # a water buffalo is not water
    return _IN_NAME + 2 * is_noun + 1 / len(name.split())


def _unaccented(text: bytes) -> bytes:
    for letters in _ACCENTS.split():
        for accented in letters[1:]:
            text = text.replace(accented.encode(), letters[0].encode())
    return text
