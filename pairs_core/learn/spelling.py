"""Which differences between two spellings matter, and which parts of a side are only notes."""

from pairs_core.decks.deck import Face
from pairs_core.decks.lists.sides import composed, decomposed
from pairs_core.decks.pictures.emoji import pictures_beside
from pairs_core.language import lower_case

_DIGITS = "0123456789"
_SIGNS = "+−×÷=<>≤≥≠%‰^√°²³½¼¾$€£¥₹&@#"  # these always count
_PUNCTUATION = "!\"'()*,-./:;?[\\]_`{|}~¡«·»¿´ʼ‐‑–—‘’‚“”„…‹›、。〈〉《》「」『』【】〜・،؛؟।॥"
_CLOSERS = {"(": ")", "[": "]", "（": "）", "［": "］", "【": "】"}
# A keyboard has the second of each, where a deck may have the first.
_AS_TYPED = {
    "−": "-",
    "–": "-",
    "—": "-",
    "‐": "-",
    "‑": "-",
    "×": "*",
    "÷": "/",
    "’": "'",
    "٫": ".",
}
_ZEROS = (0x660, 0x6F0, 0x966)  # of Arabic, Persian and Devanagari digits
# Latin letters that Unicode does not part into a letter and an accent.
_PLAIN_LETTERS = {"ł": "l", "ø": "o", "đ": "d", "ħ": "h", "ı": "i", "ß": "ss", "œ": "oe", "æ": "ae"}
_DOTLESS = "\ue000"  # stands for ı, which `lower_case` would turn into i


def word_on(face: Face) -> str:
    """What can be typed for a face, or "" if it has no word."""
    has_a_word = face.kind in ("word", "sound") or face.is_captioned
    return pictures_beside(face.words)[1].strip(" ") if has_a_word else ""


def without_notes(text: str) -> str:
    """Leaves out what is in brackets, unless that is part of a sum or is all that there is."""
    if not any(opener in text for opener in _CLOSERS):
        return text
    pieces, closers = [""], ""  # every second piece is in brackets
    for letter in text:
        if letter in _CLOSERS:
            if not closers:
                pieces.append("")
            closers += _CLOSERS[letter]
        pieces[-1] += letter
        if closers.endswith(letter):
            closers = closers[:-1]
            if not closers:
                pieces.append("")
    outside = " ".join([piece for place, piece in enumerate(pieces) if place % 2 == 0])
    kept = ""
    for place, piece in enumerate(pieces):
        is_closed = place % 2 == 1 and place + 1 < len(pieces)
        is_of_a_sum = is_sum(piece) and not _has_a_word(outside)
        if not is_closed or is_of_a_sum or _is_of_a_formula(*pieces[place - 1 : place + 2]):
            kept += piece
    return " ".join(kept.split()) if kept.strip(" ") else text


def as_spoken(text: str) -> str:
    """The text without its notes, or any blank such as "___"."""
    return " ".join(without_notes(text).replace("_", " ").split())


def is_sum(text: str) -> bool:
    """Whether it is a number or a sum, in which every sign counts."""
    return not _has_a_word(text) and any(c in _DIGITS or c in _SIGNS for c in _folded(text))


class Spelling:
    """The right answers for one word. Whatever is typed is read by the same rules as that word."""

    def __init__(self, word: str, language: str = "") -> None:
        bare = without_notes(word)
        self._is_sum = is_sum(bare) or ("(" in bare[1:] and ")" in bare)  # or a formula
        self._has_dotless_i = language in ("tr", "az") or "ı" in word or "İ" in word
        halves = [] if self._is_sum else _closed_up(bare).split(" / ")
        # What is in brackets may be typed too, as in "(to) run".
        self.forms = {self._plain(each) for each in {word, bare}.union(halves)}

    def accepts(self, typed: str) -> bool:
        return self._as_read(typed) in self.forms

    def is_near(self, typed: str) -> bool:
        """Whether only the accents of Latin letters are wrong."""
        return _unaccented(self._as_read(typed)) in map(_unaccented, self.forms)

    def _as_read(self, typed: str) -> str:
        whole = self._plain(typed)
        return whole if whole in self.forms else self._plain(without_notes(typed))

    def _plain(self, text: str) -> str:
        text = composed(text)
        if self._has_dotless_i:
            text = text.replace("I", _DOTLESS)
        text = lower_case(text.replace("ı", _DOTLESS).replace("İ", "i")).replace(_DOTLESS, "ı")
        letters = list(_closed_up("".join([_AS_TYPED.get(c, c) for c in _folded(text)])))
        if self._is_sum:
            return _with_times_signs("".join("".join(letters).split()))
        # A side that is all punctuation has nothing else to go by.
        return _without_punctuation(letters) or "".join("".join(letters).split())


