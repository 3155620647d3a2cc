"""A class's results: the messages that a teacher has pasted, as a row for each pupil."""

from pairs_core.errors import InvalidOption
from pairs_core.learn.homework import HANDED_IN, Work, pupil_key, stored_work
from pairs_core.learn.way import Way
from pairs_core.saves.checks import mapping, usable
from pairs_core.saves.choices import with_their_other_choices
from pairs_core.saves.store import Record, Store
from pairs_core.text.homework import NO_ROOM

TYPE_CHECKING = False
if TYPE_CHECKING:
    Pupil = tuple[str, str]  # the key of their name, and the first of their devices

_LONGEST_RECORD = 190_000  # characters; the page reads no more than 200,000 of one value


def _clean_joins(value: object) -> dict[str, str]:
    return {key: device for key, device in mapping(value).items() if isinstance(device, str)}


# By "NAME#DEVICE": the other device whose row that pupil's messages join.
SAME_PUPILS = Record("same-pupils", _clean_joins, with_their_other_choices)


class Row:
    """All that one pupil has handed in for a deck, oldest first. `only` are the numbers set."""

    def __init__(self, works: list[Work], only: list[int]) -> None:
        self.works, self._only = sorted(works, key=_lateness), only
        last = self.works[-1]
        self.name = last.name
        # Neither a game nor another week's times table hides the work that was set.
        courses = [work for work in self.works if not work.is_a_game]
        as_set = [work for work in courses if work.way.only == only]
        self.latest = (as_set or courses or self.works)[-1]
        self.later_game = last if last.is_a_game and last is not self.latest else None

    def finished(self, way: Way) -> Work | None:
        """The latest message that says so. One that was done in this way comes first."""
        finished = [w for w in self.works if w.is_finished and w.way.includes(self._only)]
        finished = [work for work in finished if work.way.is_like(way)] or finished
        return finished[-1] if finished else None


class Results:
    """Those of the subject with this name. Reading them afresh shows what another tab has done."""

    def __init__(self, store: Store, name: str) -> None:
        self._store, self._record = store, HANDED_IN.member(name)
        self._joins = store.read(SAME_PUPILS) or {}
        self.works = usable(store.read(self._record), stored_work)
        self.arrange(self.works, [])

    def arrange(self, works: list[Work], only: list[int]) -> None:
        """Makes the `rows` of these messages, for homework that set `only` these numbers."""
        grouped: dict[Pupil, list[Work]] = {}
        for work in works:
            grouped.setdefault(self.pupil_of(work), []).append(work)
        self.rows = {pupil: Row(theirs, only) for pupil, theirs in grouped.items()}

    def sets_of_numbers(self) -> list[list[int]]:
        """Each choice of numbers that has been handed in, with the commonest first."""
        every = [tuple(work.way.only) for work in self.works]
        return [list(each) for each in sorted(set(every), key=lambda s: (-every.count(s), s))]

    def pupil_of(self, work: Work) -> "Pupil":
        name = pupil_key(work.name)
        return name, self._joins.get(f"{name}#{work.device}", work.device)

    def add(self, works: list[Work]) -> list[Work]:
        """Returns those that told something new. Raises InvalidOption if they cannot be kept."""
        ours, kept = {work.text for work in self.works}, _without_the_replaced(works + self.works)
        news = [work for work in kept if work.text not in ours]
        if news:
            self._write([work.text for work in kept])
        return news

    def remove(self, pupil: "Pupil") -> list[Work]:
        """Returns their messages, which `add` puts back."""
        theirs = self.rows[pupil].works if pupil in self.rows else []
        self._write([work.text for work in self.works if work not in theirs])
        return theirs

    def most_missed(self) -> list[tuple[int, int]]:
        """Each item that anyone missed, with how many did, hardest first."""
        counts: dict[int, int] = {}
        for number in [number for row in self.rows.values() for number in row.latest.missed]:
            counts[number] = counts.get(number, 0) + 1
        return sorted(counts.items(), key=lambda pair: (-pair[1], pair[0]))

    def _write(self, texts: list[str]) -> None:
        read = {work.text for work in self.works}
        texts += [text for text in self._store.read(self._record) or [] if text not in read]
        is_too_long = len(self._record.text(texts)) > _LONGEST_RECORD
        if not texts:
            self._store.remove(self._record)
        elif is_too_long or not self._store.try_to_write(self._record, sorted(texts)):
            raise InvalidOption(NO_ROOM)


def join(store: Store, pupil: "Pupil", other: "Pupil") -> None:
    """Remembers, for every deck, that two rows of one name are one pupil."""
    name, device = pupil
    joins = dict(store.read(SAME_PUPILS) or {})
    for key in _devices_joined_to(joins, pupil) + [f"{name}#{device}"]:
        joins[key] = other[1]
    store.write(SAME_PUPILS, joins)


def separate(store: Store, pupil: "Pupil") -> None:
    joins = store.read(SAME_PUPILS) or {}
    theirs = _devices_joined_to(joins, pupil)
    store.write(SAME_PUPILS, {key: device for key, device in joins.items() if key not in theirs})


def is_joined(store: Store, pupil: "Pupil") -> bool:
    return bool(_devices_joined_to(store.read(SAME_PUPILS) or {}, pupil))


def _devices_joined_to(joins: dict[str, str], pupil: "Pupil") -> list[str]:
    return [key for key in joins if (key.rpartition("#")[0], joins[key]) == pupil]


def _lateness(work: Work) -> tuple[int, int, int, int, str]:
    """Messages of earlier releases have no time, so of those the best counts."""
    return work.time, work.answers, -len(work.missed), -work.turns, work.text


def _without_the_replaced(works: list[Work]) -> list[Work]:
    """For each device and choice of numbers, keeps the latest course, game and finish by way."""
    latest: dict[object, Work] = {}
    for work in sorted(works, key=_lateness):
        pupil = pupil_key(work.name), work.device, tuple(work.way.only)
        latest[pupil, work.is_a_game] = work
        if work.is_finished:
            latest[pupil, work.way.side, work.way.is_typed] = work
    return sorted({work.text: work for work in latest.values()}.values(), key=_lateness)
