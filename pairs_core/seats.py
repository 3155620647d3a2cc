"""Who sits at a table: people with names, and computers with levels."""

from pairs_core.errors import InvalidOption, require_one_of

PERSON = "person"
LEVELS = ("easy", "normal", "hard")
KINDS = (PERSON,) + LEVELS
MAX_SEATS = 4
MAX_NAME = 24


def tidy_name(name: str) -> str:
    """A name on one line, cut to length, without codes that would reorder the text around it."""
    kept = []
    for letter in name[: 8 * MAX_NAME]:
        code = ord(letter)
        if code < 0x20 or 0x7F <= code <= 0xA0 or code in (0x2028, 0x2029):
            kept.append(" ")
        elif not (0x202A <= code <= 0x202E or 0x2066 <= code <= 0x2069 or 0xD800 <= code < 0xE000):
            kept.append(letter)
    return " ".join([word for word in "".join(kept).split(" ") if word])[:MAX_NAME].rstrip(" ")


class Seat:
    def __init__(self, kind: str = PERSON, name: str = "") -> None:
        require_one_of("a seat", kind, KINDS)
        if not isinstance(name, str):
            raise InvalidOption("a name must be text")
        self.kind = kind
        self.is_person = kind == PERSON
        self.name = tidy_name(name)


def seats_to_data(seats: list[Seat]) -> list[list[str]]:
    return [[seat.kind, seat.name] for seat in seats]


def seats_from_data(data: object, least: int) -> list[Seat]:
    if not isinstance(data, list) or not least <= len(data) <= MAX_SEATS:
        raise InvalidOption(f"there must be {least} to {MAX_SEATS} seats")
    if not all(isinstance(row, list) and len(row) == 2 for row in data):
        raise InvalidOption("a seat is a kind and a name")
    return [Seat(kind, name) for kind, name in data]


def people(seats: list[Seat]) -> list[int]:
    return [number for number, seat in enumerate(seats) if seat.is_person]


def opener(seats: list[Seat], games_dealt: int) -> int:
    """Who starts: the first person, then the next seat in each later game."""
    return ((people(seats) or [0])[0] + games_dealt) % len(seats)


def leaders(scores: list[int]) -> list[int]:
    best = max(scores)
    return [seat for seat, score in enumerate(scores) if score == best]