def special_keys(word: str) -> set[str]:
    """The word's accented letters, or the signs of a number or a sum, which a number pad lacks."""
    if is_sum(word):
        return {c for c in _folded(word) if c != " " and c not in _DIGITS and not _is_letter(c)}
    dotless = {"ı"} if "ı" in word else set()
    return dotless | {c for c in lower_case(word) if c > "z" and _is_latin(c) and _is_letter(c)}


def has_letters(word: str) -> bool:
    return any(_is_letter(letter) for letter in _folded(word))


def _folded(text: str) -> str:
    """Gives the digits of any script, wide letters and special spaces their plain forms."""
    if len(text.encode()) == len(text):
        return text
    plain = []
    for code in map(ord, text):
        digits = [code - zero for zero in _ZEROS if zero <= code <= zero + 9]
        if digits:
            code = ord("0") + digits[0]
        elif 0xFF01 <= code <= 0xFF5E:
            code -= 0xFEE0
        elif code in (0xA0, 0x202F, 0x3000) or 0x2000 <= code <= 0x200F:
            code = ord(" ")
        plain.append(chr(code))
    return "".join(plain)


def _is_letter(letter: str) -> bool:
    is_a_sign = letter in _SIGNS or letter in _PUNCTUATION or letter in _AS_TYPED
    return letter > " " and letter not in _DIGITS and not is_a_sign


def _is_latin(letter: str) -> bool:
    return letter < "\u0250" or "\u1e00" <= letter < "\u1f00"


def _has_a_word(text: str) -> bool:
    """A single letter may be the x of a sum, but one Chinese character is a word."""
    follows_a_letter = False
    for letter in _folded(text):
        is_letter = _is_letter(letter)
        if is_letter and (follows_a_letter or letter >= "\u2e80"):
            return True
        follows_a_letter = is_letter
    return False


def _is_of_a_formula(before: str, bracketed: str, after: str) -> bool:
    """As in "Ca(OH)2", "sin(x)" and "iron(III)", but not in "chat(m)" or "ami(e)"."""
    inside, is_attached = bracketed[1:-1], before[-1:].strip() != ""
    is_a_term = is_sum(inside) or inside in ("x", "y", "z", "θ") or not inside.strip("IV")
    return "0" <= after[:1] <= "9" or (is_attached and is_a_term)


def _closed_up(text: str) -> str:
    """Keeps "2 - 3" from being read as 23, and "1 1/2" as 11/2, once spaces are ignored."""
    words = text.split()
    closed = "".join(words[:1])
    for word, following in zip(words[1:], words[2:] + [" "]):
        follows_a_digit = closed[-1] in _DIGITS
        if follows_a_digit and word[0] in _DIGITS and "/" in word:
            closed += "+" + word
        elif (follows_a_digit and word in "-/*:" and following[0] in _DIGITS) or (
            closed[-1] in "-/*:" and "0" <= closed[-2:-1] <= "9" and word[0] in _DIGITS
        ):
            closed += word
        else:
            closed += " " + word
    return closed


def _without_punctuation(letters: list[str]) -> str:
    """A sign stays if it is part of a number, as in "3.5 km" and "-3 degrees"."""
    kept = ""
    for before, letter, after in zip([" "] + letters, letters, letters[1:] + [" "]):
        is_in_a_number = after in _DIGITS and letter in ".,:/-*" and not _is_letter(before)
        if letter > " " and (is_in_a_number or letter not in _PUNCTUATION):
            kept += letter
    return kept


def _with_times_signs(text: str) -> str:
    """People type an x between two numbers or brackets for ×."""
    letters = list(text)
    for at in range(1, len(letters) - 1):
        is_between = letters[at - 1] in _DIGITS + ")" and letters[at + 1] in _DIGITS + "("
        if letters[at] == "x" and is_between:
            letters[at] = "*"
    return "".join(letters)


def _unaccented(text: str) -> str:
    plain = ""
    for letter in decomposed(text):
        if not ("\u0300" <= letter < "\u0370" and _is_latin(plain[-1:])):
            plain += _PLAIN_LETTERS.get(letter, letter)
    return plain
