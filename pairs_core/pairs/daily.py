"""One player's daily deals: their first attempts, their streak and their calendar."""

from pairs_core.days import Moment
from pairs_core.pairs.records import daily_record
from pairs_core.pairs.review import stars
from pairs_core.pairs.saves import SAVES
from pairs_core.pairs.table import PairsTable
from pairs_core.play.results import TICK
from pairs_core.play.world import World
from pairs_core.saves import calendar, daily
from pairs_core.saves.copies import DONE
from pairs_core.saves.keeper import players_of
from pairs_core.saves.store import Record

CALENDARS = Record("calendar:", calendar.clean, calendar.merge)


def calendar_record(person: str) -> Record:
    return CALENDARS.member("person:" + person if person else "guest")


class Attempt:
    """A finished daily deal. Earlier releases kept no stars, so their attempts have `TICK`."""

    def __init__(self, turns: int, earned: int = TICK, is_late: bool = False) -> None:
        self.turns = turns
        self.stars = earned
        self.is_late = is_late


class DailyHistory:
    """Reads the records of the player with these ids, as they are when it is made."""

    def __init__(self, world: World, ids: list[str]) -> None:
        self._world, self._ids = world, ids
        self._recent = world.store.read_merged([daily_record(each) for each in ids])
        self.streak = daily.streak(self._recent, world.now())
        self.longest_streak = daily.longest_streak(self._recent)

    def attempts(self, days: range) -> dict[tuple[int, int], Attempt]:
        """The first attempts at these days' deals, by day and size."""
        found = {}
        for day, pairs, _, _, turns in self._recent["results"] if self._recent else []:
            if days.start <= day < days.stop:
                found[day, pairs] = Attempt(turns)
        rows = self._world.store.read_merged([calendar_record(each) for each in self._ids])
        for day, pairs, _, turns, earned, late in rows or []:
            if days.start <= day < days.stop:
                found[day, pairs] = Attempt(turns, earned, bool(late))
        return found

    def attempt(self, day: int, pairs: int) -> Attempt | None:
        return self.attempts(range(day, day + 1)).get((day, pairs))

    def best_of_each(self, days: range) -> dict[int, Attempt]:
        """What the calendar shows for each day: the most stars, of a deal played on time if any."""
        runs = self._recent["runs"] if self._recent else []
        best = {day: Attempt(0) for day in days if any(a <= day <= b for a, b in runs)}
        for (day, _), attempt in self.attempts(days).items():
            best[day] = max(attempt, best.get(day, attempt), key=lambda a: (not a.is_late, a.stars))
        return best

    def counted_game(self, day: int, pairs: int) -> int | None:
        """The key of the game that counted for that day, if it is still saved."""
        attempt = self.attempt(day, pairs)
        wanted = ["daily", day, "counted", 2 * pairs, 2 * attempt.turns if attempt else 0]
        for game in SAVES.keeper(self._world).games(DONE):
            facts = [game["origin"], game.get("day"), game.get("verdict")]
            is_theirs = any(each in self._ids for each in players_of(game))
            if is_theirs and facts + [len(game["cards"]), len(game["moves"])] == wanted:
                return game["key"]
        return None

    def add(self, table: PairsTable) -> None:
        """Stores a first attempt. A late one goes in the calendar, and in no streak."""
        store, game, now = self._world.store, table.game, self._world.now()
        is_late = _is_late(table, now)
        row = [table.day, game.pairs, now.time, game.turns, stars(game), int(is_late)]
        store.add(calendar_record(self._ids[0]), [row])
        if not is_late:
            result = daily.one_result(self._recent, table.day, game.pairs, game.turns, now)
            store.add(daily_record(self._ids[0]), result)


def _is_late(table: PairsTable, now: Moment) -> bool:
    """A deal that was begun on its day may be finished on the next."""
    return bool(table.late) or now.day > table.day + 1
