"""The shapes of the values that are stored as JSON.

Only the type checker reads this module, since MicroPython has no `typing`.
"""

from typing import NotRequired, TypedDict

# Options or settings, by name. Each game's options.py has a type for a whole set of its own.
Values = dict[str, object]

# A side of an item: any of "word", "picture", "photo" and "sound". One that has only a word is
# stored as just that word.
Side = dict[str, str]
Item = list[str | Side]


class Own(TypedDict):
    """A player's own deck. `sides` and `languages` have an entry for each side of an item."""

    name: str
    items: list[Item]
    sides: NotRequired[list[str]]
    languages: NotRequired[list[str]]
    frame: NotRequired[list[str]]
    time: NotRequired[int]  # when it was put in the library
    id: NotRequired[str]  # only in a saved game's copy: the deck's key


class Known(Own):
    """A deck with its identity, which `decks/identity.py` describes."""

    uid: str
    revision: int
    numbers: list[int]
    next: int
    mine: NotRequired[bool]  # whether it was made here
    rival: NotRequired[str]  # see `decks/arrivals.py`


class Lineup(TypedDict):
    """Each seat is a kind and a name. `ids` has each person's id by name, unless it is the name."""

    seats: list[list[str]]
    ids: NotRequired[dict[str, str]]


class SavedGame(Lineup):
    """A game's literal deal and its moves. Only the game's own table can check the moves."""

    key: int
    seed: int
    origin: str
    first: int
    cards: list[str]
    moves: list[object]
    over: bool
    options: Values
    own_deck: NotRequired[Own]
    # In Pairs.
    day: NotRequired[int]
    late: NotRequired[int]
    elapsed: NotRequired[int]
    paused: NotRequired[bool]
    verdict: NotRequired[str]
    columns: NotRequired[int]
    guided: NotRequired[bool]
    # In Go Fish.
    question: NotRequired[list[object]]


class Entry(TypedDict):
    """A game in a pile, with the time when it was put there."""

    time: int
    game: SavedGame
