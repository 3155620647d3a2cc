"""What belongs to a restored deck follows it, if it has another key here than in the file."""

from pairs_core.games import GAMES
from pairs_core.learn import subjects
from pairs_core.learn.course import COURSES
from pairs_core.saves.store import Record
from pairs_core.shelf.choices import SHARING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The name of a result that has a deck ends with that deck and a size.
_RESULTS = [kind for game in GAMES for kind in game.results]
# For each family, which part of a member's name is its deck's key.
_PLACES = {kind.name: -2 for kind in _RESULTS} | {SHARING.name: -1}


class Moves:
    def __init__(self) -> None:
        self._here: dict[str, str] = {}  # keys, by what they are in the file
        self._subjects: dict[str, str] = {}  # and the names of their subjects

    def note(self, key: str, here: str) -> None:
        if key != here:
            self._here[key] = here
            self._subjects[subjects.name_for(key)] = subjects.name_for(here)

    def ending(self, kind: Record, ending: str) -> str:
        """How the name of a member of this family ends here."""
        parts = [self._subjects.get(part, part) for part in ending.split(":")]
        place = _PLACES.get(kind.name, 0)
        if place and len(parts) >= -place:
            parts[place] = self._here.get(parts[place], parts[place])
        return ":".join(parts)

    def value(self, kind: Record, value: object) -> object:
        is_a_key = any(kind is game.saves.own_deck for game in GAMES)
        return self._here.get(str(value), value) if is_a_key else value

    def game(self, game: "Any") -> "Any":
        """A saved game names its deck, and a round from an earlier Learn names its course too."""
        own, course = game.get("own_deck"), game.get("round")
        if not isinstance(own, dict) or str(own.get("id")) not in self._here:
            return game
        moved = dict(game, own_deck=dict(own, id=self._here[str(own["id"])]))
        if isinstance(course, dict):
            moved["round"] = dict(course, key=self.ending(COURSES, str(course.get("key"))))
        return moved
