"""The decks that come with the site. Their items, and the order of those, are frozen."""

from pairs_core.decks import pictures
from pairs_core.decks.deck import Deck, Face

_CAPITALS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


def builtin_deck(key: str, title: str = "") -> Deck:
    return Deck(key, title, _ITEMS[key]())


def _pictures(named: tuple[tuple[str, str], ...]) -> list[tuple[Face, ...]]:
    return [(Face("picture", icon, name),) for icon, name in named]


def _counting() -> list[tuple[Face, ...]]:
    return [
        (Face("word", str(n)), Face("dots", str(n), "1 dot" if n == 1 else f"{n} dots"))
        for n in range(1, 13)
    ]


def _letters() -> list[tuple[Face, ...]]:
    return [
        (Face("letter", big, f"capital {big}"), Face("letter", big.lower(), f"small {big}"))
        for big in _CAPITALS
    ]


def _words() -> list[tuple[Face, ...]]:
    return [
        (Face("picture", icon, f"{name} picture"), Face("word", name, f"the word {name}"))
        for icon, name in pictures.WORDS
    ]


def _sums() -> list[tuple[Face, ...]]:
    return [
        (Face("word", f"{a}\xa0+\xa0{b}", f"{a} plus {b}"), Face("word", str(a + b)))
        for a in range(1, 11)
        for b in range(1, 11)
    ]


def _times() -> list[tuple[Face, ...]]:
    return [
        (Face("word", f"{a}\xa0×\xa0{b}", f"{a} times {b}"), Face("word", str(a * b)))
        for a in range(2, 13)
        for b in range(2, 13)
    ]


_ITEMS = {
    "animals": lambda: _pictures(pictures.ANIMALS),
    "food": lambda: _pictures(pictures.FOOD),
    "vehicles": lambda: _pictures(pictures.VEHICLES),
    "counting": _counting,
    "letters": _letters,
    "words": _words,
    "sums": _sums,
    "times": _times,
}
