"""The built-in decks. Never change their items or their order: old seeds depend on both."""

from pairs_core.decks.deck import Deck, Face
from pairs_core.decks.items import faces_of_items
from pairs_core.decks.pictures.built_in import ANIMALS, FOOD, MIXED, VEHICLES, WORDS
from pairs_core.decks.pictures.names import named
from pairs_core.language import _, current, ngettext
from pairs_core.play.deck_choices import SIDES_OF_WORDS

_LETTERS = ("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "abcdefghijklmnopqrstuvwxyz")
_OF_SUMS = ("sums", "takeaway", "times", "dividing")


def builtin_deck(
    key: str, title: str = "", language: str = "page", sides: str = SIDES_OF_WORDS
) -> Deck:
    """Makes the built-in deck with this key. `language` and `sides` affect only the Words deck."""
    if key != "words":
        return Deck(key, title, _ITEMS[key]())
    deck = Deck(key, title, _words(current() if language == "page" else language, sides.split("-")))
    deck.sides = sides.split("-")
    if language != "page":
        deck.link.append(("words", language))
    if sides != SIDES_OF_WORDS:
        deck.link.append(("sides", sides))
    return deck


def second_number(key: str, item: tuple[Face, ...]) -> int:
    """The 7 in "3 × 7" or "21 ÷ 7". It is 0 unless the item is from a built-in deck of sums."""
    return int(item[0].shown.split("\xa0")[-1]) if key in _OF_SUMS else 0


def _pictures(listed: tuple[tuple[str, str], ...]) -> list[tuple[Face, ...]]:
    return [(Face("picture", each[0], name),) for each, name in zip(listed, named(listed))]


def _counting() -> list[tuple[Face, ...]]:
    return [
        (
            Face("word", str(n)),
            Face("dots", str(n), ngettext("{count} dot", "{count} dots", n).format(count=n)),
        )
        for n in range(1, 13)
    ]


def _letters() -> list[tuple[Face, ...]]:
    # Translators: said for a card with a Latin letter, which is given as a capital in both.
    capital, small = _("capital {letter}"), _("small {letter}")
    return [
        (
            Face("letter", big, capital.format(letter=big)),
            Face("letter", little, small.format(letter=big)),
        )
        for big, little in zip(*_LETTERS)
    ]


def _words(language: str, sides: list[str]) -> list[tuple[Face, ...]]:
    """The first side has a picture, named in the page's language. The second is in `language`."""
    listed = WORDS
    items = [
        [{"picture": each[0], "word": name}, word]
        for each, name, word in zip(listed, named(listed), named(listed, language))
    ]
    return faces_of_items(items, sides, [current(), language])


def _sums() -> list[tuple[Face, ...]]:
    # Translators: how a child reads "3 + 4" aloud.
    said = _("{a} plus {b}")
    return [_sum(a, "+", b, said, a + b) for a in range(1, 11) for b in range(1, 11)]


def _times() -> list[tuple[Face, ...]]:
    # Translators: how a child reads "3 × 4" aloud.
    said = _("{a} times {b}")
    return [_sum(a, "×", b, said, a * b) for a in range(2, 13) for b in range(2, 13)]


def _take_away() -> list[tuple[Face, ...]]:
    # Translators: how a child reads "7 − 4" aloud.
    said = _("{a} minus {b}")
    return [_sum(a + b, "−", b, said, a) for a in range(13) for b in range(1, min(10, 20 - a) + 1)]


def _dividing() -> list[tuple[Face, ...]]:
    # Translators: how a child reads "12 ÷ 4" aloud.
    said = _("{a} divided by {b}")
    return [_sum(a * b, "÷", b, said, a) for a in range(1, 13) for b in range(2, 13)]


def _sum(a: int, sign: str, b: int, said: str, answer: int) -> tuple[Face, ...]:
    return Face("word", f"{a}\xa0{sign}\xa0{b}", said.format(a=a, b=b)), Face("word", str(answer))


_ITEMS = {
    "animals": lambda: _pictures(ANIMALS),
    "food": lambda: _pictures(FOOD),
    "vehicles": lambda: _pictures(VEHICLES),
    "mixed": lambda: _pictures(MIXED),
    "counting": _counting,
    "letters": _letters,
    "sums": _sums,
    "takeaway": _take_away,
    "times": _times,
    "dividing": _dividing,
}
