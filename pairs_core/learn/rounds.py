"""Which items a round of Learn deals, and what it shows the player to know.

`marks` has a letter for each item of the deck. It is "." until the item is dealt, then the number
of rounds in which it was missed, and once it is known that number as a letter, from "a" for none.
An item that is not being learnt, and only fills a round, is "-".
"""

from pairs_core.decks.deck import Deck
from pairs_core.rng import Rng

NEW, FILLER = ".", "-"
_UNKNOWN, _KNOWN = "0123456789", "abcdefghij"
MARKS = NEW + FILLER + _UNKNOWN + _KNOWN


def next_round(deck: Deck, marks: str, missed: list[int], size: int, seed: int) -> list[int]:
    """Up to `size` items that share no face, with those that are needed most first."""
    shuffled = Rng(seed).shuffled(list(range(len(marks))))
    groups = [[n for n in shuffled if marks[n] in kind] for kind in (_UNKNOWN, NEW, _KNOWN, FILLER)]
    waiting = groups[0] + groups[1]
    # If only known items were missed, one that is still to learn goes first, so that none is stuck.
    first = [n for n in missed if n in waiting] or waiting[:1]
    return deck.apart(first + missed + waiting + groups[2] + groups[3], size)


def after_round(marks: str, items: list[int], missed: list[int], matched: list[int]) -> str:
    letters = list(marks)
    for number in [n for n in items if marks[n] != FILLER]:
        count = min(misses(marks[number]) + (1 if number in missed else 0), 9)
        is_known = marks[number] in _KNOWN or (number in matched and number not in missed)
        letters[number] = (_KNOWN if is_known else _UNKNOWN)[count]
    return "".join(letters)


def misses(mark: str) -> int:
    return max(0, _UNKNOWN.find(mark), _KNOWN.find(mark))


def unknown(mark: str) -> str:
    """The mark of an item that must be learnt again. It keeps its misses."""
    return _UNKNOWN[misses(mark)] if mark in _KNOWN else mark


def progress(marks: str) -> tuple[int, int]:
    """How many items are known, and how many are being learnt."""
    return sum([marks.count(mark) for mark in _KNOWN]), len(marks) - marks.count(FILLER)


def hardest_first(marks: str) -> list[int]:
    return sorted(range(len(marks)), key=lambda number: (-misses(marks[number]), number))


def only_the_hard(marks: str) -> str:
    return "".join([NEW if misses(mark) else FILLER for mark in marks])
