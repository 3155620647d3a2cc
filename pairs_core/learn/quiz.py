"""The questions that a deck makes when work is set in one way, and which answers are right."""

from pairs_core.decks.builtin import second_number
from pairs_core.decks.deck import Deck, Face
from pairs_core.language import lower_case
from pairs_core.learn.course import MISSED, NEARLY, RIGHT
from pairs_core.learn.marks import FORMS
from pairs_core.learn.spelling import Spelling, has_letters, special_keys, word_on
from pairs_core.learn.way import Way, sides_of
from pairs_core.rng import Rng
from pairs_core.text.notes import as_spoken

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pairs_core.learn.course import Work

CHOICES = 6
_MOST_KEYS = 14


class Quiz:
    """`items` has each item's shown face and its answer, by the item's number.

    `everything` is all that can be asked, and `work` is the part of it that the way sets.
    """

    def __init__(self, deck: Deck, numbers: list[int], way: Way) -> None:
        whole = dict(zip(numbers, deck.items))
        self.items = {number: sides_of(item, way.side) for number, item in whole.items()}
        self._spellings: dict[str, Spelling] = {}
        self._showing: dict[object, list[int]] = {}  # the items' numbers, by what is shown
        self._answered_by: dict[object, list[int]] = {}
        for number in numbers:
            self._showing.setdefault(_as_met(self.items[number][0]), []).append(number)
            self._answered_by.setdefault(_as_met(self.items[number][1]), []).append(number)
        self.tables = {n: second_number(deck.key, whole[n]) for n in numbers}  # 0 unless a sum
        chosen = [n for n in numbers if self.tables[n] in way.only]
        self._numbers, self._set = numbers, chosen or numbers
        self.everything: Work = {}
        for number in numbers:
            shown, answer = self.items[number]
            is_typed = way.is_typed and bool(word_on(answer))
            if is_typed or any(self._wrong_faces(number, numbers)):
                side = 1 if shown is whole[number][0] else 2
                self.everything[number] = FORMS.index((side, is_typed))
        self.work = {n: self.everything[n] for n in self._set if n in self.everything}
        self.left_out = len(self._set) - len(self.work)
        typed = [word_on(self.items[number][1]) for number in numbers] if way.is_typed else []
        self._every_key = {key for word in typed for key in special_keys(word)}
        self.takes_only_numbers = not any(has_letters(word) for word in typed)

    def is_typed(self, number: int) -> bool:
        return FORMS[self.everything[number]][1]

    def choices(self, number: int, seed: int) -> list[Face]:
        """The right face and up to five wrong ones, which differ from it and from each other."""
        rng, faces = Rng(seed), [self.items[number][1]]
        # Among wrong faces from every table, the only multiple of seven would stand out.
        pool = self._set if number in self.work else self._numbers
        for face in self._wrong_faces(number, rng.shuffled(pool)):
            if not any(self._are_alike(face, other) for other in faces):
                faces.append(face)
            if len(faces) == CHOICES:
                break
        return rng.shuffled(faces)

    def judge(self, number: int, typed: str) -> str:
        partners = [self._spelling(face) for face in self._partners(number) if word_on(face)]
        if any(spelling.accepts(typed) for spelling in partners):
            return RIGHT
        if not any(spelling.is_near(typed) for spelling in partners):
            return MISSED
        answers = [answer for _shown, answer in self.items.values() if word_on(answer)]
        return MISSED if any(self._spelling(face).accepts(typed) for face in answers) else NEARLY

    def keys(self, number: int) -> list[str]:
        """The deck's accented letters and signs. If there are too many, this answer's are kept."""
        needed = special_keys(word_on(self.items[number][1]))
        others = sorted(self._every_key - needed)[: max(0, _MOST_KEYS - len(needed))]
        return sorted(list(needed) + others)

    def can_be_heard(self, number: int) -> bool:
        """Saying a picture would give the answer away, if that is the picture's own name."""
        shown, answer = self.items[number]
        return shown.is_heard or shown.words != answer.words

    def _partners(self, number: int) -> list[Face]:
        return [self.items[other][1] for other in self._showing[_as_met(self.items[number][0])]]

    def _wrong_faces(self, number: int, among: list[int]) -> "Iterator[Face]":
        # A list may also have the pair the other way round, as one of opposites does.
        reversed_in = self._answered_by.get(_as_met(self.items[number][0]), [])
        right = self._partners(number) + [self.items[other][0] for other in reversed_in]
        for other in among:
            face = self.items[other][1]
            if not any(self._are_alike(face, each) for each in right):
                yield face

    def _are_alike(self, one: Face, other: Face) -> bool:
        if one.key == other.key:
            return True
        are_words = one.key[0] == other.key[0] == "word" and word_on(one) and word_on(other)
        return bool(are_words and self._spelling(one).forms & self._spelling(other).forms)

    def _spelling(self, face: Face) -> Spelling:
        if face.words not in self._spellings:
            self._spellings[face.words] = Spelling(word_on(face), face.language)
        return self._spellings[face.words]


def _as_met(face: Face) -> tuple[str, str]:
    """Words that are only spoken cannot be told apart by their capitals or their notes."""
    is_spoken = face.kind == "sound" and not face.recording
    return ("word", lower_case(as_spoken(face.words))) if is_spoken else face.key
