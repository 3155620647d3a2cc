"""A class's results as a teacher reads them: for one deck, or for several side by side."""

from pairs_core import text
from pairs_core.decks import own as owns
from pairs_core.decks.deck import Face
from pairs_core.decks.lists.limits import MAX_NAME
from pairs_core.decks.pictures import names
from pairs_core.decks.pictures.built_in import WORDS as PICTURES_OF_WORDS
from pairs_core.learn import subjects
from pairs_core.learn.homework import Work
from pairs_core.learn.results import Results, Row
from pairs_core.learn.way import Way, fitted
from pairs_core.play.deck_choices import WORDS
from pairs_core.play.world import World
from pairs_core.shelf.choices import SHARING
from pairs_core.shelf.packs import as_rows
from pairs_core.text import homework as words
from pairs_core.text.shelf import AN_EARLIER_DECK, numbered_pair

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pairs_core.learn.results import Pupil
    from pairs_core.shapes import Item, Own

TICK = "✓"


class Homework:
    """One deck's `results`, and the `way` in which Share sets it. The deck may be gone.

    Given `only`, it has just the work that was done with those numbers.
    """

    def __init__(self, world: World, name: str, only: list[int] | None = None) -> None:
        self.name, self.results = name, Results(world.store, name)
        works, shared = self.results.works, None
        self._subject = subject = subjects.subject_named(world, name)
        self.way, self.title = Way({}), _title(subject)
        self.code = "".join([work.code for work in self.results.works[:1]])
        self._sides: dict[int, list[str]] = {}
        if subject:
            deck, self.code = subject.deck, subject.code
            shared = world.store.read(SHARING.member(deck.key))
            self.way = fitted(Way(shared or {}), deck)
            self._sides = dict(zip(subject.numbers, as_rows(deck, subject.own)))
        if only is not None:
            self.way.only, works = only, [work for work in works if work.way.only == only]
            self.title = words.with_numbers(self.title, only)
        elif shared is None:  # it was set on another device, or by a link that was typed
            only = (self.results.sets_of_numbers() or [[]])[0]
        self.results.arrange(works, self.way.only if only is None else only)

    def standing(self) -> str:
        finishes = [row.finished(self.way) for row in self.results.rows.values()]
        ways = [work.way for work in finishes if work]
        others = [way for way in ways if not way.is_like(self.way)]
        return words.standing(len(finishes), len(ways), len(others))

    def result(self, row: Row) -> str:
        said = words.result_of(row.latest)
        return f"{TICK} {text.titled(words.FINISHED, said)}" if row.finished(self.way) else said

    def notes(self, row: Row) -> list[str]:
        """Whatever a teacher must know in order to believe the result."""
        works = [work for work in (row.finished(self.way), row.latest) if work and work.answers]
        others = [each for work in works for each in words.differences(work.way, self.way)]
        another = words.another_way(
            [each for at, each in enumerate(others) if each not in others[:at]]
        )
        said = words.not_counted(row.latest) + ([another] if another else [])
        if self._subject and self._subject.own and 0 < row.latest.total < len(self._sides):
            said.append(words.pairs_now(len(self._sides)))
        return said + ([words.result_of(row.later_game)] if row.later_game else [])

    def missed(self, work: Work) -> str:
        return text.with_commas([self.sides_of(number)[0] for number in work.missed])

    def sides_of(self, number: int) -> list[str]:
        """An item that has since been taken out of the deck is known by its number."""
        sides = self._sides.get(number)
        return [sides[0], sides[-1]] if sides else [numbered_pair(number + 1), ""]

    def word_rows(self) -> list[list[str]]:
        return [self.sides_of(n) + [str(count)] for n, count in self.results.most_missed()]

    def missed_numbers(self) -> list[int]:
        """Those that the deck still has, hardest first."""
        return [number for number, _count in self.results.most_missed() if number in self._sides]

    def missed_deck(self) -> "Own | None":
        """If what was missed is too little for a deck, another item makes it up."""
        subject, missed = self._subject, self.missed_numbers()
        if not (subject and missed):
            return None
        deck, places = subject.deck, [subject.numbers.index(number) for number in missed]
        enough = deck.apart(places + list(range(len(deck.items))), owns.LEAST_PAIRS)
        places += [place for place in enough if place not in places]
        whole = owns.contents(subject.own) if subject.own else _as_own(subject)
        name = text.unmarked(words.missed_in(deck.title))[:MAX_NAME]
        return whole | {"name": name, "items": [whole["items"][place] for place in places]}


