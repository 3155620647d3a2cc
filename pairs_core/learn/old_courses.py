"""Converts the courses of formats 7 to 9, in which Learn was a face-up game of Pairs.

Their `marks` have a letter for each item: "." if it is new, the number of its misses, or once it is
known that number as a letter, from "a" for none. Only `migrations.py` uses this.
"""

from pairs_core.cards import RANKS, checked_cards, matching_groups
from pairs_core.errors import BadData
from pairs_core.learn.course import Course
from pairs_core.learn.marks import KNOWN, LARGEST, WRONG, Mark
from pairs_core.saves.checks import mapping, sequence, whole

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pairs_core.learn.course import Stored
    from pairs_core.shapes import SavedGame

_UNKNOWN, _KNOWN = "0123456789", "abcdefghij"
_LONG_AGO = 1  # the day on which whatever they call known is due


def converted(value: object, seed: int, game: "SavedGame | None" = None) -> "Stored":
    """`game` is a round that was dealt from this course, and has taken it further."""
    old, course = mapping(value), Course(seed)
    letters, labels = old.get("marks"), old.get("labels", "")
    if not (isinstance(letters, str) and isinstance(labels, str)):
        raise BadData("a course has no marks")
    missed, matched = _moves_in(game, old) if game and not old.get("practice") else (set(), set())
    named = labels.split() or [str(place) for place in range(len(letters))]
    for place, (letter, label) in enumerate(zip(letters, named)):
        number, _, digest = label.partition(".")
        mark = Mark(digest)
        mark.day = whole(old.get("edition", 0), 0, LARGEST)  # so that a later edition prevails
        mark.misses = max(0, _UNKNOWN.find(letter), _KNOWN.find(letter)) + int(place in missed)
        if letter in _KNOWN or place in matched - missed:
            mark.run, mark.due = KNOWN, _LONG_AGO
        else:
            mark.run = WRONG
        if mark.is_known or mark.misses:
            course.marks[whole(int(number), 0, LARGEST)] = mark
    return course.to_data()


def _moves_in(game: "SavedGame", old: "Stored") -> tuple[set[int], set[int]]:
    """The places of the items that were missed, and matched. A wrong pairing missed both."""
    cards = checked_cards(game["cards"])
    pairs = matching_groups(cards, len(cards) > 2 * len(RANKS))
    places = [whole(place, 0, LARGEST) for place in sequence(old.get("items"))]
    place_of = {card: place for pair, place in zip(pairs, places) for card in pair}
    chosen = [place_of.get(cards[whole(move, 0, len(cards) - 1)], -1) for move in game["moves"]]
    missed: set[int] = set()
    matched: set[int] = set()
    for turn in range(len(chosen) // 2):
        first, second = chosen[2 * turn : 2 * turn + 2]
        (matched if first == second else missed).update((first, second))
    return missed, matched
