"""How work is set: which side is asked, picking or typing, any chosen numbers, and the round."""

from pairs_core.choice import Choice
from pairs_core.decks.builtin import second_number
from pairs_core.decks.deck import Deck, Face
from pairs_core.decks.lists.sides import is_digits
from pairs_core.learn.spelling import word_on
from pairs_core.text import learn as words
from pairs_core.text import pair_count, titled, unmarked

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from pairs_core.links import Fields

FIELDS = ("pairs", "ask", "answer", "only")
SIZES, USUAL_SIZE = (2, 4, 6, 8, 12, 18, 26), 6
_HIGHEST_NUMBER = 12


class Way:
    """It is read from the fields of a link. One that is missing or wrong has its usual value."""

    def __init__(self, fields: "Mapping[str, object]") -> None:
        sizes = [size for size in SIZES if str(size) == fields.get("pairs")]
        self.size = sizes[0] if sizes else USUAL_SIZE
        self.side = 2 if fields.get("ask") == "2" else 1
        self.is_typed = fields.get("answer") == "type"
        numbers = str(fields.get("only", "")).replace(",", ".").split(".")
        chosen = {int(number) for number in numbers if is_digits(number) and len(number) < 3}
        self.only = sorted([number for number in chosen if 0 < number <= _HIGHEST_NUMBER])

    @property
    def values(self) -> dict[str, str]:
        answer, only = "type" if self.is_typed else "pick", ".".join(map(str, self.only))
        return dict(zip(FIELDS, (str(self.size), str(self.side), answer, only)))

    @property
    def fields(self) -> "Fields":
        """They leave out whatever is as usual, apart from the size."""
        values, usual = self.values, Way({}).values
        return [
            (name, values[name])
            for name in FIELDS
            if name == "pairs" or values[name] != usual[name]
        ]

    def includes(self, only: list[int]) -> bool:
        """Whether it sets at least these numbers. None stands for all of them."""
        return not self.only or (bool(only) and set(only) <= set(self.only))

    def is_like(self, other: "Way") -> bool:
        """Whether both set the same work. The size of a round makes no difference to that."""
        return (self.side, self.is_typed, self.only) == (other.side, other.is_typed, other.only)


def fitted(way: Way, deck: Deck) -> Way:
    """The way without whatever cannot apply to this deck."""
    values = {choice.name: choice.value for choice in choices_for(way, deck)}
    return Way(values)


def choices_for(way: Way, deck: Deck) -> list[Choice]:
    """Those that make a difference with this deck."""
    values, items = way.values, deck.items
    # The sizes end with the first that would bring in the whole deck at once.
    largest = min([size for size in SIZES if size >= len(items)] + [SIZES[-1]])
    sizes = [(str(size), pair_count(size)) for size in SIZES if size <= max(largest, way.size)]
    choices = [Choice("pairs", words.IN_A_ROUND, sizes, values["pairs"])]
    free = [item for item in items if (item[0].kind == "sound") == (item[-1].kind == "sound")]
    if free:
        sample = ([item for item in free if len(item) == 2] or free)[0]
        names = [unmarked(face.name) for face in (sample[0], sample[-1])]
        sides = [(str(n + 1), titled(words.SIDES[n], names[n])) for n in (0, 1)]
        choices.append(Choice("ask", words.QUESTION_SHOWS, sides, values["ask"]))
    if any(word_on(sides_of(item, way.side)[1]) for item in items):
        answers = [("pick", words.PICKING), ("type", words.TYPING)]
        choices.append(Choice("answer", words.ANSWER_BY, answers, values["answer"]))
    numbers = sorted({second_number(deck.key, item) for item in items} - {0})
    if numbers:
        entries = [(str(number), str(number)) for number in numbers]
        only = ".".join([str(number) for number in way.only if number in numbers])
        choices.append(Choice("only", words.ONLY_THESE, entries, only, takes_several=True))
    return choices


def sides_of(item: "tuple[Face, ...]", side: int) -> "tuple[Face, Face]":
    """The face that is shown, and the answer. A side that is only heard is the one shown."""
    shown, answer = (item[0], item[-1]) if side == 1 else (item[-1], item[0])
    return (answer, shown) if answer.kind == "sound" != shown.kind else (shown, answer)
