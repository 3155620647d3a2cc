"""Who sits at a table: people with names, and computers with levels."""

from pairs_core.errors import InvalidOption, require_one_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from pairs_core.shapes import Lineup

PERSON = "person"
LEVELS = ("easy", "normal", "hard")
KINDS = (PERSON,) + LEVELS
MAX_SEATS = 6
MAX_NAME = 24
ID_LENGTH = 32  # longer than a name, so that the two are never confused
# Ranges of characters that are invisible alone: spaces, joiners, fillers, accents, selectors.
UNSEEN = (
    (0x20, 0x20), (0xAD, 0xAD), (0x300, 0x36F), (0x61C, 0x61C), (0x115F, 0x1160), (0x1680, 0x1680),
    (0x17B4, 0x17B5), (0x180B, 0x180F), (0x2000, 0x200F), (0x202F, 0x202F), (0x205F, 0x206F),
    (0x2800, 0x2800), (0x3000, 0x3000), (0x3164, 0x3164), (0xFE00, 0xFE0F), (0xFEFF, 0xFEFF),
    (0xFFA0, 0xFFA0), (0xFFF0, 0xFFFB), (0x1BCA0, 0x1BCA3), (0x1D173, 0x1D17A), (0xE0000, 0xE0FFF),
)  # fmt: skip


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


def is_usable_name(name: str) -> bool:
    """Whether a tidy name can be seen, and reads well in "Pass to …" and "… wins"."""
    seen = [c for c in name if not any(low <= ord(c) <= high for low, high in UNSEEN)]
    return "".join(seen).lower() not in ("", "you", "me", "i")


class Seat:
    """One player. `kind` is "person", or the level of a computer.

    `id` says which person of the household this is. Where only a name is known, it is that name.
    """

    def __init__(self, kind: str = PERSON, name: str = "") -> None:
        require_one_of("a seat", kind, KINDS)
        if not isinstance(name, str):
            raise InvalidOption("a name must be text")
        self.kind = kind
        self.is_person = kind == PERSON
        self.id = self.name = tidy_name(name)

    def give_to(self, player: "Seat") -> None:
        self.name, self.id = player.name, player.id


def seats_to_data(seats: list[Seat]) -> list[list[str]]:
    return [[seat.kind, seat.name] for seat in seats]


def seats_from_data(data: object, least: int) -> list[Seat]:
    if not isinstance(data, list) or not least <= len(data) <= MAX_SEATS:
        raise InvalidOption(f"there must be {least} to {MAX_SEATS} seats")
    if not all(isinstance(row, list) and len(row) == 2 for row in data):
        raise InvalidOption("a seat is a kind and a name")
    return [Seat(kind, name) for kind, name in data]


def lineup_to_data(seats: list[Seat]) -> "Lineup":
    """Returns "seats" and, if their names do not say who they are, their "ids" by name."""
    data: Lineup = {"seats": seats_to_data(seats)}
    ids = {seat.name: seat.id for seat in seats if seat.id != seat.name}
    if ids:
        data["ids"] = ids
    return data


def lineup_from_data(data: "Mapping[str, object]", least: int) -> list[Seat]:
    seats, ids = seats_from_data(data.get("seats"), least), data.get("ids")
    for seat in seats:
        if isinstance(ids, dict) and is_id(ids.get(seat.name)):
            seat.id = ids[seat.name]
    return seats


def is_id(value: object) -> bool:
    return isinstance(value, str) and 0 < len(value) <= ID_LENGTH


def people(seats: list[Seat]) -> list[int]:
    return [number for number, seat in enumerate(seats) if seat.is_person]


def facts_of(seats: list[Seat]) -> dict[str, int]:
    """What an option's limits may ask about a line-up."""
    return {"players": len(seats), "computers": len(seats) - len(people(seats))}


def opener(seats: list[Seat], games_dealt: int) -> int:
    """Who starts: the first person, then the next seat in each later game."""
    persons = people(seats)
    first = persons[0] if persons else 0
    return (first + games_dealt) % len(seats)


def leaders(scores: list[int]) -> list[int]:
    best = max(scores)
    return [seat for seat, score in enumerate(scores) if score == best]