def columns_for(world: World, name: str) -> list[Homework]:
    """A term's table has one for each times table, or other choice of numbers, that was done."""
    sets = sorted(Results(world.store, name).sets_of_numbers())
    return [Homework(world, name, only) for only in sets or [[]]]


def title_of(world: World, name: str) -> str:
    return _title(subjects.subject_named(world, name))


def _title(subject: subjects.Subject | None) -> str:
    """The Words deck has results for each of its languages."""
    if subject is None:
        return AN_EARLIER_DECK
    language = dict(subject.deck.link).get("words")
    return text.with_commas([subject.deck.title, WORDS.label_of(language) if language else ""])


def _as_own(subject: subjects.Subject) -> "Own":
    """A built-in deck, in the form of a player's own."""
    deck = subject.deck
    items: list[Item] = [list(row) for row in as_rows(deck, None)]
    if deck.key != "words":
        return {"name": deck.title, "items": items}

    def side(face: Face, picture: str) -> dict[str, str]:
        return {"word": face.words, "picture": picture}

    pictures = names.named(PICTURES_OF_WORDS, names.IDS)
    items = [[side(item[0], each), item[-1].words] for item, each in zip(deck.items, pictures)]
    languages = [deck.items[0][0].language, deck.items[0][-1].language]
    return owns.with_looks({"name": deck.title, "items": items}, deck.sides, languages)


def pupils_in(
    homeworks: list[Homework], order_of: "Callable[[list[str]], list[int]]"
) -> "list[tuple[Pupil, str]]":
    """Everyone who has handed any of these in, with a name that tells them from the others.

    `order_of` gives the places of some names in the language's order.
    """
    named = {pupil: row.name for each in homeworks for pupil, row in each.results.rows.items()}
    pupils, found = sorted(named), []
    for pupil in [pupils[place] for place in order_of([named[each] for each in pupils])]:
        namesakes = [other for other in pupils if other[0] == pupil[0]]
        number = f" ({namesakes.index(pupil) + 1})" if len(namesakes) > 1 else ""
        found.append((pupil, named[pupil] + number))
    return found


def deck_table(homework: Homework, pupils: "list[tuple[Pupil, str]]") -> list[list[str]]:
    """For a spreadsheet, which wants each number in a cell of its own. The words come last."""
    figures = [words.KNOWN, words.OF_ALL, words.RIGHT_ANSWERS, words.ANSWERS_GIVEN]
    table = [[words.NAME, words.FINISHED] + figures + [words.MISSED, words.NOTES]]
    for pupil, name in pupils:
        row = homework.results.rows[pupil]
        work, notes = row.latest, homework.notes(row)
        cells = [str(number) for number in (work.known, work.total, work.right, work.answers)]
        if work.is_a_game:
            cells, notes = [""] * len(cells), [words.result_of(work)] + notes
        tick = TICK if row.finished(homework.way) else ""
        table.append([name, tick] + cells + [homework.missed(work), _as_sentences(notes)])
    missed = homework.word_rows()
    return table + ([[], words.WORD_COLUMNS] + missed if missed else [])


def term_table(homeworks: list[Homework], pupils: "list[tuple[Pupil, str]]") -> list[list[str]]:
    """A cell is blank where a pupil has not handed that deck in."""
    table = [[words.NAME] + [homework.title for homework in homeworks]]
    for pupil, name in pupils:
        rows = [(each, each.results.rows.get(pupil)) for each in homeworks]
        cells = [[each.result(row)] + each.notes(row) if row else [] for each, row in rows]
        table.append([name] + [_as_sentences(cell) for cell in cells])
    return table


def _as_sentences(facts: list[str]) -> str:
    return text.running([text.with_full_stop(fact) for fact in facts[:-1]] + facts[-1:])
