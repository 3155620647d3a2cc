"""Which differences between two spellings matter."""

from pairs_core.decks.deck import Face
from pairs_core.decks.lists.sides import composed, decomposed
from pairs_core.decks.pictures.emoji import pictures_beside
from pairs_core.language import lower_case
from pairs_core.text.notes import (
    AS_TYPED,
    DIGITS,
    PUNCTUATION,
    folded,
    is_letter,
    is_sum,
    without_notes,
)

# Latin letters that Unicode does not part into a letter and an accent.
_PLAIN_LETTERS = {"ł": "l", "ø": "o", "đ": "d", "ħ": "h", "ı": "i", "ß": "ss", "œ": "oe", "æ": "ae"}
_DOTLESS = "\ue000"  # stands for ı, which `lower_case` would turn into i


def word_on(face: Face) -> str:
    """What can be typed for a face, or "" if it has no word."""
    has_a_word = face.kind in ("word", "sound") or face.is_captioned
    return pictures_beside(face.words)[1].strip(" ") if has_a_word else ""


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
        letters = list(_closed_up("".join([AS_TYPED.get(c, c) for c in folded(text)])))
        if self._is_sum:
            return _with_times_signs("".join("".join(letters).split()))
        # A side that is all punctuation has nothing else to go by.
        return _without_punctuation(letters) or "".join("".join(letters).split())


def special_keys(word: str) -> set[str]:
    """The word's accented letters, or the signs of a number or a sum, which a number pad lacks."""
    if is_sum(word):
        return {c for c in folded(word) if c != " " and c not in DIGITS and not is_letter(c)}
    dotless = {"ı"} if "ı" in word else set()
    return dotless | {c for c in lower_case(word) if c > "z" and _is_latin(c) and is_letter(c)}


def has_letters(word: str) -> bool:
    return any(is_letter(letter) for letter in folded(word))


def _is_latin(letter: str) -> bool:
    return letter < "\u0250" or "\u1e00" <= letter < "\u1f00"


def _closed_up(text: str) -> str:
    """Keeps "2 - 3" from being read as 23, and "1 1/2" as 11/2, once spaces are ignored."""
    words = text.split()
    closed = "".join(words[:1])
    for word, following in zip(words[1:], words[2:] + [" "]):
        follows_a_digit = closed[-1] in DIGITS
        if follows_a_digit and word[0] in DIGITS and "/" in word:
            closed += "+" + word
        elif (follows_a_digit and word in "-/*:" and following[0] in DIGITS) or (
            closed[-1] in "-/*:" and "0" <= closed[-2:-1] <= "9" and word[0] in DIGITS
        ):
            closed += word
        else:
            closed += " " + word
    return closed


def _without_punctuation(letters: list[str]) -> str:
    """A sign stays if it is part of a number, as in "3.5 km" and "-3 degrees"."""
    kept = ""
    for before, letter, after in zip([" "] + letters, letters, letters[1:] + [" "]):
        is_in_a_number = after in DIGITS and letter in ".,:/-*" and not is_letter(before)
        if letter > " " and (is_in_a_number or letter not in PUNCTUATION):
            kept += letter
    return kept


def _with_times_signs(text: str) -> str:
    """People type an x between two numbers or brackets for ×."""
    letters = list(text)
    for at in range(1, len(letters) - 1):
        is_between = letters[at - 1] in DIGITS + ")" and letters[at + 1] in DIGITS + "("
        if letters[at] == "x" and is_between:
            letters[at] = "*"
    return "".join(letters)


def _unaccented(text: str) -> str:
    plain = ""
    for letter in decomposed(text):
        if not ("\u0300" <= letter < "\u0370" and _is_latin(plain[-1:])):
            plain += _PLAIN_LETTERS.get(letter, letter)
    return plain
